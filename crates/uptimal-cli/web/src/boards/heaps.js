// Heaps: as piles of counters, or as rows where a move can split them. Every counter keeps its place during play.

import { counted, upTo } from "../dom.js";
import { lookOf } from "./looks.js";
import { counter, pin } from "./pieces.js";
import { between, box, cross, disc, lastMove, line, recent, text } from "./svg.js";

/** A larger heap is not drawn. */
export const MOST_COUNTERS = 100;
const PITCH = 40;
/** The most layers in a pile. A larger one has several counters in each. */
const TALLEST = 12;

/** @typedef {{heap: number, start: number, length: number}} Run Counters side by side, in one of the first heaps. */
/** @typedef {{run: Run, taken: number[], rest: Run[], middle: number}} Cut `middle` is that of what is taken. */

/** @type {(run: Run, left: number[], is_mirrored: boolean) => Cut} What is taken comes after the first heap left. */
function cutOf(run, [first = 0, ...others], is_mirrored) {
  const count = run.length - first - others.reduce((a, b) => a + b, 0);
  /** @type {(start: number, length: number) => number} */
  const place = (start, length) => run.start + (is_mirrored ? run.length - start - length : start);
  let next = first + count;
  const rest = [[0, first], ...others.map((length) => [(next += length) - length, length])]
    .filter(([, length]) => length > 0)
    .map(([start, length]) => ({ heap: run.heap, start: place(start, length), length }));
  const start = place(first, count);
  return { run, taken: upTo(count).map((k) => start + k), rest, middle: start + (count - 1) / 2 };
}

/** @type {(sizes: string[], move: Move) => boolean} Whether every heap keeps its place, and none grows. */
const isTaking = (sizes, { after }) =>
  after?.heaps?.length === sizes.length && sizes.every((size, heap) => Number(after.heaps[heap]) <= Number(size));

/** @type {(sizes: string[], move: Move) => string} A move that does more than take counters, in words. */
function rearranging(sizes, { after, label }) {
  if (!after?.heaps) return `move from ${label}`;
  const [was, left] = [sizes, after.heaps].map((heaps) => heaps.map(Number).filter(Boolean));
  const is_joined = was.length === 2 && left.length === 1 && left[0] === was[0] + was[1];
  return is_joined ? "join the two piles" : `leave ${after.heaps.join(", ")}`;
}

/**
 * What `move` does to `runs`. The engine's heaps are matched with the runs by size alone, which is sound since heaps of
 * one size are alike.
 * @type {(runs: Run[], sizes: string[], move: Move, is_mirrored: boolean) => Cut[]}
 */
function cutsOf(runs, sizes, move, is_mirrored) {
  if (!move.left && !isTaking(sizes, move)) return [];
  const free = [...runs];
  const matched = sizes.map((size) => {
    const place = free.findIndex((run) => run.length === Number(size));
    return place < 0 ? undefined : free.splice(place, 1)[0];
  });
  /** @type {(string[] | undefined)[]} */
  const lefts = sizes.map((size, heap) => {
    if (move.left) return heap === move.heap ? move.left : undefined;
    const after = move.after.heaps[heap];
    return after === size ? undefined : [after];
  });
  return matched.flatMap((run, heap) => {
    const left = lefts[heap];
    return run && left ? [cutOf(run, left.map(Number), is_mirrored)] : [];
  });
}

/** @type {(sizes: string[]) => Run[]} */
const whole = (sizes) => sizes.map((size, heap) => ({ heap, start: 0, length: Number(size) }));

/** @type {(lengths: number[]) => string} */
const sorted = (lengths) => `${lengths.filter(Boolean).sort((a, b) => a - b)}`;

