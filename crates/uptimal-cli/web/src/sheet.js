// A worksheet's cells, in order.

import { button, make, notify } from "./dom.js";
import { shaped } from "./shape.js";
import { Cell } from "./sheet/cell.js";

export class Sheet {
  element = make("div", "cells");
  /** @type {Cell[]} */
  cells = [];
  /** @type {Cell | undefined} The one that was last typed in. */
  current;
  /** Saves it. */
  onchange = () => {};
  runner = button(
    "Run all",
    () => (this.cells.some((cell) => cell.is_running) ? this.stop() : this.runAll()),
    "primary",
  );

  /**
   * @param {import("./state.js").Work<{cells: string[]}>} work
   * @param {Catalogue} catalogue
   */
  constructor(work, catalogue) {
    this.work = work;
    this.catalogue = catalogue;
    const texts = shaped([""], work.content.cells);
    this.cells = (texts.length > 0 ? texts : [""]).map((text) => new Cell(this, text));
    this.element.append(...this.cells.map((cell) => cell.element));
    this.refresh();
  }

  /** @type {(last?: Cell) => string[]} The code of each cell, down to `last` if that is given. */
  texts(last) {
    return this.cells.slice(0, last && this.cells.indexOf(last) + 1).map((cell) => cell.code.area.value);
  }

  refresh() {
    this.cells.forEach((cell, place) => cell.refresh(place));
    this.runner.textContent = this.cells.some((cell) => cell.is_running) ? "Stop all" : "Run all";
  }

  changed() {
    this.work.content = { cells: this.texts() };
    this.onchange();
    this.refresh();
  }

  /** @type {(cell: Cell, place: number) => Cell} */
  insert(cell, place) {
    this.element.insertBefore(cell.element, this.cells[place]?.element ?? null);
    this.cells.splice(place, 0, cell);
    this.changed();
    return cell;
  }

  /** @type {(text: string, above?: Cell) => Cell} */
  add(text, above) {
    const place = above ? this.cells.indexOf(above) : -1;
    return this.insert(new Cell(this, text), place < 0 ? this.cells.length : place + 1);
  }

  /** @param {Cell} cell */
  goOnFrom(cell) {
    (this.cells[this.cells.indexOf(cell) + 1] ?? this.add("")).code.area.focus();
  }

  /**
   * The neighbour is what moves, so that this cell keeps its focus and its undo.
   * @type {(cell: Cell, step: number) => void}
   */
  move(cell, step) {
    const place = this.cells.indexOf(cell);
    if (this.cells[place + step]) this.insert(this.cells.splice(place + step, 1)[0], place);
  }

  /** @param {Cell} cell */
  remove(cell) {
    const place = this.cells.indexOf(cell);
    cell.is_waiting = false;
    cell.stop();
    cell.element.remove();
    this.cells.splice(place, 1);
    if (this.cells.length === 0) this.add("");
    this.changed();
    this.cells[Math.min(place, this.cells.length - 1)].runner.focus();
    if (cell.code.area.value.trim())
      notify(`Cell ${place + 1} is deleted.`, {
        action: ["Undo", () => this.insert(cell, Math.min(place, this.cells.length))],
      });
  }

  stop() {
    for (const cell of this.cells) cell.is_waiting = false;
    for (const cell of this.cells) cell.stop();
  }

  async runAll() {
    for (const cell of this.cells) cell.is_waiting = true;
    for (let next; (next = this.cells.find((cell) => cell.is_waiting));) await next.run();
  }
}
