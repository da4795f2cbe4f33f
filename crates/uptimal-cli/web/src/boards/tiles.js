// What covers the squares of a grid: dominoes, larger tiles, and the marks on squares that play has blocked.

import { between, box, colour, disc, distance, group, line, path, shape, towards } from "./svg.js";

/** The side of a square. */
export const SIDE = 60;

/** @type {(classes: string, centres: Point[]) => SVGElement[]} One slab over these squares. */
export function slab(classes, centres) {
  const [xs, ys] = [0, 1].map((k) => centres.map((at) => at[k]));
  const [low, high] = [Math.min, Math.max].map((pick) => [pick(...xs), pick(...ys)]);
  const spans = [0, 1].map((k) => high[k] - low[k] + SIDE);
  if (spans[0] * spans[1] === centres.length * SIDE ** 2)
    return [
      box(
        classes,
        between(low, high),
        spans.map((span) => span - 10),
        9,
      ),
    ];
  /** @type {(a: Point) => SVGElement[]} */
  const joints = (a) => centres.filter((b) => distance(a, b) === SIDE).flatMap((b) => slab(classes, [a, b]));
  return centres.flatMap((at) => [...slab(classes, [at]), ...joints(at)]);
}

/** @type {(by: Side, centres: Point[]) => SVGElement} A domino, or a tile of more squares. */
export function tile(by, centres) {
  const seams = centres.flatMap((a, place) =>
    centres
      .slice(place + 1)
      .filter((b) => distance(a, b) === SIDE)
      .map((b) =>
        line(
          "etched",
          [17, -17].map((aside) => towards(a, b, SIDE / 2, aside)),
        ),
      ),
  );
  const pips = centres.map((at) => disc(by === "Left" ? "white" : "etched", at, 6));
  return shape("g", { class: `piece tile ${colour(by)}` }, ...slab("plain", centres), ...seams, ...pips);
}

/** @type {(kind: string | undefined, at: Point) => SVGElement[]} What lies on a square that play has blocked. */
export function obstacle(kind, at) {
  if (kind === "gone" || kind === "struck") return [];
  const mark = {
    arrow: path("fletched", "M-16 16 15-15m-11 2 11-2-2 11M-16 16l-1-7m1 7 7 1m-2-6-1-7m1 7 7 1m-2-6-1-7m1 7 7 1"),
    dirt: path("fletched", "M-14 8q7-12 14-4 8-14 15 4z"),
  }[kind ?? ""];
  return [group("", at, box("burnt", [0, 0], [SIDE - 8, SIDE - 8], 8), mark)];
}