/** @type {(part: Part<HeapsPicture>, scenery: Scenery) => {first: Run[], runs: Run[], made: Map<Move, Cut[]>}} */
function replay(part, { variants = [] }) {
  const made = new Map();
  let first = whole(part.start.heaps);
  let runs = first;
  for (const move of part.played) {
    if (!move.left && move.after?.heaps && !isTaking(move.before.heaps, move)) {
      runs = first = whole(move.after.heaps);
      made.clear();
      continue;
    }
    const cuts = cutsOf(runs, move.before.heaps, move, variants[move.turn] === 1);
    runs = runs.flatMap((run) => cuts.find((cut) => cut.run === run)?.rest ?? [run]);
    made.set(move, cuts);
  }
  if (sorted(runs.map((run) => run.length)) === sorted(part.picture.heaps.map(Number))) return { first, runs, made };
  // A ruleset whose moves cannot be followed counter by counter is laid out afresh.
  const now = whole(part.picture.heaps);
  return { first: now, runs: now, made: new Map() };
}

/**
 * @type {(first: Run[], runs: Run[]) => {size: Point, at: (heap: number, index: number) => Point, art: SVGElement[]}}
 */
function asPiles(first, runs) {
  const columns = first.map(({ length }) => Math.max(Math.ceil(length / TALLEST), 1));
  const lefts = upTo(first.length + 1).map((heap) =>
    columns.slice(0, heap).reduce((sum, count) => sum + PITCH * count + 28, 12),
  );
  const table = 12 + PITCH * Math.max(3, ...first.map(({ heap, length }) => Math.ceil(length / columns[heap])));
  const sizes = first.map(({ heap }) => {
    const left = runs.filter((run) => run.heap === heap).map((run) => run.length);
    return text("size", [(lefts[heap] + lefts[heap + 1]) / 2, table + 28], left.join(" + ") || "0", 22);
  });
  const width = Math.max(lefts[first.length], 60) + 12;
  return {
    size: [width, table + 48],
    at: (heap, index) => [
      lefts[heap] + 14 + PITCH * ((index % columns[heap]) + 0.5),
      table - PITCH * (Math.floor(index / columns[heap]) + 0.5),
    ],
    art: [box("frame", [width / 2, table + 4], [width - 16, 8], 4), ...sizes],
  };
}

/** @type {(first: Run[], runs: Run[], height: number) => ReturnType<typeof asPiles>} */
function asRows(first, runs, height) {
  const width = 24 + (PITCH + 6) * Math.max(1, ...first.map((run) => run.length));
  /** @type {(heap: number, index: number) => Point} */
  const at = (heap, index) => [
    width / 2 + (PITCH + 6) * (index - (first[heap].length - 1) / 2),
    12 + (height + 22) * heap + height / 2,
  ];
  const trays = runs
    .filter((run) => run.length > 0)
    .flatMap(({ heap, start, length }) => {
      const [x, y] = between(at(heap, start), at(heap, start + length - 1));
      return [
        box("tray", [x, y], [(PITCH + 6) * length - 5, height], 20),
        text("coordinate", [x, y + height / 2 + 10], `${length}`, 14),
      ];
    });
  return { size: [width, 14 + (height + 22) * Math.max(first.length, 1)], at, art: trays };
}

