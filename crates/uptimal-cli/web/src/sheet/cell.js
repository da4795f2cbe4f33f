// One cell of a worksheet: its code, and its results with a mark once they are stale.

import { Latest, stream } from "../api.js";
import { button, fill, make, signButton } from "../dom.js";
import { Code } from "./code.js";
import { interim, result } from "./result.js";
import { definedIn } from "./tokens.js";

/**
 * All of these cells that the results of the last can depend on.
 * @type {(cells: string[], uses: Set<string>) => string}
 */
const basis = (cells, uses) =>
  JSON.stringify(
    cells.filter(
      (text, place) => place === cells.length - 1 || uses.has("_") || definedIn(text).some((name) => uses.has(name)),
    ),
  );

/** @typedef {{cells: string[], answers: any[]}} Run The cells down to one that was run, and what came of that. */

export class Cell {
  latest = new Latest();
  results = make("div", { className: "results", ariaLive: "polite" });
  state = make("p", "state");
  /** Apart from the results, so that a screen reader does not read it all out at each change. */
  interim = make("div", "interim");
  /** @type {Block[] | undefined} What the running statement has proved. To stop it ends its engine, so it is kept here. */
  so_far;
  runner = button("Run", () => (this.is_running ? this.stop() : this.run()), "run");
  is_running = false;
  /** Whether Run all has yet to reach it. */
  is_waiting = false;
  /** @type {Run & {uses: Set<string>} | undefined} */
  ran;

  /**
   * @param {import("../sheet.js").Sheet} sheet
   * @param {string} text
   */
  constructor(sheet, text) {
    this.sheet = sheet;
    this.code = new Code(text, sheet.catalogue, {
      names: () => sheet.texts(this).flatMap(definedIn),
      onedit: () => sheet.changed(),
      onrun: (goes_on) => {
        this.run();
        if (goes_on) sheet.goOnFrom(this);
      },
    });
    this.code.area.addEventListener("focus", () => (sheet.current = this));
    this.runner.title = "Ctrl+Enter runs this cell. Shift+Enter also goes on to the next.";
    const tools = [
      signButton("↑", "Move this cell up", () => sheet.move(this, -1)),
      signButton("↓", "Move this cell down", () => sheet.move(this, 1)),
      signButton("+", "Add a cell below", () => sheet.add("", this).code.area.focus()),
      signButton("×", "Delete this cell", () => sheet.remove(this)),
    ];
    this.name = make("span", "muted");
    const input = make(
      "div",
      "input",
      this.code.element,
      make("div", "row", this.runner, this.name, make("span", "tools", ...tools)),
    );
    this.element = make("section", "cell", input, make("div", "output", this.state, this.results, this.interim));
  }

  /** @param {number} place Brings its name and its mark up to date. */
  refresh(place) {
    this.name.textContent = this.code.area.ariaLabel = `Cell ${place + 1}`;
    const { ran } = this;
    const is_stale = Boolean(
      ran && !this.is_running && basis(ran.cells, ran.uses) !== basis(this.sheet.texts(this), ran.uses),
    );
    this.element.classList.toggle("stale", is_stale);
    const stale = is_stale && "Stale: this cell, or a definition that it uses, has changed since it was run.";
    if (!this.is_running) fill(this.state, this.is_waiting ? "Waiting for the cells above…" : stale);
  }

  /** @param {boolean} is_running */
  setRunning(is_running) {
    this.is_running = is_running;
    this.runner.textContent = is_running ? "Stop" : "Run";
    this.element.ariaBusy = `${is_running}`;
    this.sheet.refresh();
  }

  /** @param {Block[]} [blocks] */
  setSoFar(blocks) {
    this.so_far = blocks;
    fill(this.interim, blocks && interim(blocks));
  }

  stop() {
    this.latest.restart();
    if (!this.is_running) return;
    this.add({ ok: false, error: "Stopped" });
    this.setRunning(false);
  }

  /** @param {Run} run It takes the place of the results that were there. */
  show({ cells, answers }) {
    this.ran = { cells, answers: [], uses: new Set() };
    this.code.faulty.clear();
    this.code.paint();
    fill(this.results);
    this.setSoFar();
    for (const answer of answers) this.add(answer);
  }

  /** @param {any} answer One with no statement has ended the run. */
  add(answer) {
    if (!this.ran) return;
    const { cells, answers, uses } = this.ran;
    if (!answer.ok) answer.so_far ??= this.so_far;
    this.setSoFar();
    answers.push(answer);
    answer.statement?.uses.forEach((/** @type {string} */ name) => uses.add(name));
    this.results.append(result(answer, cells, (cell, ...place) => this.sheet.cells[cell]?.code.goTo(...place)));
    if (answer.ok) return;
    if (!answer.statement)
      this.results.lastElementChild?.lastElementChild?.append(make("p", "error", "The rest of this cell was not run."));
    if (!answer.statement || this.code.area.value !== cells.at(-1)) return;
    this.code.faulty.add(answer.cell === cells.length - 1 ? answer.line : answer.statement.line);
    this.code.paint();
  }

  async run() {
    const [signal, cells] = [this.latest.restart(), this.sheet.texts(this)];
    this.is_waiting = false;
    this.show({ cells, answers: [] });
    this.setRunning(true);
    fill(this.state, "Working…");
    /** @type {(line: any) => void} */
    const hear = (line) => {
      if ("ok" in line) return this.add(line);
      this.setSoFar(line.so_far);
      if (!line.working) return;
      const { cell, line: number } = line.working;
      const elsewhere = cell === cells.length - 1 ? "" : ` of cell ${cell + 1}, which this needs`;
      fill(this.state, `Working on line ${number}${elsewhere}…`);
    };
    await stream({ job: "cell", cells }, hear, signal);
    if (!signal.aborted) this.setRunning(false);
  }
}
