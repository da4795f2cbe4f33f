// A position's tree of boards. Each opens by its best options, and the others wait behind a button.

import { ask, sentence } from "./api.js";
import { miniature } from "./boards/board.js";
import { button, counted, fill, labelled, make, prose, row, say, select } from "./dom.js";
import { begin, nameOf, positionForm } from "./play.js";
import { address, go } from "./routes.js";
import { inline } from "./typeset.js";

/** @typedef {{parts: Part[], value: Piece[], outcome: string}} Position */
/** @typedef {Position & {label: string, place: number, standing: string, wins: boolean}} Choice */
/** @typedef {[boolean, number][]} Path */

const EXAMPLES = [
  "domineering(3, 4)",
  'toads_and_frogs("tt.ff")',
  'clobber("xox|oxo")',
  'hackenbush("lrlr")',
  "nim(1, 2, 4)",
  "{3|1||0}",
];
/** @type {Side[]} */
const SIDES = ["Left", "Right"];
/** @type {Record<string, string>} */
const STANDINGS = { equal: "no better than another", dominated: "dominated" };

/**
 * @param {Position & Partial<Choice>} position
 * @param {Side | undefined} by Whose move led here.
 * @param {(path: Path) => Promise<any>} fetch
 * @param {Path} path
 * @returns {{element: HTMLElement, open: (known?: any) => Promise<void>}}
 */
function node({ parts, value, outcome, label, standing = "best", wins }, by, fetch, path) {
  const below = make("ul", { hidden: true });
  const remark = [wins && "wins", STANDINGS[standing]].filter(Boolean).join(", ");
  const card = button(
    by && make("span", "move", make("b", {}, `${by}: `), label),
    () => (below.hidden ? open() : show(false)),
    `node ${standing}`,
  );
  card.append(
    miniature(parts),
    make("span", "worth", inline(value)),
    make("small", wins ? "wins" : "", by ? remark : outcome),
  );
  card.title = outcome;
  /** @param {boolean} is_open */
  function show(is_open) {
    below.hidden = !is_open;
    card.ariaExpanded = `${is_open}`;
  }
  /** @type {(side: Side, moves: {options: Choice[], count: number}) => HTMLElement[]} */
  function branches(side, { options, count }) {
    const child = (/** @type {Choice} */ option) =>
      node(option, side, fetch, [...path, [side === "Left", option.place]]).element;
    const best = options.filter((option) => option.standing === "best");
    const others = options.slice(best.length);
    const unseen =
      count > options.length
        ? [make("li", side.toLowerCase(), make("span", "leaf", `${count - options.length} more are not drawn`))]
        : [];
    /** @type {() => void} */
    const expand = () => (rest.replaceWith(...others.map(child), ...unseen), card.focus({ preventScroll: true }));
    const rest = make(
      "li",
      side.toLowerCase(),
      button(`${counted(others.length, "other move")} for ${side}`, expand, "leaf"),
    );
    const all = [...best.map(child), ...(others.length > 0 ? [rest] : unseen)];
    // Left's moves go down to the left, as in the books, with the best nearest the middle.
    return side === "Left" ? all.reverse() : all;
  }
  /** @param {any} [known] */
  async function open(known) {
    show(true);
    if (below.dataset.is_loaded) return;
    fill(below, make("li", {}, make("span", "leaf", "Working…")));
    const answer = known ?? (await fetch(path));
    if (!answer) return;
    if (answer.ok) below.dataset.is_loaded = "true";
    const all = answer.ok ? SIDES.flatMap((side) => branches(side, answer[side])) : [];
    fill(
      below,
      ...all,
      all.length === 0 &&
        make("li", {}, make("span", "leaf", ...prose(answer.ok ? "Nobody can move" : sentence(answer)))),
    );
    card.scrollIntoView({ block: "nearest", inline: "center" });
  }
  show(false);
  return { element: make("li", by?.toLowerCase() ?? "", card, below), open };
}

/** @type {Opener} */
export function explorer({ path: [expression = EXAMPLES[0]], signal }) {
  const stopping = new AbortController();
  signal.addEventListener("abort", () => stopping.abort());
  /** @type {(path: Path) => Promise<any>} */
  const fetch = (path) => ask({ job: "explore", expression, path }, stopping.signal);
  const tree = make("div", { className: "tree", tabIndex: 0, role: "group", ariaLabel: "The tree" });
  const stop = () => (stopping.abort(), fill(tree, say("Stopped.")));
  fill(tree, row("Working out the values…", button("Stop", stop)));
  fetch([]).then((answer) => {
    if (!answer) return;
    if (!answer.ok) return fill(tree, make("p", "error", ...prose(sentence(answer))));
    const root = node(answer, undefined, fetch, []);
    fill(tree, make("ul", {}, root.element));
    root.open(answer);
  });
  const lead =
    "Under each board is its value. A board opens to show each player's best moves: those that no other move beats in every sum.";
  return {
    title: "Explorer",
    element: make(
      "div",
      "explorer",
      make(
        "div",
        "broad",
        make("h1", {}, "Explorer"),
        make("p", "lead", lead),
        positionForm(expression, (typed) => go(address("explore", typed))),
        row(
          labelled(
            "Examples",
            select(
              [["", "Choose one"], ...EXAMPLES.map((example) => [example])],
              expression,
              (example) => example && go(address("explore", example)),
            ),
          ),
          button("Play this position", () => begin(nameOf(expression), { expression })),
        ),
      ),
      tree,
    ),
  };
}
