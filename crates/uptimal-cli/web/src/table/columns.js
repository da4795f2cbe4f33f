// Nim's piles in binary, with the odd columns shaded.

import { make, say, upTo } from "../dom.js";

/** @type {(sizes: number[]) => HTMLElement[]} */
export function columns(sizes) {
  const powers = upTo(Math.max(4, 32 - Math.clz32(Math.max(...sizes))))
    .map((place) => 1 << place)
    .reverse();
  const total = sizes.reduce((a, b) => a ^ b, 0);
  /** @type {(head: string, cell: (power: number) => string, tag?: "td" | "th") => HTMLElement} */
  const line = (head, cell, tag = "td") =>
    make("tr", {}, make("th", {}, head), ...powers.map((power) => make(tag, total & power ? "odd" : "", cell(power))));
  const table = make(
    "table",
    "columns",
    make(
      "thead",
      {},
      line("Bundles of", (power) => `${power}`, "th"),
    ),
    make("tbody", {}, ...sizes.map((size) => line(`Pile of ${size}`, (power) => (size & power ? "1" : "0")))),
    make(
      "tfoot",
      {},
      line("Count", (power) => (total & power ? "odd" : "even")),
    ),
  );
  const cures = [...new Set(sizes)].filter((size) => (size ^ total) < size).map((size) => `${size} to ${size ^ total}`);
  const verdict = total
    ? `Some column is odd. To make them all even, cut ${cures.join(", or ")}.`
    : "Every column is even, so the player to move loses.";
  return [table, say(verdict)];
}
