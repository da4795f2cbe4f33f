// The words of a script, as far as colouring and completing it need them. Only the engine decides what it means.

export const KEYWORDS = ["if", "then", "else", "for", "in", "and", "or", "not", "where", "remember", "import"];

const TOKEN =
  /(?<comment>#.*)|(?<string>"(?:[^"\\\n]|\\.)*"?)|(?<name>[\p{Alphabetic}_][\p{Alphabetic}\d_]*)|(?<number>\d+)|(?<space>\s+)|(?<sign>[^])/gu;

/** @typedef {{kind: string, text: string, start: number}} Token */

/** @type {(source: string) => Token[]} */
export const tokens = (source) =>
  [...source.matchAll(TOKEN)].map(({ 0: text, groups = {}, index: start }) => {
    const kind = Object.keys(groups).find((name) => groups[name] !== undefined) ?? "";
    return { kind: KEYWORDS.includes(text) ? "keyword" : kind, text, start };
  });

/** A name at the start of a statement, and then perhaps its parameters, and `=`. */
const HEAD = /(?:^|[;\n])\s*(?:remember\s+)?([\p{Alphabetic}_][\p{Alphabetic}\d_]*)(?=\s*(?:\([^=]*\)\s*)?=(?!=))/gu;

/** @type {(source: string) => string[]} Every name that it may define, and perhaps a few that it does not. */
export function definedIn(source) {
  const code = tokens(source).filter(({ kind }) => kind !== "comment");
  return [
    ...code
      .map(({ text }) => text)
      .join("")
      .matchAll(HEAD),
  ].map((found) => found[1]);
}
