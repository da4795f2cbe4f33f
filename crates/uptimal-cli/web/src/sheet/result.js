// One statement's result, with what can be done with it.

import { ask, sentence } from "../api.js";
import { button, download, fileName, link, make, notify, prose, row } from "../dom.js";
import { begin, nameOf } from "../play.js";
import { address } from "../routes.js";
import { block, figure } from "../typeset.js";

/**
 * @typedef {object} Result
 * @property {true} ok
 * @property {string} [defines]
 * @property {Block[]} blocks
 * @property {boolean} was_shortened
 * @property {string | null} svg
 * @property {string[]} exports
 * @property {string} [script] One that stands alone and gives this result, if it is a game.
 * @property {boolean} [is_for_points]
 */
/**
 * @typedef {{statement?: {index: number, line: number, text: string, uses: string[]}, warnings?: string[]} & (Result |
 *   Failure)} Answer
 */

/** @type {Record<string, string[]>} Each format's name, and the ending of its files. */
const FORMATS = {
  text: ["Text", ".txt"],
  latex: ["LaTeX", ".tex"],
  csv: ["CSV", ".csv"],
  svg: ["SVG", ".svg"],
  tikz: ["TikZ", "-figure.tex"],
};

/** @type {(cells: string[], statement: {index: number, text: string}, format: string) => Promise<void>} */
async function save(cells, { index, text }, format) {
  const answer = await ask({ job: "cell", cells, only: [index, format] });
  if (answer.ok) download(fileName(text) + FORMATS[format][1], `${answer.text.trimEnd()}\n`);
  else notify(sentence(answer));
}

/** @type {(result: Result, statement: {index: number, text: string}, cells: string[]) => Child[]} */
function shown({ defines, blocks, was_shortened, svg, exports, script, is_for_points }, statement, cells) {
  if (defines) return [make("p", "muted", make("code", {}, defines), " is defined.")];
  const files = exports.map((format) => button(FORMATS[format][0], () => save(cells, statement, format), "quiet"));
  const uses = script
    ? [
        button("Play", () => begin(nameOf(script), { expression: script }), "quiet"),
        !is_for_points && link("Explore", address("explore", script), "button quiet"),
      ]
    : [];
  return [
    ...blocks.map(block),
    was_shortened && make("p", "muted", "This is shortened. A saved file has all of it."),
    svg && figure(svg),
    make("div", "actions", row(make("span", "muted", "Save as"), ...files), uses.length > 0 && row(...uses)),
  ];
}

/**
 * @type {(failure: Failure, cells: string[], goTo: (cell: number, line: number, column?: number) => void) => Child[]}
 */
function complaint(failure, cells, goTo) {
  const { line, column = 1 } = failure;
  const cell = failure.cell ?? cells.length - 1;
  const words = make("p", "error", ...prose(sentence(failure)));
  if (!line || failure.cell === null) return [words];
  const letters = [...(cells[cell].split("\n")[line - 1] ?? "")];
  const quoted = make(
    "pre",
    {},
    letters
      .slice(0, column - 1)
      .slice(-80)
      .join(""),
    make("mark", {}, letters[column - 1] ?? " "),
    letters.slice(column, column + 80).join(""),
  );
  const place = `${cell === cells.length - 1 ? "Line" : `Cell ${cell + 1}, line`} ${line}, column ${column}`;
  return [words, quoted, row(button(place, () => goTo(cell, line, column), "quiet"))];
}

/** @type {(blocks: Block[]) => HTMLElement} What a statement has proved, though it has not finished. */
const soFar = (blocks) => make("div", "so-far", ...blocks.map(block));

/** @type {(blocks: Block[]) => HTMLElement} The same while it is running, in the place where its result will be. */
export const interim = (blocks) => make("div", "result", make("span", "number"), soFar(blocks));

/**
 * @param {Answer} answer
 * @param {string[]} cells As they were when it was asked for.
 * @param {(cell: number, line: number, column?: number) => void} goTo
 * @returns {HTMLElement}
 */
export function result(answer, cells, goTo) {
  const { statement, warnings = [] } = answer;
  const body =
    answer.ok && statement ? shown(answer, statement, cells) : complaint(/** @type {Failure} */ (answer), cells, goTo);
  const proved = !answer.ok && answer.so_far && soFar(answer.so_far);
  const notes = warnings.map((warning) => make("p", "warning", "Warning: ", ...prose(warning)));
  const number = make("span", { className: "number", title: statement?.text ?? "" }, statement && `${statement.line}`);
  return make("div", answer.ok ? "result" : "result failed", number, make("div", {}, proved, ...body, ...notes));
}
