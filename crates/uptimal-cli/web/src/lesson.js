// A lesson on Nim, from one pile to the questions that a class asks next. A step's state is kept in the browser, and
// with the tab's history too, so that Back finds one's own game after a link has brought another.

import { evaluate, sentence } from "./api.js";
import { cloud } from "./cloud.js";
import { button, fill, link, make, row, say, select, upTo } from "./dom.js";
import { numbers } from "./editors/numbers.js";
import { STEPS } from "./lesson/steps.js";
import { prefer, preferences } from "./preferences.js";
import { address, go, settle } from "./routes.js";
import { gameOf, shaped } from "./shape.js";
import { Table } from "./table.js";
import { columns } from "./table/columns.js";
import { frame } from "./table/frame.js";
import { block } from "./typeset.js";

/** @typedef {import("./lesson/steps.js").Step} Step */
/** @typedef {{stage: HTMLElement, tools: Child[], aids: Child[], answer?: Child, state: object}} Activity */

const STRIP_LENGTH = 13;

/** @type {(step: Step, signal: AbortSignal) => HTMLElement} What the engine finds for each size of pile. */
function strip({ game = "", strip: [heading, expression] = ["", ""] }, signal) {
  const element = make("div");
  const definitions = game.split("\n").slice(0, -1).join("\n");
  evaluate([definitions, `[${expression} for n in 1..${STRIP_LENGTH}]`], signal).then((answer) => {
    if (!answer) return;
    const rows = [
      ["Pile of", ...upTo(STRIP_LENGTH).map((size) => size + 1)],
      [heading, ...(answer.value ?? [])],
    ];
    fill(
      element,
      answer.ok ? block({ table: rows.map((cells) => cells.map((cell) => [`${cell}`])), more: 0 }) : sentence(answer),
    );
  });
  return element;
}

/** @type {(step: Step, given: any, signal: AbortSignal, keep: () => void) => Activity} */
function practice(step, given, signal, keep) {
  const { starts = [], most = 15, misere = false } = step;
  const state = { piles: shaped(starts[0], given?.piles), game: gameOf(given?.game) };
  const table = new Table(state.game, signal, keep);
  const [binary, piles] = [make("div", { ariaLive: "polite" }), make("div")];
  const limits = { bounds: [0, most], lengths: step.lengths ?? [starts[0].length, starts[0].length] };
  /** @type {(sizes: number[], changes?: Partial<Game>) => void} */
  function start(sizes, changes = { moves: [], undone: [], variants: [] }) {
    state.piles = sizes;
    Object.assign(state.game, changes, { expression: `${step.game}(${sizes.join(", ")})`, misere });
    table.update();
  }
  const showPiles = () =>
    fill(
      piles,
      numbers("Pile", state.piles, limits, (sizes) => (start(sizes), keep())),
    );
  // Until the secret is out, "Why?" must not give it away.
  table.has_values = Boolean(step.has_columns);
  table.onview = ({ parts: [{ picture }] }) => {
    if (step.has_columns && picture?.kind === "heaps") fill(binary, ...columns(picture.heaps.map(Number)));
  };
  start(state.piles, {});
  showPiles();
  const presets = starts.map((sizes) => button(sizes.join(", "), () => (start(sizes), showPiles(), keep())));
  const players = select(
    [
      ["Right", "I start"],
      ["second", "The computer starts"],
      ["", "Two people play"],
    ],
    state.game.right_first ? "second" : state.game.computer,
    (who) => {
      Object.assign(state.game, { computer: who && "Right", right_first: who === "second" });
      start(state.piles);
      keep();
    },
  );
  players.ariaLabel = "Who plays";
  const { hint, undo, restart } = table.buttons;
  return {
    stage: table.element,
    tools: [hint, undo, restart],
    aids: [
      binary,
      starts.length > 1 && row("Try:", ...presets),
      make("details", {}, make("summary", {}, "Choose your own piles"), make("div", "fields", piles, row(players))),
    ],
    answer: step.strip && strip(step, signal),
    state,
  };
}

/** @type {Opener} */
export function lesson({ path: [number], signal }) {
  const wanted = number ? Number(number) - 1 : preferences.step;
  const place = STEPS[wanted] ? wanted : 0;
  const [step, here, given] = [STEPS[place], address("lesson", place + 1), history.state ?? preferences.lessons[place]];
  const keep = () => {
    prefer({ lessons: STEPS.map((_, other) => (other === place ? activity.state : preferences.lessons[other])) });
    if (!signal.aborted) settle(here, activity.state);
  };
  /** @type {Activity} */
  const activity = step.game ? practice(step, given, signal, keep) : cloud(given, signal, keep);
  prefer({ step: place });
  keep();
  const steps = select(
    STEPS.map(({ title }, other) => [`${other + 1}`, `${other + 1}. ${title}`]),
    `${place + 1}`,
    (other) => go(address("lesson", other)),
  );
  steps.ariaLabel = "Step";
  const [question, ...answer] = step.puzzle;
  const text = [
    ...step.text.map((words) => say(words)),
    ...activity.aids,
    make("details", "puzzle", make("summary", {}, question), ...answer.map((words) => say(words)), activity.answer),
  ];
  const next =
    place + 1 < STEPS.length
      ? link("Next", address("lesson", place + 2), "button primary")
      : link("More games", address("games"), "button primary");
  const ways = make("div", "row steps", place > 0 && link("Previous", address("lesson", place), "button"), steps, next);
  return {
    title: step.title,
    fills: true,
    element: frame("lesson", {
      title: make("h1", {}, step.title),
      text,
      stage: activity.stage,
      tools: [activity.tools.length > 0 && row(...activity.tools), ways],
    }),
    shared: () => ({ page: "lesson", step: place, state: activity.state }),
  };
}
