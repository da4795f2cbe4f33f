// The page on which a position of any game is set up by clicks. Each game keeps its own board.

import { miniature } from "./boards/board.js";
import { lookOf } from "./boards/looks.js";
import { button, fill, labelled, make, notify, row, say, select, stepper } from "./dom.js";
import { herds } from "./editors/herds.js";
import { lines } from "./editors/lines.js";
import { numbers } from "./editors/numbers.js";
import { expressionOf, setupOf } from "./editors/setup.js";
import { cropped, sketch } from "./editors/sketch.js";
import { Palette, sizeOf, squares } from "./editors/squares.js";
import { Trial } from "./editors/trial.js";
import { begin } from "./play.js";
import { address, addressOf, go, keep, saver } from "./routes.js";
import { Work, kept, reopen } from "./state.js";

/** @typedef {import("./editors/setup.js").Setup} Setup */

/**
 * The parts that have been set aside for a sum.
 * @type {{title: string, expression: string, sketches: GraphPicture[]}[]}
 */
let sum = [];

/** @type {(exhibit: Exhibit, setup: Setup, onchange: () => void) => {tools: Child, board?: HTMLElement}[]} */
function controls({ name: game, parameters, symbols }, setup, onchange) {
  if (setup.sketch) {
    const has = (/** @type {string} */ kind) => parameters.filter(({ control }) => control === kind).length;
    const kinds = { has_owners: has("edges") > 0 || has("graph") > 1, has_colours: has("counts") > 0 };
    return [sketch(setup.sketch, kinds, (picture) => ((setup.sketch = picture), onchange()))];
  }
  if (parameters.some(({ control }) => control === "lines")) return [lines(setup.values, onchange)];
  return parameters.map(({ name, control, value: usual }) => {
    const set = (/** @type {unknown} */ value) => ((setup.values[name] = value), onchange());
    const value = setup.values[name];
    const plain =
      { a: "First pile", b: "Second pile", heap: "Counters", heaps: "Piles" }[name] ??
      name[0].toUpperCase() + name.slice(1);
    const label = lookOf(game).settings?.[name] ?? plain;
    if (control === "herds") return herds(value, set);
    if (control === "board") {
      const palette = new Palette(game, symbols);
      const { tools, board } = squares(game, palette, value, [sizeOf(usual)[0] > 1 ? 19 : 1, 20], set);
      return {
        tools: make(
          "div",
          "fields",
          say("Choose what to put down, and then click on the board."),
          palette.element,
          tools,
        ),
        board,
      };
    }
    if (control === "text") {
      const box = make("input", { value, spellcheck: false, oninput: () => set(box.value) });
      return { tools: labelled(label, box) };
    }
    const list = () =>
      numbers(control === "heaps" ? "Pile" : "Number", value, { bounds: [0, 60], lengths: [1, 10] }, set);
    return { tools: make("div", "field", label, control === "count" ? stepper(label, value, [0, 60], set) : list()) };
  });
}

/** @type {(onplay: () => void) => HTMLElement} */
function sumTray(onplay) {
  const tray = make("div", "fields");
  const empty = () => ((sum = []), fill(tray));
  const parts = sum.map(({ title }) => title).join(" + ");
  if (sum.length > 0)
    fill(
      tray,
      say(make("b", {}, "Your sum: "), parts, ". Set up another board and add it too."),
      row(button("Play the sum", onplay, "primary"), button("Empty it", empty, "quiet")),
    );
  return tray;
}

/** @type {(visit: Visit) => Promise<Page>} */
export async function editor({ path: [game = "domineering", id], catalogue: { games }, signal }) {
  const exhibit = games.find(({ name }) => name === game);
  if (!exhibit) throw new Error("There is no such game.");
  const latest = (await kept("board")).find(({ content }) => content.game === game);
  /** @type {Work<Setup>} */
  const work = id ? await reopen("board", id) : latest ? new Work(latest) : Work.begin("board", exhibit.title, {});
  const setup = (work.content = setupOf(exhibit, work.content));
  const [save, written, tray, preview] = [saver(work, signal), make("code"), make("div"), make("div", "canvas")];
  const trial = new Trial(signal, (view) => view && fill(preview, miniature(view.parts, { has_coordinates: true })));
  const part = () => ({
    title: exhibit.title,
    expression: expressionOf(exhibit, setup),
    sketches: setup.sketch ? [cropped(setup.sketch)] : [],
  });
  function show() {
    written.textContent = part().expression;
    trial.soon(part().expression);
  }
  const made = controls(exhibit, setup, () => (save(), show()));
  const playSum = () =>
    begin(sum.map(({ title }) => title).join(" + "), {
      expression: sum.map(({ expression }) => expression).join(" + "),
      sketches: sum.flatMap(({ sketches }) => sketches),
    });
  /** @type {(act: () => unknown) => () => Promise<unknown>} */
  const ifSound = (act) => async () => (await trial.now(part().expression)) && act();
  async function afresh() {
    const old = addressOf(work.record);
    go(await keep("board", work.record.name, { game }));
    if (work.record.stamp) notify("The board that you had is kept.", { action: ["Go back to it", () => go(old)] });
  }
  show();
  fill(tray, sumTray(playSum));
  const names = games.map(({ name, title }) => [name, title]).sort((a, b) => a[1].localeCompare(b[1]));
  const side = make(
    "div",
    "fields",
    labelled(
      "Game",
      select(names, game, (name) => go(address("edit", name))),
    ),
    make("p", "muted", exhibit.plainly),
    ...made.map(({ tools }) => tools),
  );
  const actions = make(
    "div",
    "fields",
    trial.element,
    row(
      button(
        "Play this",
        ifSound(() => begin(exhibit.title, part())),
        "primary",
      ),
      button(
        "Add to a sum",
        ifSound(() => (sum.push(part()), fill(tray, sumTray(playSum)))),
      ),
      button("Start afresh", afresh, "quiet"),
    ),
    tray,
    make("details", {}, make("summary", {}, "In Uptimal's language"), written),
  );
  return {
    title: "Set up a board",
    element: make(
      "div",
      "broad",
      make("h1", {}, "Set up a board"),
      make("div", "workshop", side, made.find(({ board }) => board)?.board ?? preview, actions),
    ),
    shared: () => ({ page: "edit", name: exhibit.title, board: setup }),
  };
}
