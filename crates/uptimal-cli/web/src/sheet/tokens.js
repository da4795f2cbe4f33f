// The words of a script, as far as colouring and completing it need them. Only the engine decides what it means.

export const KEYWORDS = ["if", "then", "else", "for", "in", "and", "or", "not", "where", "remember", "import"];

const TOKEN =
  /(?<comment>#.*)|(?<string>"(?:[^"\\\n]|\\.)*"?)|(?<name>[\p{L}_][\p{L}\d_]*)|(?<number>\d+)|(?<space>\s+)|(?<sign>[^])/gu;

/** @typedef {{kind: string, text: string, start: number}} Token */

/** @type {(source: string) => Token[]} */
export const tokens = (source) =>
  [...source.matchAll(TOKEN)].map(({ 0: text, groups = {}, index: start }) => {
    const kind = Object.keys(groups).find((name) => groups[name] !== undefined) ?? "";
    return { kind: KEYWORDS.includes(text) ? "keyword" : kind, text, start };
  });

/** @type {(source: string) => string[]} Every name that it may define, and perhaps a few that it does not. */
export const definedIn = (source) =>
  [
    ...source.matchAll(
      /(?:^|[;\n])\s*(?:remember\s+)?([\p{L}_][\p{L}\d_]*)(?=\s*(?:\([\p{L}\d_\s,()[\]]*\)\s*)?=(?!=))/gu,
    ),
  ].map((found) => found[1]);