/** @type {(part: Part<HeapsPicture>, scenery: Scenery) => Board} */
export function heaps(part, scenery) {
  const look = lookOf(part.game).heaps;
  const [is_pins, is_row] = [look === "pins", look === "pins" || look === "rows"];
  const { first, runs, made } = replay(part, scenery);
  const height = is_pins ? 96 : 46;
  const { size, at, art } = is_row ? asRows(first, runs, height) : asPiles(first, runs);
  const [noun, holder] = [is_pins ? "pin" : "counter", is_row ? "row" : "pile"];
  const has_only_gaps = ["dawsons_kayles", "grundys_game"].includes(part.game ?? "");
  /** @type {Map<string, Spot>} */
  const spots = new Map();

  /**
   * The spot for a counter, or for the gap between two if `index` is a half.
   * @type {(heap: number, index: number) => string}
   */
  function spot(heap, index) {
    const is_gap = !Number.isInteger(index);
    const name = `${holder} ${heap + 1}, ${is_gap ? `gap ${index + 0.5}` : `${noun} ${index + 1}`}`;
    const width = (PITCH + 6) / (is_gap && !has_only_gaps ? 2 : 1);
    spots.set(name, { at: at(heap, index), size: is_row ? [width, height] : [PITCH, PITCH] });
    return name;
  }

  /** @type {(cut: Cut) => number} Where to click for a cut. */
  function aim({ run, taken, rest, middle }) {
    // In Dawson's chess one pin is hit, and at the end of a row that is the last pin.
    if (part.game === "dawsons_chess" && taken.length === 2) return taken[0] === run.start ? taken[0] : taken[1];
    return is_pins || rest.length > 1 ? middle : taken[0];
  }

  /** @type {(cuts: Cut[], is_past?: boolean) => SVGElement[]} */
  const trace = (cuts, is_past) =>
    cuts.flatMap(({ run, taken, middle }) => {
      const [x, y] = at(run.heap, middle);
      if (taken.length === 0)
        return [
          line("outline", [
            [x, y - height / 2],
            [x, y + height / 2],
          ]),
        ];
      const places = taken.map((index) => at(run.heap, index));
      return places.map((place) => (is_past ? disc("ghost", place, 15) : cross("outline", place, 11)));
    });

  /** @type {(move: Move, is_mirrored?: boolean) => Cut[]} */
  const cuts = (move, is_mirrored = false) => made.get(move) ?? cutsOf(runs, part.picture.heaps, move, is_mirrored);

  /** @type {(move: Move, is_mirrored: boolean) => Way} */
  function way(move, is_mirrored) {
    const own = cuts(move, is_mirrored);
    return {
      spots: own.map((cut) => spot(cut.run.heap, aim(cut))),
      variant: Number(is_mirrored),
      trace: () => trace(own),
    };
  }

  /** @type {(cut: Cut) => string} */
  function told({ run, taken, rest }) {
    const source = `the ${holder} of ${run.length}`;
    const left = rest.map((one) => one.length).join(" and ");
    if (taken.length === 0) return `split ${source} into ${left}`;
    return `${is_pins ? "knock down" : "take"} ${counted(taken.length, noun)} from ${source}${rest.length > 1 ? `, leaving ${left}` : ""}`;
  }

  const prompt = is_pins
    ? ({
        kayles: "Choose a pin, or the gap between two pins to knock down both.",
        dawsons_kayles: "Choose the gap between two pins, to knock down both.",
      }[part.game ?? ""] ?? "Choose a pin.")
    : is_row
      ? part.game === "grundys_game"
        ? "Choose a gap, to split the row there."
        : "Point at a counter or a gap to see what goes, and choose it."
      : `Choose a counter: it goes, with all those ${first.some((run) => run.length > TALLEST) ? "to its right and " : ""}above it.`;
  return {
    size,
    art: [
      ...art,
      ...runs.flatMap((run) => upTo(run.length).map((k) => (is_pins ? pin : counter)(at(run.heap, run.start + k)))),
      ...recent(part, scenery).map((move) => lastMove(move.by, trace(made.get(move) ?? [], true))),
    ],
    spots,
    ways(move) {
      const splits = (move.left?.length ?? 0) > 1;
      if (splits && !is_row) return [];
      const both = [way(move, false), ...(is_pins || splits ? [way(move, true)] : [])];
      return both.filter(
        (one, place) => one.spots.length > 0 && (place === 0 || `${one.spots}` !== `${both[0].spots}`),
      );
    },
    prompts: () => [prompt, "Choose a counter in another pile as well, or finish the move."],
    tell(move) {
      const before = /** @type {Played} */ (move).before?.heaps;
      const own = before ? cutsOf(whole(before), before, move, false) : cuts(move);
      if (own.length === 0) return move.left ? move.label : rearranging(before ?? part.picture.heaps, move);
      return own.map(told).join(", and ") + (move.label.endsWith("entailing") ? ", which must be answered there" : "");
    },
  };
}
