// Playing any position.

import { button, checkbox, labelled, make, row, select } from "./dom.js";
import { editor } from "./editor.js";
import { save, state } from "./state.js";
import { Table } from "./table.js";

const EXAMPLES = [
  ["nim(3, 4, 5)", "Nim"],
  ["kayles(11)", "Kayles"],
  ["wythoff(7, 10)", "Wythoff's game"],
  ["domineering(4, 4)", "Domineering"],
  ["clobber(3, 4)", "Clobber"],
  ['amazons("x...|....|...o")', "Amazons"],
  ['toads_and_frogs("ttt..fff")', "Toads and Frogs"],
  ["snort(grid(2, 4))", "Snort"],
  ['hackenbush(blue = "0-1, 2-4, 5-6", red = "1-2, 0-5", green = "2-3")', "Hackenbush"],
  ["domineering(3, 3) + nim(2, 3) + {1|-1}", "A sum of three games"],
];

/** @type {import("./main.js").Page} */
export function play(catalogue) {
  const { game } = state;
  const table = new Table(game, save);
  const position = make("input", {
    className: "code",
    ariaLabel: "Position",
    value: game.expression,
    spellcheck: false,
  });
  const misere = checkbox(() => start(position.value));
  const first = select([["Left"], ["Right"]], () => start(position.value));
  const computer = select([["Right"], ["Left"], ["", "neither side"]], () => {
    game.computer = computer.value;
    table.update();
  });
  const examples = select(
    [["", "Examples"], ...EXAMPLES],
    () => examples.value && start(examples.value),
  );

  /** @type {(expression: string) => void} */
  function start(expression) {
    position.value = expression;
    Object.assign(game, {
      expression,
      misere: misere.checked,
      right_first: first.value === "Right",
    });
    table.restart();
  }

  examples.ariaLabel = "Examples";
  position.onkeydown = (event) => void (event.key === "Enter" && start(position.value));
  misere.checked = game.misere;
  first.value = game.right_first ? "Right" : "Left";
  computer.value = game.computer;
  table.update();
  const boards = editor(catalogue.grids, start, (part) => start(`${position.value} + ${part}`));
  return make(
    "div",
    {},
    row(
      position,
      button("Start", () => start(position.value), "primary"),
      examples,
    ),
    row(
      labelled("The computer plays", computer),
      labelled("First move:", first),
      labelled("Misère (the last move loses)", misere),
    ),
    make("details", {}, make("summary", {}, "Board editor"), boards),
    table.element,
  );
}
