// The worksheet.

import { make, select } from "./dom.js";
import { Sheet } from "./sheet.js";
import { replaceSource, save, state } from "./state.js";

const EXAMPLES = [
  ["Who wins a sum", "describe(domineering(3, 3) + nim(5, 2, 4) + {2|0})"],
  ["Why a Nim move wins", "nim(5, 2, 4)\nexplain(nim(5, 2, 4))"],
  ["Two thermographs and their sum", "g = {4|1}\nh = {3|1||0}\nthermographs(g, h, g + h)"],
  ["The values born by day 2", "partial_order(born_by(2))"],
  ["Do outcomes add?", "census(born_by(2), outcome)"],
  ["An octal game", "period(kayles)\ndraw(nim_values(grundys_game, 100000))"],
  ["Misère Kayles", "draw(genus_table(kayles, 12))\nquotient(kayles).order"],
  [
    "A game of your own",
    "squares = ruleset(n -> [n - k * k for k in 1..n if k * k <= n])\nplot([nim_value(squares(n)) for n in 0..60])",
  ],
  ["What AND looks like", "cloud([[a, b, bit_and(a, b)] for a in 0..63 for b in 0..63])"],
  ["Every function", "help"],
];

/** @type {import("./main.js").Page} */
export function worksheet(catalogue) {
  const chooser = select([], () => {
    replaceSource(chooser.value);
    save();
    open();
    sheet.run();
  });
  chooser.ariaLabel = "Examples and earlier work";
  const sheet = new Sheet(
    catalogue,
    (source) => {
      Object.assign(state, { source, has_run: false });
      save();
    },
    chooser,
  );
  sheet.onrun = (has_run) => {
    state.has_run = has_run;
    save();
  };

  function open() {
    /** @type {(label: string, entries: string[][]) => HTMLElement} */
    const group = (label, entries) =>
      make(
        "optgroup",
        { label },
        ...entries.map(([text, value]) => make("option", { value }, text)),
      );
    const own = state.earlier.filter(
      (source) => !EXAMPLES.some((example) => example[1] === source),
    );
    chooser.replaceChildren(
      make("option", { selected: true, disabled: true }, "Examples and earlier work"),
      group("Examples", EXAMPLES),
      group(
        "Your earlier work",
        own.map((source) => [`${source}`.trim().slice(0, 36), source]),
      ),
    );
    sheet.show(state.source);
  }

  open();
  if (state.has_run) sheet.run();
  return sheet.element;
}
