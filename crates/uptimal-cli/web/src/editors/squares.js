// Editing a board of squares: choose what to put down, and click or drag over the board.

import { boardOf, drawing, partOf, pictureOf } from "../boards/board.js";
import { keepingFocus, spotUnder, target } from "../boards/targets.js";
import { fill, make, row, signButton, stepper, upTo } from "../dom.js";
import { lookOf, squareOf } from "../boards/looks.js";

/** @type {(game: string | null, symbol: string) => string} */
function nameOf(game, symbol) {
  const square = squareOf(game, symbol);
  if (typeof square === "string") return square === "." ? "Empty" : "Blocked";
  if (symbol === "?") return "Anything";
  if (lookOf(game).piece === "face") return symbol === "h" ? "Heads" : "Tails";
  const hue = lookOf(game).hues?.[square.owner ?? ""];
  if (hue) return square.text ? `Mortal ${hue} stone` : `${hue[0].toUpperCase()}${hue.slice(1)} stone`;
  return `${square.owner ? `${square.owner}'s` : "Neutral"} piece (${symbol})`;
}

/**
 * Blocked squares show, so that they can be clicked.
 * @type {(game: string | null, picture: GridPicture, has_coordinates?: boolean) => Board}
 */
export const plainBoard = (game, picture, has_coordinates = false) =>
  boardOf(partOf(game, picture, { ...picture, squares: picture.squares.map(() => /** @type {Square} */ (".")) }), {
    has_coordinates,
  });

/** What a click puts down. */
export class Palette {
  /** @type {(game: string | null, symbol: string) => HTMLButtonElement} */
  swatch = (game, symbol) => {
    const sample = drawing(plainBoard(game, pictureOf(game, symbol)), "");
    sample.setAttribute("aria-hidden", "true");
    const element = signButton(sample, nameOf(game, symbol), () => this.choose(symbol));
    element.append(make("small", { ariaHidden: "true" }, nameOf(game, symbol).split(/['\s]/)[0]));
    return Object.assign(element, { value: symbol, className: "swatch" });
  };

  /**
   * @param {string | null} game
   * @param {string[]} symbols
   */
  constructor(game, symbols) {
    const rank = (/** @type {string} */ symbol) => "xtlLgofrReXO.#?".indexOf(symbol);
    const sorted = symbols.toSorted((a, b) => rank(a) - rank(b));
    this.buttons = sorted.map((symbol) => this.swatch(game, symbol));
    this.element = make("div", { className: "row", role: "group", ariaLabel: "What to put down" }, ...this.buttons);
    this.symbol = sorted.find((symbol) => symbol !== ".") ?? ".";
    this.choose(this.symbol);
  }

  /** @param {string} symbol */
  choose(symbol) {
    this.symbol = symbol;
    for (const one of this.buttons) one.ariaPressed = `${one.value === symbol}`;
  }
}

/** @type {(text: string, rows: number, columns: number, blank?: string) => string} */
export const resized = (text, rows, columns, blank = ".") =>
  upTo(rows)
    .map((line) => (text.split("|")[line] ?? "").padEnd(columns, blank).slice(0, columns))
    .join("|");

/** @type {(text: string) => number[]} Its rows and columns. */
export const sizeOf = (text) => [text.split("|").length, text.split("|")[0].length];

/** @type {(size: () => number[], most: number[], resize: (rows: number, columns: number) => void) => HTMLElement} */
export const sizers = (size, most, resize) =>
  row(
    ...["Rows", "Columns"].map(
      (label, axis) =>
        most[axis] > 1 &&
        make(
          "span",
          "field",
          label,
          stepper(label, size()[axis], [1, most[axis]], (count) =>
            resize(.../** @type {[number, number]} */ (size().with(axis, count))),
          ),
        ),
    ),
  );

/**
 * A board whose squares can each be clicked. `paint` is given the square's index, and whether a drag came to it.
 * @type {(board: () => Board, label: string, paint: (index: number, is_dragged: boolean) => void) => {element:
 * HTMLElement, redraw: () => void}}
 */
export function canvas(board, label, paint) {
  const element = make("div", { className: "canvas", tabIndex: -1 });
  /** @type {string[]} */
  let names = [];
  /** @type {{spot?: string, is_dragged?: boolean}} */
  let held = {};
  function redraw() {
    const drawn = board();
    names = [...drawn.spots.keys()];
    const svg = drawing(drawn, label);
    svg.setAttribute("role", "group");
    svg.style.setProperty("--across", `${drawn.size[0]}`);
    svg.append(
      ...[...drawn.spots].map(([name, spot], index) =>
        target(name, spot, (event) => void ((event && held.is_dragged) || act(index, false))),
      ),
    );
    keepingFocus(element, () => fill(element, svg));
  }
  /** @type {(index: number, is_dragged: boolean) => void} */
  const act = (index, is_dragged) => (paint(index, is_dragged), redraw());
  element.onpointerdown = (event) => void (held = { spot: spotUnder(event) });
  element.onpointermove = (event) => {
    const spot = event.buttons === 1 && event.pointerType === "mouse" ? spotUnder(event) : undefined;
    if (!spot || !held.spot || spot === held.spot) return;
    for (const name of [held.spot, spot]) if (names.includes(name)) act(names.indexOf(name), true);
    held = { spot, is_dragged: true };
  };
  redraw();
  return { element, redraw };
}

/** @type {(text: string, index: number, symbol: (old: string) => string) => string} */
export function painted(text, index, symbol) {
  const at = index + Math.floor(index / sizeOf(text)[1]);
  return text.slice(0, at) + symbol(text[at]) + text.slice(at + 1);
}

/** @type {(symbol: string, is_dragged: boolean) => (old: string) => string} A second click takes a thing away again. */
export const toggling = (symbol, is_dragged) => (old) => (old === symbol && !is_dragged ? "." : symbol);

/**
 * @type {(game: string | null, palette: Palette, text: string, most: number[], onchange: (text: string) => void) =>
 *   {tools: HTMLElement, board: HTMLElement}}
 */
export function squares(game, palette, text, most, onchange) {
  const { element, redraw } = canvas(
    () => plainBoard(game, pictureOf(game, text), true),
    "The board",
    (index, is_dragged) => onchange((text = painted(text, index, toggling(palette.symbol, is_dragged)))),
  );
  // What a smaller size cuts off comes back with a larger one.
  let largest = text;
  /** @type {(rows: number, columns: number) => void} */
  function resize(rows, columns) {
    const [now, before] = [text.split("|"), largest.split("|")];
    largest = upTo(Math.max(now.length, before.length))
      .map((line) => (now[line] ?? "") + (before[line] ?? "").slice(now[line]?.length ?? 0))
      .join("|");
    onchange((text = resized(largest, rows, columns)));
    redraw();
  }
  return { tools: sizers(() => sizeOf(text), most, resize), board: element };
}
