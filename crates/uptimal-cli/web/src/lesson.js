// A lesson on Nim, from one pile to the shape of all the losing positions.

import { cloud } from "./cloud.js";
import { button, counted, counter, labelled, make, row } from "./dom.js";
import { save, state } from "./state.js";
import { Table } from "./table.js";

/** @type {(text: string) => HTMLElement} */
const say = (text) => make("p", {}, text);
/** @type {(question: string, ...answer: string[]) => HTMLElement} */
const puzzle = (question, ...answer) =>
  make("details", {}, make("summary", {}, question), ...answer.map(say));

/** @type {(sizes: number[], onchange?: (sizes: number[]) => void) => HTMLElement} A game against the computer. */
function practice(sizes, onchange = () => {}) {
  const game = { expression: "", misere: false, right_first: false, computer: "Right", moves: [] };
  /** @type {Table} */
  const table = new Table(game, () => {
    const name = table.view?.parts[0].name;
    if (name) onchange([...name.matchAll(/\d+/g)].map(Number));
  });
  const piles = sizes.map((size) => counter(size, 0, 15, start));
  function start() {
    game.expression = `nim(${piles.map(counted).join(", ")})`;
    table.restart();
  }
  start();
  return make(
    "div",
    {},
    row(...piles.map((pile, place) => labelled(`Pile ${place + 1}`, pile))),
    table.element,
  );
}

/** @type {(sizes: number[]) => HTMLElement[]} The piles in binary, with the odd columns shaded. */
function columns(sizes) {
  const powers = [8, 4, 2, 1];
  const total = sizes.reduce((a, b) => a ^ b);
  /** @type {(head: string, cell: (power: number) => string) => HTMLElement} */
  const line = (head, cell) =>
    make(
      "tr",
      {},
      make("th", {}, head),
      ...powers.map((power) => make("td", { className: total & power ? "odd" : "" }, cell(power))),
    );
  const table = make(
    "table",
    { className: "columns" },
    make(
      "thead",
      {},
      line("Bundles of", (power) => `${power}`),
    ),
    make(
      "tbody",
      {},
      ...sizes.map((size) => line(`Pile of ${size}`, (power) => (size & power ? "1" : "0"))),
    ),
    make(
      "tfoot",
      {},
      line("Count", (power) => (total & power ? "odd" : "even")),
    ),
  );
  const cures = [...new Set(sizes)]
    .filter((size) => (size ^ total) < size)
    .map((size) => `${size} to ${size ^ total}`);
  return [
    table,
    say(
      total
        ? `Some column is odd. To make them all even, cut ${cures.join(", or ")}.`
        : "Every column is even, so the player to move loses.",
    ),
  ];
}

/** @type {[string, () => HTMLElement[]][]} */
const STEPS = [
  [
    "One pile",
    () => [
      say(
        "Two players take turns. In a turn you take as many counters as you like from one pile, but at least one. Whoever takes the last counter wins.",
      ),
      say("Click a counter to take it, with all those above it."),
      practice([7]),
      puzzle(
        "Can the first player always win?",
        "Yes, by taking the whole pile. The only lost position is the empty table.",
      ),
    ],
  ],
  [
    "Two piles",
    () => [
      say(
        "Now taking a whole pile is a blunder, since your opponent takes the other. Find a position that you would like to hand over.",
      ),
      practice([4, 7]),
      puzzle(
        "Which positions are lost for the player to move?",
        "Two equal piles. Whatever is taken from one, the opponent takes from the other, and so always has a reply. If the piles differ, make them equal.",
      ),
    ],
  ],
  [
    "Three piles",
    () => [
      say(
        "Copying no longer works by itself. Try to beat the computer from 1, 2, 3, and then from 1, 2, 5 and from 3, 4, 5.",
      ),
      practice([1, 2, 3]),
      puzzle(
        "Why is 1, 2, 3 lost?",
        "After each of the six moves, the opponent can leave two equal piles. So from 1, 2, 5 you win by leaving 1, 2, 3.",
        "Other lost positions are 1, 4, 5 and 2, 4, 6, but also 3, 5, 6. What do they have in common?",
      ),
    ],
  ],
  [
    "The binary rule",
    () => {
      const shown = make("div", { ariaLive: "polite" });
      return [
        say(
          "Split each pile into bundles of 1, 2, 4, 8 and so on, with no size used twice. Call a position balanced if each size of bundle turns up an even number of times. The balanced positions are exactly the lost ones.",
        ),
        shown,
        practice([5, 2, 4], (sizes) => shown.replaceChildren(...columns(sizes))),
        puzzle(
          "Why does it work?",
          "A move changes one pile, so it changes some column by one bundle. From a balanced position, then, every move leaves an unbalanced one.",
          "From an unbalanced position, pick a pile that has the largest bundle with an odd count. Remove that bundle, and add or remove smaller ones to make their counts even. All the smaller ones together are less than the one removed, so the pile shrinks, and the move is legal.",
          "So one player can always hand over a balanced position. The empty table is balanced, and that player is the one who reaches it.",
        ),
      ];
    },
  ],
  [
    "The losing positions",
    () => [
      say(
        "Each lost position of three piles is a point in space. Drag the cloud to turn it, or use the arrow keys.",
      ),
      cloud(),
      puzzle(
        "Why is it made of four copies of itself?",
        "Look at the largest bundle. Either no pile has it or exactly two do, which makes four cases. In each, what is left must be a smaller balanced position. The shape is the Sierpinski tetrahedron.",
      ),
    ],
  ],
];

/** @type {import("./main.js").Page} */
export function lesson() {
  const body = make("div");
  const buttons = STEPS.map(([title], step) => button(`${step + 1}. ${title}`, () => open(step)));
  /** @type {(step: number) => void} */
  function open(step) {
    state.step = step;
    save();
    buttons.forEach((other, place) => (other.ariaCurrent = `${place === step}`));
    body.replaceChildren(make("h2", {}, STEPS[step][0]), ...STEPS[step][1]());
  }
  open(STEPS[state.step] ? state.step : 0);
  return make("div", {}, row(...buttons), body);
}
