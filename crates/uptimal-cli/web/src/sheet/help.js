// Help beside the worksheet: every function, found by any word of its name or its description.

import { button, fill, link, make, prose, say, signButton } from "../dom.js";
import { address } from "../routes.js";

/** @type {(functions: Builtin[], query: string) => Builtin[]} Those that have the words in their names come first. */
function matching(functions, query) {
  const words = query
    .toLowerCase()
    .split(/[\s_]+/)
    .filter(Boolean);
  const has = (/** @type {string} */ text) => words.every((word) => text.toLowerCase().includes(word));
  const rank = (/** @type {Builtin} */ { name }) => (has(name) ? name.length : 1000);
  return functions
    .filter(({ name, summary, topic }) => has(`${name} ${summary} ${topic}`))
    .sort((a, b) => rank(a) - rank(b));
}

/** @type {(functions: Builtin[], ontry: (expression: string) => void, onclose: () => void) => HTMLElement} */
export function help(functions, ontry, onclose) {
  const search = make("input", {
    type: "search",
    placeholder: "Search, as for “temperature”",
    ariaLabel: "Search the functions",
  });
  const found = make("div");
  /** @type {(builtin: Builtin) => HTMLElement} */
  const entry = ({ signature, summary, examples }) =>
    make(
      "div",
      "function",
      make("code", "signature", signature),
      say(...prose(summary)),
      ...examples.map(([expression]) =>
        Object.assign(
          button(expression, () => ontry(expression), "example"),
          { title: "Run this in a new cell" },
        ),
      ),
    );
  /** @type {(topic: string) => HTMLElement} */
  function folded(topic) {
    const element = make("details", {}, make("summary", {}, topic));
    element.addEventListener(
      "toggle",
      () => element.append(...functions.filter((one) => one.topic === topic).map(entry)),
      { once: true },
    );
    return element;
  }
  const basics = () => [
    say(
      ...prose(
        "Type a game to see its value: `{2|0}`, `nim(5, 2, 4)`, `domineering(4, 4)`, or a sum of them with `+`. `describe(G)` says who wins, by how much, and where to move.",
      ),
    ),
    say(
      ...prose(
        "`g = ...` gives a name, which the cells below can use. Ctrl+Enter runs a cell, Shift+Enter goes on to the next, and Tab completes a name.",
      ),
    ),
    say(
      link("Take the tour", address("manual", "tour")),
      ", or read about ",
      link("the language", address("manual", "language")),
      ".",
    ),
    ...[...new Set(functions.map(({ topic }) => topic))].map(folded),
  ];
  function show() {
    const matches = matching(functions, search.value);
    const count = make(
      "p",
      { className: "muted", role: "status" },
      `${matches.length} found. Choose an example to run it.`,
    );
    fill(found, ...(search.value.trim() ? [count, ...matches.slice(0, 40).map(entry)] : basics()));
  }
  search.oninput = show;
  show();
  const head = make("div", "head", make("h2", {}, "Help"), signButton("×", "Close the help", onclose));
  return make("section", { className: "help", ariaLabel: "Help", hidden: true }, head, search, found);
}
