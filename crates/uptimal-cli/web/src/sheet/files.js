// Worksheets as `.upt` files, which are plain scripts that `uptimal run` takes too.

import { tokens } from "./tokens.js";

const FORMAT = 1;
const HEADING = /^# Uptimal worksheet, format (\d+)\n/;
/** The line that starts each cell. */
const MARK = "# %%";
const MOST_BYTES = 2 << 20;

/** @type {(cells: string[]) => string} */
export const fileOf = (cells) =>
  `# Uptimal worksheet, format ${FORMAT}\n${cells.map((cell) => `\n${MARK}\n${cell}\n`).join("")}`;

/**
 * A script that has no marks is split at blank lines that surely end a statement.
 * @type {(source: string) => string[]}
 */
function atBlankLines(source) {
  const all = tokens(source);
  const isCode = (/** @type {{kind: string}} */ { kind }) => kind !== "space" && kind !== "comment";
  const cuts = [0];
  let [depth, is_ended] = [0, false];
  all.forEach((token, place) => {
    if (isCode(token)) {
      depth += Number("([{".includes(token.text)) - Number(")]}".includes(token.text));
      is_ended = ["name", "number", "string"].includes(token.kind) || ")]}".includes(token.text);
    } else if (depth === 0 && is_ended && /^\s*\n\s*\n$/.test(token.text)) {
      const next = all.find((other, later) => later > place && isCode(other));
      const starts =
        next?.text === "remember" ||
        ["name", "number"].includes(next?.kind ?? "") ||
        next?.text === "{" ||
        next?.text === "[";
      if (!next || !starts || source[next.start - 1] !== "\n") return;
      cuts.push(token.start + token.text.length);
      is_ended = false;
    }
  });
  return cuts.map((cut, place) => source.slice(cut, cuts[place + 1]).trimEnd());
}

/** @type {(source: string) => string[]} */
export function splitCells(source) {
  const text = source.replace(/\r\n?/g, "\n");
  if (Number(text.match(HEADING)?.[1]) > FORMAT) throw new Error("it is from a later version of Uptimal");
  const [before, ...cells] = text.replace(HEADING, "").split(new RegExp(`^${MARK}[ \\t]*(?:\\n|$)`, "m"));
  if (cells.length === 0) return atBlankLines(before);
  return [...(before.trim() ? [before] : []), ...cells].map((cell) => cell.replace(/\n+$/, ""));
}

/** @type {(file: File) => Promise<string[]>} */
export async function cellsOf(file) {
  if (file.size > MOST_BYTES) throw new Error(`it is too large: the limit is ${MOST_BYTES >> 20} MiB`);
  // Unlike `file.text()`, a FileReader also knows the UTF-16 that Windows saves.
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsText(file);
  });
  if (reader.error) throw reader.error;
  const text = `${reader.result}`;
  if (text.includes("\0") || text.includes("\ufffd")) throw new Error("it is not text in UTF-8: save it as that");
  return splitCells(text);
}
