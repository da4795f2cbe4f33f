// Dots and Boxes, as it is played on paper.

import { upTo } from "../dom.js";
import { letters } from "./grid.js";
import { between, box, colour, disc, lastMove, line, recent, shape, text, towards } from "./svg.js";

const SIDE = 70;

/** @type {(row: number, column: number) => string} */
const dotName = (row, column) => `${letters(column)}${row + 1}`;

/** @type {(row: number, column: number, is_down: boolean) => string} The line that starts at this dot. */
const lineName = (row, column, is_down) =>
  `${dotName(row, column)}-${dotName(row + Number(is_down), column + Number(!is_down))}`;

/** @type {(part: Part<DotsPicture>, scenery: Scenery) => Board} */
export function dots(part, scenery) {
  const { rows, columns, lines } = part.picture;
  const margin = scenery.has_coordinates ? 44 : 24;
  /** @type {(row: number, column: number) => Point} */
  const at = (row, column) => [margin + SIDE * column, margin + SIDE * row];
  const places = upTo(rows + 1).flatMap((row) => upTo(columns + 1).map((column) => [row, column]));
  /** @type {Map<string, Point[]>} */
  const ends = new Map();
  for (const [row, column] of places) {
    if (column < columns) ends.set(lineName(row, column, false), [at(row, column), at(row, column + 1)]);
    if (row < rows) ends.set(lineName(row, column, true), [at(row, column), at(row + 1, column)]);
  }
  const [drawn, made] = [new Set(lines), new Map(part.played.map((move) => [move.label, move]))];

  /** @type {(place: number[]) => SVGElement[]} A complete box belongs to whoever drew its last side. */
  function square([row, column]) {
    const sides = [0, 1].flatMap((k) => [lineName(row + k, column, false), lineName(row, column + k, true)]);
    if (!sides.every((side) => drawn.has(side))) return [];
    const [last] = sides.flatMap((side) => made.get(side) ?? []).sort((a, b) => b.turn - a.turn);
    const centre = between(at(row, column), at(row + 1, column + 1));
    const shaded = box(`won ${last ? colour(last.by) : "nobody"}`, centre, [SIDE, SIDE]);
    return last ? [shaded, text("initial", centre, last.by[0], 30)] : [shaded];
  }

  /** @type {(move: Move) => SVGElement[]} */
  function trace({ label }) {
    const [from, to] = ends.get(label) ?? [];
    const size = from[0] === to[0] ? [16, SIDE - 20] : [SIDE - 20, 16];
    return [box("outline", between(from, to), size, 8)];
  }

  /** @type {(name: string, points: Point[]) => SVGElement} */
  function stroke(name, [from, to]) {
    if (!drawn.has(name)) return line("guide", [towards(from, to, 14), towards(to, from, 14)]);
    return line(`pencil ${made.has(name) ? colour(made.get(name)?.by ?? null) : "nobody"}`, [from, to]);
  }

  const coordinates = [
    ...upTo(columns + 1).map((column) => text("coordinate", [at(0, column)[0], 10], letters(column), 12)),
    ...upTo(rows + 1).map((row) => text("coordinate", [10, at(row, 0)[1]], `${row + 1}`, 12)),
  ];
  const [far, near] = [at(rows, columns), at(0, 0)];
  return {
    size: far.map((length) => length + 24),
    art: [
      ...(scenery.has_coordinates ? coordinates : []),
      box("paper", between(near, far), [SIDE * columns + 44, SIDE * rows + 44], 8),
      ...places.flatMap(square),
      ...[...ends].map(([name, points]) => stroke(name, points)),
      shape("g", {}, ...places.map(([row, column]) => disc("ink", at(row, column), 6))),
      ...recent(part, scenery).map((move) => lastMove(move.by, trace(move))),
    ],
    spots: new Map(
      [...ends].map(([name, [from, to]]) => {
        const size = from[0] === to[0] ? [SIDE / 2, SIDE - 24] : [SIDE - 24, SIDE / 2];
        return [name, { at: between(from, to), size }];
      }),
    ),
    ways: (move) => [{ spots: [move.label], trace: () => trace(move) }],
    prompts: () => ["Click between two dots."],
    tell: ({ label }) => `join ${label.replace("-", " and ")}`,
  };
}
