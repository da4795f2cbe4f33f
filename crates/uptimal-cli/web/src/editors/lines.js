// Editing a board of Dots and Boxes: a click draws a line, or rubs it out.

import { boardOf, partOf } from "../boards/board.js";
import { make, say } from "../dom.js";
import { canvas, sizers } from "./squares.js";

const MOST_BOXES = [10, 10];

/** @type {(values: Record<string, any>, onchange: () => void) => {tools: HTMLElement, board: HTMLElement}} */
export function lines(values, onchange) {
  // Lines that a smaller size cuts off come back with a larger one.
  const drawn = new Set(/** @type {string} */ (values.lines).split(" "));
  function board() {
    const [rows, columns] = [values.rows, values.columns].map((count, axis) => Math.min(count, MOST_BOXES[axis]));
    const picture = { kind: /** @type {const} */ ("dots"), rows, columns, lines: [...drawn] };
    return boardOf(partOf("dots_and_boxes", picture), { has_coordinates: true });
  }
  function changed() {
    values.lines = [...board().spots.keys()].filter((name) => drawn.has(name)).join(" ");
    onchange();
  }
  const { element, redraw } = canvas(board, "The board", (index, is_dragged) => {
    const name = [...board().spots.keys()][index];
    if (is_dragged || !drawn.delete(name)) drawn.add(name);
    changed();
  });
  /** @type {(rows: number, columns: number) => void} */
  function resize(rows, columns) {
    Object.assign(values, { rows, columns });
    changed();
    redraw();
  }
  const size = sizers(() => [values.rows, values.columns], MOST_BOXES, resize);
  return {
    tools: make("div", "fields", say("Click between two dots to draw a line, and again to rub it out."), size),
    board: element,
  };
}
