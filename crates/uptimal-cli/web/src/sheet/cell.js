// One cell of a worksheet: its code, and its results with a mark once they are stale.

import { Latest, stream } from "../api.js";
import { button, fill, make, signButton } from "../dom.js";
import { Code } from "./code.js";
import { result } from "./result.js";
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

export class Cell {
  latest = new Latest();
  results = make("div", { className: "results", ariaLive: "polite" });
  state = make("p", "state");
  runner = button("Run", () => (this.is_running ? this.sheet.stop(this) : this.run()), "run");
  is_running = false;
  /** @type {{cells: string[], uses: Set<string>} | undefined} What its results came from. */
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
    this.element = make("section", "cell", input, make("div", "output", this.state, this.results));
  }

  /** @param {number} place Brings its name and its mark up to date. */
  refresh(place) {
    this.name.textContent = this.code.area.ariaLabel = `Cell ${place + 1}`;
    const { ran } = this;
    const is_stale = Boolean(
      ran && !this.is_running && basis(ran.cells, ran.uses) !== basis(this.sheet.texts(this), ran.uses),
    );
    this.element.classList.toggle("stale", is_stale);
    if (!this.is_running)
      fill(this.state, is_stale && "Stale: this cell, or a definition that it uses, has changed since it was run.");
  }

  /** @param {boolean} is_running */
  setRunning(is_running) {
    this.is_running = is_running;
    this.runner.textContent = is_running ? "Stop" : "Run";
    this.element.ariaBusy = `${is_running}`;
    this.sheet.refresh();
  }

  stop() {
    this.latest.restart();
    if (!this.is_running) return;
    this.results.append(
      make("div", "result failed", make("span"), make("p", "error", "Stopped. The rest of this cell was not run.")),
    );
    this.setRunning(false);
  }

  /** @returns {Promise<boolean>} Whether the engine went through all of it, though perhaps with faults. */
  async run() {
    const [signal, cells, uses] = [this.latest.restart(), this.sheet.texts(this), new Set()];
    let is_whole = true;
    this.ran = { cells, uses };
    this.code.faulty.clear();
    this.code.paint();
    fill(this.results);
    this.setRunning(true);
    fill(this.state, "Working…");
    /** @type {(line: any) => void} */
    const hear = (line) => {
      if (line.working) {
        const { cell, line: number } = line.working;
        return fill(
          this.state,
          `Working on line ${number}${cell === cells.length - 1 ? "" : ` of cell ${cell + 1}, which this needs`}…`,
        );
      }
      line.statement?.uses.forEach((/** @type {string} */ name) => uses.add(name));
      this.results.append(result(line, cells, (cell, ...place) => this.sheet.cells[cell]?.code.goTo(...place)));
      if (line.ok) return;
      is_whole &&= Boolean(line.statement);
      if (!line.statement)
        this.results.lastElementChild?.lastElementChild?.append(
          make("p", "error", "The rest of this cell was not run."),
        );
      if (!line.statement || this.code.area.value !== cells.at(-1)) return;
      this.code.faulty.add(line.cell === cells.length - 1 ? line.line : line.statement.line);
      this.code.paint();
    };
    await stream({ job: "cell", cells }, hear, signal);
    if (!signal.aborted) this.setRunning(false);
    return is_whole && !signal.aborted;
  }
}
