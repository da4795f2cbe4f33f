// Names that complete the word at the caret, and help on the call around it.

import { button, make, row } from "./dom.js";

const MAX_SUGGESTIONS = 8;

/**
 * Tab takes the first suggestion. With none, or after Escape, it leaves the editor as usual.
 * @param {HTMLTextAreaElement} editor
 * @param {import("./api.js").Catalogue["functions"]} functions
 * @returns {HTMLElement}
 */
export function completion(editor, functions) {
  const panel = make("div", { className: "suggestions" });
  /** @type {string[]} */
  let names = [];
  const before = () => editor.value.slice(0, editor.selectionStart);
  const word = () => /[A-Za-z_]\w*$/.exec(before().slice(-80))?.[0] ?? "";

  /** @type {(name: string) => void} */
  function accept(name) {
    const call = functions.some((known) => known.name === name) ? "(" : "";
    editor.setRangeText(
      name + call,
      editor.selectionStart - word().length,
      editor.selectionStart,
      "end",
    );
    editor.focus();
    editor.dispatchEvent(new Event("input"));
  }

  editor.addEventListener("input", () => {
    const typed = word();
    const own = [...editor.value.matchAll(/^(\w+)(?:\([\w, ]*\))? *=[^=]/gm)].map(
      (match) => match[1],
    );
    const all = new Set([...own, ...functions.map((known) => known.name)]);
    names = [...all].filter((name) => typed.length > 1 && name.startsWith(typed) && name !== typed);
    names = names.sort((a, b) => a.length - b.length).slice(0, MAX_SUGGESTIONS);
    const open = names[0] ?? /(\w+)\((?:[^()]|\([^()]*\))*$/.exec(before().slice(-200))?.[1];
    const help = functions.find((known) => known.name === open);
    panel.replaceChildren(
      row(...names.map((name) => button(name, () => accept(name), "code"))),
      make(
        "p",
        { className: "muted" },
        ...(help ? [make("code", {}, help.signature), " ", help.summary] : []),
      ),
    );
  });
  editor.addEventListener("keydown", (event) => {
    if (event.key === "Tab" && !event.shiftKey && word() && names[0]?.startsWith(word())) {
      event.preventDefault();
      accept(names[0]);
    } else if (event.key === "Escape") {
      names = [];
      panel.replaceChildren();
    }
  });
  return panel;
}
