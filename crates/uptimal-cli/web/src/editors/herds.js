// Editing the pasture of Battle Sheep.

import { make, row, select, stepper, upTo } from "../dom.js";
import { canvas, plainBoard, sizers } from "./squares.js";

/** @type {(rows: number[][], onchange: (rows: number[][]) => void) => {tools: HTMLElement, board: HTMLElement}} */
export function herds(rows, onchange) {
  const brush = { sign: 1, count: 4 };
  /** @type {(herd: number) => Square} */
  const square = (herd) => (herd === 0 ? "." : { owner: herd > 0 ? "Left" : "Right", text: `${Math.abs(herd)}` });
  const { element, redraw } = canvas(
    () =>
      plainBoard(
        "sheep",
        { kind: "grid", columns: rows[0].length, squares: rows.flat().map(square), tiling: "hexagonal" },
        true,
      ),
    "The pasture",
    (index, is_dragged) => {
      const [line, column, herd] = [
        rows[Math.floor(index / rows[0].length)],
        index % rows[0].length,
        brush.sign * brush.count,
      ];
      line[column] = line[column] === herd && !is_dragged ? 0 : herd;
      onchange(rows);
    },
  );
  const owner = select(
    [
      ["1", "Left's herd"],
      ["-1", "Right's herd"],
      ["0", "Empty grass"],
    ],
    "1",
    (sign) => (brush.sign = Number(sign)),
  );
  owner.ariaLabel = "What to put down";
  const size = sizers(
    () => [rows.length, rows[0].length],
    [8, 8],
    (down, across) => {
      onchange((rows = upTo(down).map((line) => upTo(across).map((column) => rows[line]?.[column] ?? 0))));
      redraw();
    },
  );
  const count = make(
    "span",
    "field",
    "Sheep",
    stepper("Sheep", brush.count, [1, 16], (sheep) => (brush.count = sheep)),
  );
  return { tools: make("div", "fields", row(owner, count), size), board: element };
}
