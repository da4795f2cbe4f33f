// Boards of squares or hexagons.

import { lookOf } from "./looks.js";
import { piece } from "./pieces.js";
import {
  arrow,
  box,
  colour,
  cross,
  disc,
  distance,
  group,
  lastMove,
  line,
  path,
  recent,
  shape,
  text,
  towards,
} from "./svg.js";
import { SIDE, obstacle, slab, tile } from "./tiles.js";
import { prompts, tell } from "./words.js";

/** @type {Record<string, string>} The surfaces that have a prompt of their own. */
const ASKED = {
  shelf: "Choose a domino, on the side that it is to fall to.",
  chocolate: "Choose a square: it goes, with all below it and to its right.",
};
const HEXAGON = "M0-34.6 30-17.3v34.6L0 34.6-30 17.3v-34.6z";

/** @type {(column: number) => string} */
export const letters = (column) =>
  (column >= 26 ? letters(Math.floor(column / 26) - 1) : "") + String.fromCharCode(97 + (column % 26));

/** @type {(part: Part<GridPicture>, scenery: Scenery) => Board} */
export function grid(part, scenery) {
  const { picture } = part;
  const { surface = "plain", blocked, piece: kind } = lookOf(part.game);
  const [is_numbered, is_hexagonal] = ["numbered", "hexagonal"].map((tiling) => picture.tiling === tiling);
  // A board of numbers ends at the last one that matters, but is drawn at its first size so that it does not shift.
  const keeps_shape = is_numbered
    ? part.start.squares?.length >= picture.squares.length
    : part.start.columns === picture.columns && part.start.squares.length === picture.squares.length;
  const start = keeps_shape ? part.start : picture;
  const columns = Math.max(start.columns, 1);
  const rows = Math.max(Math.ceil(start.squares.length / columns), 1);
  const has_coordinates = scenery.has_coordinates && !is_numbered;
  const margin = has_coordinates ? 28 : 12;
  const [shear, pitch] = is_hexagonal ? [SIDE / 2, 0.866 * SIDE] : [0, SIDE];
  /** @type {(row: number, column: number) => Point} */
  const centre = (row, column) => [margin + SIDE * (column + 0.5) + shear * row, margin + SIDE / 2 + pitch * row];
  const cells = start.squares.map((first, index) => {
    const [row, column] = [Math.floor(index / columns), index % columns];
    const name = is_numbered ? `${index}` : `${letters(column)}${row + 1}`;
    const now = picture.squares[index] ?? (kind === "coin" ? "." : "#");
    return {
      row,
      column,
      name,
      now,
      is_hole: first === "#" && now === "#" && !is_numbered && surface !== "shelf",
      at: centre(row, column),
    };
  });
  /** @type {Map<string, Spot>} */
  const spots = new Map(cells.map(({ name, at }) => [name, { at, size: [SIDE, pitch] }]));
  /** @type {(move: Move) => Point[]} */
  const centres = (move) =>
    move.spots.flatMap((name) => (spots.has(name) ? [/** @type {Spot} */ (spots.get(name)).at] : []));
  /** @type {(move: Move) => typeof cells} */
  const blockedBy = ({ blocks = [] }) => blocks.flatMap((index) => cells[index] ?? []);
  /**
   * Whether all that it does is to cover squares, as a domino does.
   * @type {(move: Move) => boolean}
   */
  const isTile = (move) => blockedBy(move).length > 0 && !/[^#]/.test(move.symbols ?? "");
  const tiles = part.played.filter((move) => isTile(move) && blocked !== "gone");
  const covered = new Set(tiles.flatMap(blockedBy).map(({ name }) => name));
  const present = cells.filter((cell) => !cell.is_hole && !(blocked === "gone" && cell.now === "#"));
  const is_present = new Set(present.map(({ row, column }) => `${[row, column]}`));

  /** @type {(cell: typeof cells[0]) => SVGElement[]} */
  function ground({ row, column, at }) {
    if (is_hexagonal) return [group("", at, path("square", HEXAGON))];
    if (surface === "shelf") return [box("frame", [at[0], at[1] + 30], [SIDE + 1, 8])];
    if (surface === "pond") return [box("square", at, [SIDE + 0.5, SIDE]), disc("pad", at, 26)];
    if (surface === "chocolate") return [box("square", at, [SIDE, SIDE]), box("bevel", at, [SIDE - 16, SIDE - 16], 4)];
    if (surface !== "lines" && surface !== "goban")
      return [box((row + column) % 2 ? "square other" : "square", at, [SIDE, SIDE])];
    const steps = [
      [0, 1],
      [0, -1],
      [1, 0],
      [-1, 0],
    ].filter(([down, right]) => is_present.has(`${[row + down, column + right]}`));
    return [
      disc("point", at, 3),
      ...steps.map(([down, right]) => line("ruled", [at, [at[0] + (right * SIDE) / 2, at[1] + (down * SIDE) / 2]])),
    ];
  }

  /** @type {(cell: typeof cells[0]) => SVGElement[]} */
  function content({ name, now, at }) {
    if (typeof now === "object" && now.text === "?") return [text("coordinate", at, "?", 32)];
    if (typeof now === "object") return [piece(kind, now, at)];
    if (is_numbered)
      return [
        text(now === "#" ? "number faint" : "number", at, name, 22),
        ...(now === "#"
          ? [
              line("struck faint", [
                [at[0] - 18, at[1] + 18],
                [at[0] + 18, at[1] - 18],
              ]),
            ]
          : []),
      ];
    if (surface === "chocolate" && name === "a1") return [cross("poison", at, 11)];
    return now === "#" && surface !== "shelf" && !covered.has(name) ? obstacle(blocked, at) : [];
  }

  /** @type {(move: Move) => SVGElement[]} */
  function trace(move) {
    const at = centres(move);
    if (at.length === 0) return [];
    if (isTile(move))
      return slab(
        "outline",
        blockedBy(move).map((cell) => cell.at),
      );
    const push = { west: -1, east: 1 }[move.deed ?? ""];
    if (push) return arrow("outline", at[0], [at[0][0] + 44 * push, at[0][1]]);
    if (!move.is_ordered || at.length === 1) return at.map((one) => box("outline", one, [SIDE - 7, pitch - 7], 10));
    const shot = at[2] ? arrow("outline thin", towards(at[1], at[2], 20), at[2], 16) : [];
    // Part of a herd stays behind, and its number must show.
    const tail = move.kind === "split" ? [] : [disc("outline", at[0], 9)];
    return [...tail, ...arrow("outline", towards(at[0], at[1], tail.length > 0 ? 9 : 22), at[1], 20), ...shot];
  }

  /**
   * A domino is pushed by a click on the side that it is to fall to.
   * @type {(move: Move) => string[]}
   */
  function sideOf({ spots: [name], deed }) {
    const [x, y] = spots.get(name)?.at ?? [0, 0];
    const side = `${name} to the ${deed === "west" ? "left" : "right"}`;
    spots.set(side, { at: [x + (deed === "west" ? -15 : 15), y], size: [SIDE / 2, SIDE + 10] });
    return [side];
  }

  const has_frame = !is_hexagonal && surface !== "shelf" && surface !== "chocolate";
  const coordinates = [
    ...cells
      .filter((cell) => cell.row === 0)
      .map(({ at, column }) => text("coordinate", [at[0], 9], letters(column), 12)),
    ...cells
      .filter((cell) => cell.column === 0 && rows > 1)
      .map(({ at, row }) => text("coordinate", [at[0] - 49, at[1]], `${row + 1}`, 12)),
  ];
  return {
    size: centre(rows - 1, columns - 1).map((length) => length + SIDE / 2 + margin),
    art: [
      ...(has_coordinates ? coordinates : []),
      shape(
        "g",
        { class: `surface ${surface}` },
        ...(has_frame ? present.map(({ at }) => box("frame", at, [SIDE + 14, SIDE + 14], 7)) : []),
        ...present.flatMap(ground),
      ),
      ...tiles.map((move) =>
        tile(
          move.by,
          blockedBy(move).map(({ at }) => at),
        ),
      ),
      ...present.flatMap(content),
      ...cells.flatMap(({ at }, index) =>
        picture.owners?.[index] ? [box(`territory ${colour(picture.owners[index])}`, at, [16, 16], 2)] : [],
      ),
      ...recent(part, scenery).map((move) => lastMove(move.by, trace(move))),
    ],
    spots,
    ways(move) {
      if (move.spots.length === 0) return [];
      // A long tile is named by its ends, but any of its squares can be clicked.
      const [from, to] = centres(move);
      const is_long = move.kind === "cover" && move.blocks?.length === distance(from, to) / SIDE + 1;
      const clicked =
        surface === "shelf" ? sideOf(move) : is_long ? blockedBy(move).map(({ name }) => name) : move.spots;
      return [{ spots: clicked, is_ordered: move.is_ordered, trace: () => trace(move) }];
    },
    prompts: (move) => (ASKED[surface] ? [ASKED[surface]] : prompts(move)),
    tell: (move) => (surface === "chocolate" ? `bite at ${move.label}` : tell(move)),
  };
}
