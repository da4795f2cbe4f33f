// Moves on a grid in words: what to click next, and what was done.

/** @type {Record<string, string[]>} */
const PROMPTS = {
  place: ["Choose an empty place."],
  cover: ["Choose a square for one end of your domino.", "Now choose its other end."],
  step: ["Choose one of your pieces.", "Now choose where it goes."],
  shoot: ["Choose one of your amazons.", "Now choose where she goes.", "Now choose where her arrow lands."],
  split: ["Choose one of your herds.", "Now choose where the sheep go.", "How many go?"],
  tile: ["Choose a square for your tile.", "Now choose another square of it."],
  act: ["Choose a piece.", "Which way?"],
  rewrite: ["Choose a square that your move changes.", "Now choose another square that it changes."],
  heap: ["Choose a coin.", "Now choose a lower square for it."],
  number: ["Choose a number."],
  pass: ["You have no place to play."],
};

/** @type {(move: Move) => string[]} */
export const prompts = ({ kind, blocks = [] }) =>
  PROMPTS[kind === "cover" && blocks.length !== 2 ? "tile" : kind] ?? ["Choose a square.", "Now choose the next."];

/** @type {(move: Move) => string} */
export function tell({ kind, spots: [a, b, c], spots, count, deed, label, symbols, blocks }) {
  const all = spots.join(spots.length === 2 ? " and " : ", ");
  return (
    {
      place: `play at ${a}`,
      cover: blocks?.length === 2 ? `lay a domino on ${all}` : `fill the squares from ${a} to ${b}`,
      step: `move from ${a} to ${b}`,
      heap: `move the coin from ${a} to ${b}`,
      shoot: `move from ${a} to ${b}, and shoot at ${c}`,
      split: `send ${count} sheep from ${a} to ${b}`,
      act:
        { off: `ski off from ${a}`, west: `push ${a} to the left`, east: `push ${a} to the right` }[deed ?? ""] ??
        `split ${a} ${deed}`,
      rewrite: `${/^#+$/.test(symbols ?? "") ? "cover" : "change"} ${all}`,
      number: `name ${a}`,
      pass: "pass",
    }[kind] ?? `choose ${label}`
  );
}
