// The words for a game that is played for points.

import { lookOf } from "../boards/looks.js";
import { counted, link, say } from "../dom.js";
import { address } from "../routes.js";
import { block } from "../typeset.js";

/** @typedef {{prospect: string, margin: number | null, obstacle: string | null, report?: Block[] | null}} Forecast */

/** @type {(margin: number) => string} */
const by = (margin) => `by ${counted(Math.abs(margin), "point")}`;

/** @type {(parts: Part[], points: Record<Side, number>) => string} In Go the players go by their colours. */
export const tallyOf = (parts, points) =>
  Object.entries(points)
    .map(([side, count]) => `${lookOf(parts[0]?.game ?? null).hues?.[side] ?? side} ${count}`)
    .map((words) => words[0].toUpperCase() + words.slice(1))
    .join(", ");

/** @type {(forecast: Forecast, move: string) => string[]} A hint, as its verdict and the rest. */
export function hintOf({ margin, obstacle }, move) {
  if (margin === null) return [`${obstacle}.`, `A guess: ${move}.`];
  if (margin < 0) return [`Against best play you lose ${by(margin)}.`, `To lose no more, ${move}.`];
  return [margin > 0 ? `You can win ${by(margin)}:` : "You can tie:", `${move}.`];
}

/** @type {(forecast: Forecast, mover: Side) => string} What Reveal says. */
export function revealed({ margin, obstacle }, mover) {
  if (margin === null) return `${obstacle}, so the best moves are unknown.`;
  const end = margin === 0 ? "it is a tie" : `${mover} ${margin > 0 ? "wins" : "loses"} ${by(margin)}`;
  return `With best play ${end}. The best moves are marked in green.`;
}

/** @type {(forecast: Forecast, parts: Part[]) => Child[]} */
export const reasons = ({ margin, obstacle, report }, parts) => [
  say(
    margin === null
      ? `${obstacle}, so nothing is proved, and the hint is a guess.`
      : "Every line of play that matters was searched to its end, with each player making the best reply.",
  ),
  ...(report ?? []).map(block),
  parts[0]?.game === "go" &&
    say(
      "A region's temperature is what a move in it is worth. Among equal moves, the arrows and stars of the chilled values decide who gets the last point. ",
      link("A worked endgame", address("manual", "go", "a-worked-endgame")),
    ),
  parts[0]?.game === "dots_and_boxes" &&
    say(link("Why it can pay to decline boxes", address("manual", "dots-and-boxes", "a-worked-double-dealing"))),
];
