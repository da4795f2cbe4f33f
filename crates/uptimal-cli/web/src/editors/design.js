// An invented game: its rules as pairs of drawings, and the `grid_game` that they make.

import { drawing, pictureOf } from "../boards/board.js";
import { make, say } from "../dom.js";
import { rule } from "../shape.js";
import { plainBoard } from "./squares.js";

export const DIRECTIONS = [
  ["drawn", "only as they are drawn"],
  ["orthogonal", "turned and flipped any way"],
  ["diagonal", "along the diagonals"],
  ["all", "along rows, columns and diagonals"],
];
export const SHARING = [
  ["swapped", "the same, with the colours swapped"],
  ["mirrored", "the same, facing the other way, with the colours swapped"],
  ["turned", "the same, with rows and columns swapped, and the colours too"],
  ["same", "exactly the same"],
  ["own", "different: I will draw them"],
];

/** @type {(design: Design) => Rule[]} */
export function rightRules({ left, right, sharing }) {
  if (sharing === "own" || sharing === "same") return sharing === "own" ? right : left;
  /** @type {(text: string) => string} */
  function changed(text) {
    const rows = text
      .replace(/[xo]/g, (piece) => (piece === "x" ? "o" : "x"))
      .split("|")
      .map((line) => [...line]);
    const turned = () => rows[0].map((_, column) => rows.map((line) => line[column]));
    return (sharing === "turned" ? turned() : rows)
      .map((line) => (sharing === "mirrored" ? line.reverse() : line).join(""))
      .join("|");
  }
  return left.map(({ before, after, repeated }) =>
    rule(
      changed(before),
      changed(after),
      sharing === "mirrored" && repeated >= 0 ? before.length - 1 - repeated : repeated,
    ),
  );
}

/** @type {(rule: Rule) => string} A repeat that has been turned into a column is left for the engine to refuse. */
function ruleText({ before, after, repeated }) {
  const written = (/** @type {string} */ text) => {
    let place = 0;
    return text.replace(/[^|]/g, (symbol) => (place++ === repeated ? `(${symbol})*` : symbol));
  };
  return JSON.stringify(`${written(before)} -> ${written(after)}`);
}

/** @type {(design: Design) => string} */
export function scriptOf(design) {
  const [left, right] = [design.left, rightRules(design)].map((rules) => `[${rules.map(ruleText).join(", ")}]`);
  const rules = design.sharing === "same" ? [left] : [`left = ${left}`, `right = ${right}`];
  const lines = [...rules, `directions = ${JSON.stringify(design.directions)}`].map((line) => `  ${line},\n`);
  return `our_game = grid_game(\n${lines.join("")})\nour_game(${JSON.stringify(design.board)})`;
}

/** @type {(rule: Rule) => HTMLElement} */
export function diagram({ before, after, repeated }) {
  const side = (/** @type {string} */ text) => {
    const board = plainBoard(null, pictureOf(null, text));
    const svg = drawing(board, text);
    svg.style.setProperty("--across", `${board.size[0]}`);
    return svg;
  };
  const note =
    repeated >= 0 && make("small", {}, `Square ${repeated + 1} may come any number of times, or not at all.`);
  return make(
    "div",
    "diagram",
    side(before),
    make("span", { role: "img", ariaLabel: "becomes" }, "→"),
    side(after),
    note,
  );
}

/** @type {(design: Design) => Child[]} The rules, for someone who is about to play. */
export function rulesOf(design) {
  const how = DIRECTIONS.find(([name]) => name === design.directions)?.[1];
  /** @type {[string, Rule[]][]} */
  const sides =
    design.sharing === "same"
      ? [["Both players", design.left]]
      : [
          ["Left (blue)", design.left],
          ["Right (red)", rightRules(design)],
        ];
  return [
    say(`Find one of your first pictures on the board, and change it into the second. The pictures count ${how}.`),
    ...sides.flatMap(([who, rules]) => [make("b", {}, who), ...rules.map(diagram)]),
  ];
}
