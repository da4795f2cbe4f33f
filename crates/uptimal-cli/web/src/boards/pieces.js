// The pieces. Each is drawn around the origin, to stand on a square of side 60.

import { box, colour, cross, disc, group, path, shape, text } from "./svg.js";

/** @typedef {(piece: {owner: Side | null, text: string}) => Child[]} Drawer */

/** @type {(faces_left: boolean, ...shapes: Child[]) => SVGElement[]} */
const facing = (faces_left, ...shapes) => [shape("g", faces_left ? { transform: "scale(-1 1)" } : {}, ...shapes)];

/** @type {(at: Point, radius?: number) => SVGElement[]} */
const eye = ([x, y], radius = 4) => [disc("white", [x, y], radius), disc("pupil", [x + 1, y], radius / 2)];

/**
 * Right's stones have a ring, so that the sides differ by more than colour.
 * @type {Drawer}
 */
const stone = ({ owner, text: words }) => [
  disc("shadow", [0, 2.5], 22),
  disc("body", [0, 0], 22),
  words
    ? text("on-piece", [0, 0], words, Math.min(22, 62 / words.length))
    : owner === "Right"
      ? disc("etched", [0, 0], 12)
      : path("etched", "M-14-4a15 15 0 0 1 10-10"),
];

/** @type {Record<string, Drawer>} */
const DRAWERS = {
  // A stone of Go, with a cross if it can be captured.
  slate: ({ text: mark }) => [
    disc("shadow", [1, 2.5], 28),
    disc("slate", [0, 0], 28),
    path("sheen", "M-19-6a20 20 0 0 1 13-13"),
    mark && cross("mortal", [0, 0], 10),
  ],
  queen: () => [
    path("body", "M-16 13-21-11l11 11L0-18 10 0l11-11-5 24z"),
    ...[
      [-21, -13],
      [0, -20],
      [21, -13],
    ].map((at) => disc("body", at, 4)),
    box("body", [0, 18], [34, 7], 3),
  ],
  king: () => [
    path("body", "M-2.5-25h5v4h4v5h-4v7h-5v-7h-4v-5h4z"),
    path("body", "M-14 13C-30-6-8-18 0-4 8-18 30-6 14 13z"),
    box("body", [0, 18], [32, 7], 3),
  ],
  toad: (piece) =>
    facing(
      piece.text === "f",
      path("body", "M-21 15C-25-3-10-10 2-11c5-9 17-7 18 2 6 5 2 12-5 14l3 10 5 3H9L6 11 0 13l6 5h-22z"),
      path("etched", "M-15 11c-1-11 11-13 13-4M12 0q5 1 8-2"),
      ...eye([11, -11], 5),
    ),
  beast: (piece) =>
    piece.text === "f"
      ? facing(
          true,
          path("body", "M-23 18V-2c0-12 16-13 28-10l2-5 4 6 7 6 5-12 3 17c0 7-9 7-14 6v12H3V9h-17v9z"),
          ...eye([13, -3], 3),
        )
      : [
          path("body", "M-24 19V-3c0-13 14-15 25-13 12-7 24 0 24 13v17h-6V3l-7 2v14H3v-9h-18v9z"),
          path("etched", "M5-11C-6-11-5 4 6 2"),
          ...eye([15, -8], 3),
        ],
  fowl: (piece) =>
    piece.text === "f"
      ? [
          path("body", "M-20-22-7-11H7l13-11 2 24L0 23-22 2z"),
          path("white", "M-19 3-5 7 0 19 5 7l14-4L0 21z"),
          ...[
            [-8, -1],
            [8, -1],
            [0, 19],
          ].map((at) => disc("pupil", at, 2.6)),
        ]
      : [
          path("beak", "M15-20 26-15 15-12z"),
          path("body", "M-24-1c8 5 18 1 27 2-3-8-5-23 6-24 10 0 10 11 4 13 0 6 7 10 6 18-2 16-38 19-43-9z"),
          ...eye([10, -17], 3),
        ],
  // A skier who can still jump has a chevron overhead.
  skier: (piece) =>
    facing(
      piece.text.toLowerCase() === "r",
      disc("body", [9, -13], 6),
      path("limb", "M3-6-8 0 2 7-3 16M2-5l8 8"),
      path("ski", "M-22 18l38 3q6 0 8-5"),
      piece.text === piece.text.toUpperCase() && path("ski", "M-21-13l6-7 6 7M-21-20l6-7 6 7"),
    ),
  domino: () => [
    box("body", [0, -4], [22, 60], 4),
    path("etched", "M-7-4H7"),
    ...[
      [0, -19],
      [0, 11],
    ].map((at) => disc("white", at, 3.2)),
  ],
  sheep: (piece) => [
    ...[0, 1, 2, 3, 4, 5, 6, 7].map((k) =>
      disc("body", [15 * Math.cos((k * Math.PI) / 4), 13 * Math.sin((k * Math.PI) / 4)], 8),
    ),
    disc("plain", [0, 0], 17),
    text("on-piece", [0, 0], piece.text, piece.text.length > 2 ? 14 : 21),
  ],
  face: ({ text: side }) => [
    disc(side === "h" ? "counter" : "counter tails", [0, 0], 23),
    disc("milled", [0, 0], 18),
    text("on-coin", [0, 0], side.toUpperCase(), 19),
  ],
  coin: (piece) => [disc("counter", [0, 0], 23), disc("milled", [0, 0], 18), text("on-coin", [0, 0], piece.text, 19)],
};

/** @type {(kind: string | undefined, piece: {owner: Side | null, text: string}, at: Point) => SVGElement} */
export const piece = (kind, piece, at) =>
  group(`piece ${colour(piece.owner)}`, at, ...(DRAWERS[kind ?? ""] ?? stone)(piece));

/** @type {(at: Point) => SVGElement} A bowling pin, for a place that is 40 wide and 90 high. */
export const pin = (at) =>
  group(
    "",
    at,
    path("pin", "M-7 38C-18 16-14 4-6-10c3-7-3-12-3-20 0-13 18-13 18 0 0 8-6 13-3 20C14 4 18 16 7 38z"),
    path("band", "M-5-17H5M-5-11H5"),
  );

/** @type {(at: Point) => SVGElement} A counter, for a place of side 40. */
export const counter = (at) => group("", at, disc("counter", [0, 0], 17), disc("milled", [0, 0], 11));
