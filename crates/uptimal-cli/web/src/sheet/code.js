// A box for code, with line numbers and colours. It is a plain text area over a coloured copy of its text, so typing,
// selecting and undo are the browser's own.

import { completion } from "../completion.js";
import { fill, make } from "../dom.js";
import { tokens } from "./tokens.js";

/** @type {(text: string, builtins: Set<string>) => Child[]} */
export const coloured = (text, builtins) =>
  tokens(text).map(({ kind, text }) => {
    const name = kind === "name" ? builtins.has(text) && "builtin" : !["space", "sign"].includes(kind) && kind;
    return name ? make("span", `token-${name}`, text) : text;
  });

export class Code {
  copy = make("div", { className: "copy", ariaHidden: "true" });
  area = make("textarea", { spellcheck: false, autocapitalize: "off", rows: 1 });
  /** @type {Set<number>} The lines that have faults. */
  faulty = new Set();

  /**
   * @param {string} text
   * @param {Catalogue} catalogue
   * @param {{names: () => string[], onedit: () => void, onrun: (goes_on: boolean) => void}} owner
   */
  constructor(text, catalogue, { names, onedit, onrun }) {
    const { area } = this;
    this.builtins = new Set([...catalogue.functions.map(({ name }) => name), ...catalogue.constants]);
    area.value = text;
    area.setAttribute("autocorrect", "off");
    area.addEventListener("input", () => {
      this.faulty.clear();
      this.paint();
      onedit();
    });
    area.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey || event.shiftKey)) return;
      event.preventDefault();
      onrun(event.shiftKey);
    });
    this.element = make("div", "code", this.copy, area, completion(this, catalogue, names));
    this.paint();
  }

  paint() {
    const lines = this.area.value.split("\n");
    fill(
      this.copy,
      ...lines.map((line, place) =>
        make("div", this.faulty.has(place + 1) ? "faulty" : "", ...coloured(line, this.builtins)),
      ),
    );
  }

  /** @type {(text: string, start?: number, end?: number) => void} As if it were typed, so that undo takes it back. */
  type(text, start = this.area.selectionStart, end = this.area.selectionEnd) {
    this.area.focus();
    this.area.setSelectionRange(start, end);
    document.execCommand("insertText", false, text);
  }

  /**
   * The engine counts characters, and not JavaScript's halves of them.
   * @type {(line: number, column?: number) => void}
   */
  goTo(line, column = 1) {
    const lines = this.area.value.split("\n");
    const before = [...lines.slice(0, line - 1), [...(lines[line - 1] ?? "")].slice(0, column - 1).join("")].join("\n");
    this.area.focus({ preventScroll: true });
    this.area.setSelectionRange(before.length, before.length + 1);
    this.copy.children[line - 1]?.scrollIntoView({ block: "center" });
  }
}
