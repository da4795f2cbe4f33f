// The page on which any position is played, with its rules beside it.

import { ask, sentence } from "./api.js";
import { hueOf } from "./boards/looks.js";
import { button, checkbox, dialog, fill, labelled, link, make, notify, prose, row, say, select } from "./dom.js";
import { rulesOf } from "./editors/design.js";
import { editorFor } from "./editors/reopen.js";
import { address, addressOf, go, keep, saver } from "./routes.js";
import { gameOf } from "./shape.js";
import { Work, reopen } from "./state.js";
import { Table } from "./table.js";
import { frame } from "./table/frame.js";

/** @type {(name: string, game: Partial<Game>) => Promise<void>} Saves a new game beside the others, and opens it. */
export async function begin(name, game) {
  go(await keep("game", name, gameOf(game)));
}

/** @type {(expression: string) => string} The last line, which is the position if others define its rules. */
export const nameOf = (expression) => expression.trim().split("\n").at(-1)?.slice(0, 60) ?? "";

/**
 * A box for a position in the language. Only one that can be played is passed on, so a typo costs nothing.
 * @type {(expression: string, onstart: (expression: string) => void) => HTMLElement}
 */
export function positionForm(expression, onstart) {
  const rows = Math.min(expression.split("\n").length + Number(expression.length > 30), 8);
  const box = make("textarea", {
    value: expression,
    rows,
    spellcheck: false,
    autocapitalize: "off",
    ariaLabel: "Position",
  });
  const complaint = make("p", { className: "error", role: "status" });
  async function start() {
    const answer = await ask({ job: "turn", expression: box.value, seconds: 10 });
    fill(complaint, ...prose(answer.ok ? "" : sentence(answer)));
    if (answer.ok && box.isConnected) onstart(box.value);
  }
  box.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    start();
  };
  return make("div", {}, make("div", "position", box, button("Start", start, "primary")), complaint);
}

/**
 * Makes changes that need a new game. The old one is kept.
 * @type {(work: Work<Game>, name: string, changes: Partial<Game>) => Promise<void>}
 */
async function anew({ record, content: game }, name, changes) {
  const [old, is_begun] = [addressOf(record), game.moves.length > 0];
  // The drawn rules of an invented game no longer describe a script that has been changed.
  const design = (changes.expression ?? game.expression) === game.expression ? game.design : undefined;
  await begin(name, { ...game, moves: [], undone: [], variants: [], design, ...changes });
  if (is_begun) notify("The game that you were playing is kept.", { action: ["Go back to it", () => go(old)] });
}

/** @type {(work: Work<Game>, table: Table, save: () => void) => void} */
function settings(work, table, save) {
  const game = work.content;
  /** @type {(changes: Partial<Game>) => void} These leave the position as it is. */
  function change(changes) {
    Object.assign(game, changes, { undone: [] });
    save();
    table.update();
  }
  const [left, right] = ["Left", "Right"].map((side) => `${side} (${hueOf(table.view?.parts ?? [], side)})`);
  const opponents = [
    ["Right", `I am ${left}, against the computer`],
    ["Left", `I am ${right}, against the computer`],
    ["", "Two people play"],
  ];
  const firsts = [
    ["Left", left],
    ["Right", right],
  ];
  /** @type {(side: string) => unknown} */
  const setFirst = (side) => {
    const changes = { right_first: side === "Right" };
    return game.moves.length > 0 ? anew(work, work.record.name, changes) : change(changes);
  };
  dialog(
    "Settings",
    make(
      "div",
      "fields",
      labelled(
        "Players",
        select(opponents, game.computer, (computer) => change({ computer })),
      ),
      labelled("First move", select(firsts, game.right_first ? "Right" : "Left", setFirst)),
      !table.view?.points &&
        checkbox("Misère play: whoever makes the last move loses", game.misere, (misere) => change({ misere })),
    ),
    make("h3", {}, "The starting position"),
    say("This is it in Uptimal's language. Join games with + to play them side by side."),
    positionForm(game.expression, (expression) => anew(work, nameOf(expression), { expression })),
  );
}

