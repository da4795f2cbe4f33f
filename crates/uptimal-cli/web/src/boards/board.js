// Any part of a sum as a drawing.

import { make, upTo } from "../dom.js";
import { LONGEST_CAKE, cakes } from "./cakes.js";
import { dots } from "./dots.js";
import { graph } from "./graph.js";
import { grid } from "./grid.js";
import { MOST_COUNTERS, heaps } from "./heaps.js";
import { lookOf, squareOf } from "./looks.js";
import { LONGEST_SIDE, queen } from "./queen.js";
import { box, shape, text } from "./svg.js";

/** @type {(game: string | null, drawing: string) => GridPicture} A drawing such as `x.|.o`, as a picture. */
export const pictureOf = (game, drawing) => ({
  kind: "grid",
  columns: drawing.split("|")[0].length,
  squares: [...drawing.replaceAll("|", "")].map((symbol) => squareOf(game, symbol)),
  tiling: "lettered",
});

/** @type {(game: string | null, picture: Picture, start?: Picture) => Part} A part that the engine has not seen. */
export const partOf = (game, picture, start = picture) => ({
  name: "",
  game,
  is_negative: false,
  settings: null,
  start,
  picture,
  played: [],
});

/**
 * In Push and Shove, the stone that moves is on the last square that changes.
 * @type {(part: Part<PiecesPicture>, scenery: Scenery) => Board}
 */
function strip(part, scenery) {
  const [now] = part.picture.pieces;
  const picture = pictureOf(part.game, now);
  const squares = [...grid({ ...part, start: picture, picture, played: [] }, {}).spots.keys()];
  /** @type {<T extends Move>(move: T, before: string) => T} */
  const onGrid = (move, before) => {
    const moved = [...before].findLastIndex((symbol, place) => move.after?.pieces[0][place] !== symbol);
    return { ...move, kind: "act", deed: "west", spots: [squares[moved]] };
  };
  const played = part.played.map((move) => onGrid(move, move.before.pieces[0]));
  const board = grid({ ...part, start: picture, picture, played }, scenery);
  return {
    ...board,
    ways: (move) => board.ways(onGrid(move, now)),
    prompts: () => ["Choose one of your stones."],
    tell: (move) => board.tell(onGrid(move, /** @type {Played} */ (move).before?.pieces[0] ?? now)),
  };
}

/**
 * A game with no board is its name, and its moves are listed.
 * @type {(part: Part) => Board}
 */
function card({ name }) {
  const letters = [...name];
  const lines = upTo(Math.ceil(letters.length / 22)).map((place) =>
    letters.slice(22 * place, 22 * place + 22).join(""),
  );
  const size = lines.length > 1 ? 15 : Math.min(34, 330 / Math.max(letters.length, 1));
  const written = lines.map((words, place) =>
    text("name", [120, 60 + 20 * (place - (lines.length - 1) / 2)], words, size),
  );
  return {
    size: [240, 120],
    art: [box("tray", [120, 60], [226, 106], 14), ...written],
    spots: new Map(),
    ways: () => [],
    prompts: () => ["Choose a move from the list."],
    tell: ({ label }) => `move ${label.startsWith("to ") ? "" : label.includes(" to ") ? "from " : "by "}${label}`,
  };
}

/** @type {(part: Part<any>, scenery?: Scenery) => Board} */
export function boardOf(given, scenery = {}) {
  const part = given.start?.kind === given.picture?.kind ? given : { ...given, start: given.picture, played: [] };
  const { kind, heaps: sizes = [], pieces = [] } = part.start ?? {};
  const largest = Math.max(0, ...sizes.map(Number));
  if (kind === "grid") return grid(part, scenery);
  if (kind === "dots") return dots(part, scenery);
  if (kind === "graph") return graph(part, scenery);
  if (kind === "heaps" && lookOf(part.game).heaps === "queen" && largest <= LONGEST_SIDE) return queen(part, scenery);
  if (kind === "heaps" && largest <= MOST_COUNTERS && sizes.length <= MOST_COUNTERS) return heaps(part, scenery);
  if (pieces.length === 1 && typeof pieces[0] === "string" && pieces[0]) return strip(part, scenery);
  const is_cake = (/** @type {unknown} */ size) => Array.isArray(size) && Math.max(...size) <= LONGEST_CAKE;
  return pieces.length > 0 && pieces.every(is_cake) ? cakes(part, scenery) : card(part);
}

/** @type {(board: Board, label: string) => SVGElement} */
export const drawing = ({ size, art }, label) =>
  shape("svg", { class: "board", viewBox: `0 0 ${size.join(" ")}`, role: "img", "aria-label": label }, ...art);

/** @type {(parts: Part[], scenery?: Scenery) => HTMLElement} A sum in small, to look at and not to play. */
export function miniature(parts, scenery = {}) {
  const boards = parts.map((part) => {
    const board = boardOf(part, scenery);
    const svg = drawing(board, part.name);
    svg.style.setProperty("--across", `${board.size[0]}`);
    return svg;
  });
  const plus = () => make("span", "plus", "+");
  return make("div", "miniature", ...boards.flatMap((board, place) => (place ? [plus(), board] : [board])));
}
