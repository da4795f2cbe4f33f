// What the engine has set: formulas, tables and figures.

import { counted, make } from "./dom.js";

/** @type {(markup: string) => Element} The engine has escaped every text in what it sends. */
const parsed = (markup) =>
  document.importNode(new DOMParser().parseFromString(markup, "text/xml").documentElement, true);

/** @type {(piece: Piece) => Node | string} */
function piece(piece) {
  if (typeof piece === "string") return piece;
  if ("code" in piece) return make("code", {}, piece.code);
  const math = parsed(piece.math);
  if (math.localName !== "math" || !("MathMLElement" in window)) return piece.text;
  math.setAttribute("aria-label", piece.text);
  return math;
}

/** @type {(pieces: Piece[]) => HTMLElement} */
export const inline = (pieces) => make("span", "set", ...pieces.map(piece));

/** @type {(element: Element, label: string) => HTMLElement} A box that a keyboard can scroll too. */
export const scrolling = (element, label) =>
  make("div", { className: "scrolls", tabIndex: 0, role: "group", ariaLabel: label }, element);

/** @type {(block: Block) => HTMLElement} */
export function block(block) {
  if ("line" in block) return make("p", "line", inline(block.line));
  if ("text" in block) return make("pre", {}, block.text);
  const [heads = [], ...rows] = block.table;
  const head = (/** @type {Piece[]} */ cell) => make(cell.some(Boolean) ? "th" : "td", {}, inline(cell));
  const line = (/** @type {Piece[][]} */ cells) => make("tr", {}, ...cells.map((cell) => make("td", {}, inline(cell))));
  const table = make(
    "table",
    {},
    block.more > 0 && make("caption", {}, `and ${counted(block.more, "more row")}`),
    make("thead", {}, make("tr", {}, ...heads.map(head))),
    make("tbody", {}, ...rows.map(line)),
  );
  return scrolling(table, "Table");
}

/** @type {(svg: string, zoom?: number) => HTMLElement} A figure that grows with the page's type. */
export function figure(svg, zoom = 1.1) {
  const element = /** @type {SVGSVGElement} */ (parsed(svg));
  const width = Number(element.getAttribute("width")) / 16;
  // It shrinks to fit a narrow screen, but not until its text cannot be read.
  Object.assign(element.style, { width: `${zoom * width}rem`, minWidth: `${0.6 * width}rem` });
  element.classList.add("figure");
  return scrolling(element, "Figure");
}
