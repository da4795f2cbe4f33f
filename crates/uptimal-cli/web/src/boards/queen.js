// Wythoff's game as the books draw it: a queen whose distances from the corner are the two heaps.

import { upTo } from "../dom.js";
import { piece } from "./pieces.js";
import { arrow, box, disc, lastMove, recent, shape, text, towards } from "./svg.js";

/** A larger game is drawn as two piles. */
export const LONGEST_SIDE = 24;
const SIDE = 60;

/** @type {(part: Part<HeapsPicture>, scenery: Scenery) => Board} */
export function queen(part, scenery) {
  const [rows, columns] = part.start.heaps.map((size) => Number(size) + 1);
  /** @type {(heaps: (string | number)[]) => Point} */
  const at = ([up, across]) => [40 + SIDE * (Number(across) + 0.5), 12 + SIDE * (rows - Number(up) - 0.5)];
  const cells = upTo(rows).flatMap((up) => upTo(columns).map((across) => [up, across]));
  /** @type {(from: string[], to: string[]) => SVGElement[]} */
  const trace = (from, to) => arrow("outline", towards(at(from), at(to), 14), at(to), 16);
  /** @type {(heaps: (string | number)[]) => string} */
  const name = (heaps) => `(${heaps.join(", ")})`;
  return {
    size: [SIDE * columns + 52, SIDE * rows + 52],
    art: [
      shape(
        "g",
        { class: "surface chequered" },
        box("frame", at([(rows - 1) / 2, (columns - 1) / 2]), [SIDE * columns + 14, SIDE * rows + 14], 9),
        ...cells.map((cell) => box((cell[0] + cell[1]) % 2 ? "square other" : "square", at(cell), [SIDE, SIDE])),
      ),
      disc("goal", at([0, 0]), 18),
      ...upTo(rows).map((up) => text("coordinate", [16, at([up, 0])[1]], `${up}`, 18)),
      ...upTo(columns).map((across) => text("coordinate", [at([0, across])[0], SIDE * rows + 36], `${across}`, 18)),
      ...recent(part, scenery).map((move) => lastMove(move.by, trace(move.before.heaps, move.after.heaps))),
      piece("queen", { owner: null, text: "" }, at(part.picture.heaps)),
    ],
    spots: new Map(cells.map((cell) => [name(cell), { at: at(cell), size: [SIDE, SIDE] }])),
    ways: ({ after }) => [{ spots: [name(after.heaps)], trace: () => trace(part.picture.heaps, after.heaps) }],
    prompts: () => ["Choose the square that the queen moves to."],
    tell: ({ after }) => `move the queen to ${name(after.heaps)}`,
  };
}
