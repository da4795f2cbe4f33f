// Cutcake and Maundy Cake. Each piece stays where it was in the whole cake.

import { upTo } from "../dom.js";
import { box, lastMove, line, recent } from "./svg.js";

/** A larger cake is not drawn. */
export const LONGEST_CAKE = 30;
const SIDE = 56;

/** @typedef {{corner: number[], size: number[]}} Cake Both are in rows and columns. */
/** @typedef {{cake: Cake, axis: number, slices: Cake[]}} Slicing */

/** @type {(some: number[][], others: number[][]) => number[][]} */
function without(some, others) {
  const left = others.map(String);
  return some.filter((size) => !left.includes(`${size}`) || !left.splice(left.indexOf(`${size}`), 1));
}

/** @type {(cakes: Cake[], before: number[][], move: Move) => Slicing[]} For each like cake, from either end. */
function slicings(cakes, before, move) {
  const after = move.after?.pieces ?? [];
  const [[cut], pieces] = [without(before, after), without(after, before)];
  if (!cut || pieces.length < 2) return [];
  const axis = pieces[0][0] === cut[0] ? 1 : 0;
  const orders = `${pieces}` === `${pieces.toReversed()}` ? [pieces] : [pieces, pieces.toReversed()];
  /** @type {(cake: Cake, sizes: number[][], place: number) => number[]} */
  const corner = (cake, sizes, place) =>
    cake.corner.with(
      axis,
      sizes.slice(0, place).reduce((sum, size) => sum + size[axis], cake.corner[axis]),
    );
  return cakes
    .filter((cake) => `${cake.size}` === `${cut}`)
    .flatMap((cake) =>
      orders.map((sizes) => ({
        cake,
        axis,
        slices: sizes.map((size, place) => ({ corner: corner(cake, sizes, place), size })),
      })),
    );
}

/** @type {(corner: number[]) => Point} */
const at = ([row, column]) => [14 + SIDE * column, 14 + SIDE * row];

/** @type {(slicing: Slicing) => Point[][]} */
const knives = ({ axis, slices }) =>
  slices.slice(1).map(({ corner, size }) => [at(corner), at(corner.with(1 - axis, corner[1 - axis] + size[1 - axis]))]);

/** @type {(cake: Cake) => SVGElement[]} */
function drawn({ corner: [row, column], size: [rows, columns] }) {
  const cells = upTo(rows).flatMap((down) => upTo(columns).map((right) => [row + down + 0.5, column + right + 0.5]));
  return [
    box("cake", at([row + rows / 2, column + columns / 2]), [SIDE * columns - 9, SIDE * rows - 9], 9),
    ...cells.map((cell) => box("icing", at(cell), [SIDE - 20, SIDE - 20], 7)),
  ];
}

/** @type {(part: Part<PiecesPicture>, scenery: Scenery) => Board} */
export function cakes(part, scenery) {
  /** @type {(sizes: number[][]) => Cake[]} */
  const inLine = (sizes) =>
    sizes.map((size, place) => ({ corner: [0, sizes.slice(0, place).reduce((sum, one) => sum + one[1], 0)], size }));
  const first = inLine(part.start.pieces);
  const extent = [0, 1].map((k) => Math.max(...first.map(({ corner, size }) => corner[k] + size[k])));
  /** @type {Map<Move, Slicing>} */
  const made = new Map();
  let now = first;
  for (const move of part.played) {
    const alike = slicings(now, move.before.pieces, move);
    const slicing = alike[scenery.variants?.[move.turn] ?? 0] ?? alike[0];
    if (slicing) made.set(move, slicing);
    now = now.flatMap((cake) => (cake === slicing?.cake ? slicing.slices : [cake]));
  }
  /** @type {Map<string, Spot>} */
  const spots = new Map();
  /** @type {(slicing?: Slicing) => SVGElement[]} */
  const trace = (slicing) => (slicing ? knives(slicing).map((ends) => line("outline", ends)) : []);
  /** @type {(slicing: Slicing) => string} */
  function spot(slicing) {
    const [ends] = knives(slicing);
    const [row, column] = slicing.slices[1].corner;
    const name = slicing.axis
      ? `cut after column ${column}, from row ${row + 1}`
      : `cut after row ${row}, from column ${column + 1}`;
    spots.set(name, { at: ends[0], line: ends });
    return name;
  }
  const possible = (/** @type {Move} */ move) => slicings(now, part.picture.pieces, move);
  return {
    size: at(extent).map((length) => length + 14),
    art: [...now.flatMap(drawn), ...recent(part, scenery).map((move) => lastMove(move.by, trace(made.get(move))))],
    spots,
    ways: (move) =>
      possible(move).map((slicing, variant) => ({ spots: [spot(slicing)], variant, trace: () => trace(slicing) })),
    prompts: () => [
      part.game === "cutcake" ? "Choose a line to cut along." : "Choose where the first of your equal pieces ends.",
    ],
    tell(move) {
      const slicing = made.get(move) ?? possible(move)[0];
      if (!slicing) return move.label;
      const [whole, ...slices] = [slicing.cake, ...slicing.slices].map(({ size }) => size.join(" × "));
      const is_even = new Set(slices).size === 1;
      return `cut ${whole} into ${is_even ? `${slices.length} pieces of ${slices[0]}` : slices.join(" and ")}`;
    },
  };
}