/** @type {(view: View, game: Game, games: Exhibit[]) => {rules: Child[], only?: Exhibit}} */
function described({ parts, points }, game, games) {
  const known = games.filter(({ name }) => parts.some((part) => part.game === name));
  const has_others = parts.some((part) => !known.some(({ name }) => name === part.game));
  const is_sum = parts.length > 1;
  /** @type {(side: Side) => HTMLElement} */
  const player = (side) =>
    make(
      "span",
      {},
      make("b", side.toLowerCase(), side),
      ` (${hueOf(parts, side)}${game.computer ? (game.computer === side ? ", the computer" : ", you") : ""})`,
    );
  const other = parts.some((part) => /^[a-z_]+\(/i.test(part.name) && !known.some(({ name }) => name === part.game))
    ? [say("The rules are those that were typed in:"), make("pre", {}, game.expression)]
    : [
        say(
          "A game in braces, such as {2|0}, lists what Left can move to before the bar, and what Right can move to after it.",
        ),
      ];
  const last_move = game.misere ? "Whoever makes the last move loses." : "Whoever cannot move loses.";
  const rules = [
    is_sum && say("These games lie side by side. In your turn you move in just one of them, whichever you like."),
    ...known.map(({ title, plainly }) => say((is_sum || has_others) && make("b", {}, `${title}. `), plainly)),
    has_others && make("div", {}, ...(game.design ? rulesOf(game.design) : other)),
    say(make("b", {}, points ? "Whoever has more points at the end wins." : last_move)),
    make("p", "muted", "The players are called ", player("Left"), " and ", player("Right"), "."),
  ];
  return { rules, only: !is_sum && !has_others ? known[0] : undefined };
}

/** @type {(work: Work<Game>, visit: Visit) => Page} */
function page(work, { catalogue, signal }) {
  const [game, save] = [work.content, saver(work, signal)];
  const table = new Table(game, signal, save);
  const [title, rules] = [make("h1", {}, work.record.name), make("div")];
  const edit = button("Edit", async () => {
    const editor = await editorFor(game, catalogue.games);
    if (signal.aborted) return;
    if (editor) return go(editor);
    dialog(
      "Edit",
      say("No editor can draw this position, but you can change it in Uptimal's language."),
      positionForm(game.expression, (expression) => anew(work, nameOf(expression), { expression })),
      say(link("Set up a new board", address("edit"))),
    );
  });
  const reveal = button("Reveal", () => {
    reveal.ariaPressed = `${(game.reveal = !game.reveal)}`;
    save();
    table.update();
  });
  Object.assign(reveal, { ariaPressed: `${game.reveal}`, title: "Show the values and every winning move" });
  table.onview = (view) => {
    const { rules: paragraphs, only } = described(view, game, catalogue.games);
    title.textContent =
      only?.title ?? game.design?.name ?? (view.parts.length > 1 ? "A sum of games" : work.record.name);
    fill(rules, ...paragraphs);
    explore.hidden = Boolean(view.points);
  };
  const explore = link("Explore", address("explore", game.expression), "button");
  table.update();
  const more = [
    button("Settings", () => settings(work, table, save)),
    button("Moves", () => table.list()),
    edit,
    explore,
  ];
  const tools = [row(...Object.values(table.buttons), reveal, ...more)];
  return {
    title: work.record.name,
    fills: true,
    element: frame("", { title, text: [rules], stage: table.element, tools }),
    shared: () => ({ page: "play", name: work.record.name, game }),
  };
}

/**
 * A game of the gallery, from its opening. It is saved once something is done in it.
 * @type {Opener}
 */
export function opening(visit) {
  const exhibit = visit.catalogue.games.find(({ name }) => name === visit.path[0]);
  if (!exhibit) throw new Error("There is no such game.");
  return page(Work.begin("game", exhibit.title, gameOf({ expression: exhibit.opening })), visit);
}

/** @type {(visit: Visit) => Promise<Page>} */
export async function savedGame(visit) {
  const work = await reopen("game", visit.path[0]);
  work.content = gameOf(work.content);
  return page(work, visit);
}
