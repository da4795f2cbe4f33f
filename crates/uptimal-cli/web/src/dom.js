// Building the page. Text only ever enters it as text nodes, so it is never read as markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @type {(text: string, onclick: () => unknown, className?: string) => HTMLButtonElement} */
export const button = (text, onclick, className = "") =>
  make("button", { type: "button", onclick, className }, text);

/** @type {(...children: (Node | string)[]) => HTMLElement} */
export const row = (...children) => make("div", { className: "row" }, ...children);

/** @type {(text: string, control: HTMLElement) => HTMLElement} */
export const labelled = (text, control) => make("label", {}, text, " ", control);

/** @type {(choices: string[][], onchange: () => unknown) => HTMLSelectElement} Each choice is a value and its text. */
export const select = (choices, onchange) =>
  make(
    "select",
    { onchange },
    ...choices.map(([value, text]) => make("option", { value }, text ?? value)),
  );

/** @type {(onchange: () => unknown) => HTMLInputElement} */
export const checkbox = (onchange) => make("input", { type: "checkbox", onchange });

/** @type {(value: number, min: number, max: number, oninput: () => unknown) => HTMLInputElement} */
export const counter = (value, min, max, oninput) =>
  make("input", { type: "number", value: `${value}`, min: `${min}`, max: `${max}`, oninput });

/** @type {(input: HTMLInputElement) => number} A counter's number, held within its bounds. */
export const counted = (input) =>
  Math.min(Math.max(Math.floor(Number(input.value)) || 0, Number(input.min)), Number(input.max));

/**
 * A figure from the server, which has escaped every text in it. It grows with the page's type.
 * @param {string} svg
 * @param {number} zoom
 * @returns {SVGSVGElement}
 */
export function figure(svg, zoom) {
  const parsed = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  const element = /** @type {SVGSVGElement} */ (
    document.importNode(/** @type {Node} */ (parsed), true)
  );
  element.style.width = `${(zoom * Number(element.getAttribute("width"))) / 16}rem`;
  return element;
}

/** @type {(name: string, text: string) => void} */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {(text: string) => void} */
export function notify(text) {
  document.getElementById("notice")?.replaceChildren(text);
}
