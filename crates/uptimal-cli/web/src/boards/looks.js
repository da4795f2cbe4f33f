// How each game looks, where that is more than its picture says. A game that is not here gets plain stones or counters.

/**
 * @typedef {object} Look
 * @property {string} [surface] `chequered`, `lines`, `goban`, `pond`, `snow`, `chocolate`, `shelf` or `meadow`.
 * @property {string} [piece] One of those in pieces.js.
 * @property {string} [blocked] What is on a square that play has blocked: `arrow`, `dirt`, or `gone` for nothing.
 * @property {string} [heaps] `pins` or `rows`, where a heap can be split, or `queen`.
 * @property {boolean} [paints] Whether a vertex that is played stays, in its player's colour.
 * @property {Record<string, string>} [hues] The colours of the players' pieces, if those are not blue and red.
 * @property {string} [key] What is written under the board.
 * @property {Record<string, string>} [settings] What to call the numbers that are shown under the board.
 */

const TOADS = { surface: "pond", piece: "toad" };
const PAINTS = { paints: true, key: "Dashes mark dots left to one colour" };
const PINS = { heaps: "pins" };
const COINS = { piece: "face" };

/** @type {Record<string, Look>} */
const LOOKS = {
  amazons: { surface: "chequered", piece: "queen", blocked: "arrow" },
  king_dirt: {
    surface: "chequered",
    piece: "king",
    blocked: "dirt",
    settings: { left: "Left's spare kings", right: "Right's spare kings" },
  },
  fox_and_geese: { surface: "chequered", piece: "fowl" },
  nogo: { surface: "lines" },
  go: { surface: "goban", piece: "slate", hues: { Left: "black", Right: "white" } },
  toads_and_frogs: TOADS,
  backsliding_toads_and_frogs: TOADS,
  generalised_toads: {
    ...TOADS,
    settings: { min_slide: "Shortest slide", max_slide: "Longest slide", max_jump: "Most jumped" },
  },
  elephants: { surface: "meadow", piece: "beast" },
  ski_jumps: { surface: "snow", piece: "skier" },
  toppling_dominoes: { surface: "shelf", piece: "domino" },
  sheep: { surface: "meadow", piece: "sheep" },
  welter: { piece: "coin" },
  turning_turtles: COINS,
  twins: COINS,
  mock_turtles: COINS,
  ruler: COINS,
  turning_corners: COINS,
  tartan: { ...COINS, settings: { rows: "Rows are picked as in", columns: "Columns are picked as in" } },
  sylver: { blocked: "struck", settings: { numbers: "Named so far" } },
  chomp: { surface: "chocolate", blocked: "gone" },
  kayles: PINS,
  dawsons_kayles: PINS,
  dawsons_chess: PINS,
  partizan_kayles: PINS,
  grundys_game: { heaps: "rows" },
  laskers_nim: { heaps: "rows" },
  top_entails: { heaps: "rows" },
  octal: { heaps: "rows", settings: { code: "Code" } },
  partizan_octal: { heaps: "rows", settings: { left: "Left's code", right: "Right's code" } },
  wythoff: { heaps: "queen" },
  subtraction: { settings: { amounts: "You may take" } },
  partizan_subtraction: { settings: { left: "Left may take", right: "Right may take" } },
  fibonacci_nim: { settings: { cap: "Take at most" } },
  moore: { settings: { k: "Most piles in one move" } },
  snort: PAINTS,
  col: PAINTS,
};

/** @type {(game: string | null) => Look} */
export const lookOf = (game) => (Object.hasOwn(LOOKS, game ?? "") ? LOOKS[game ?? ""] : {});

/** @type {(parts: Part[], side: string) => string} */
export const hueOf = (parts, side) => lookOf(parts[0]?.game ?? null).hues?.[side] ?? (side === "Left" ? "blue" : "red");

/** @type {(game: string | null, symbol: string) => Square} What a symbol of a drawing stands for, in an editor. */
export function squareOf(game, symbol) {
  if (lookOf(game).piece === "face") return { owner: null, text: symbol === "h" ? "h" : "t" };
  if (symbol === "." || symbol === "#") return symbol;
  /** @type {Side | null} */
  const owner = "xXtlLg".includes(symbol) ? "Left" : "oOfrR".includes(symbol) ? "Right" : null;
  return { owner: game === "fission" ? null : owner, text: "xo".includes(symbol) ? "" : symbol };
}
