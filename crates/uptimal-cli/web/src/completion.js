// Completing names. Nothing is changed until Tab or a click asks for it, and then only the name is put in.

import { fill, make, prose } from "./dom.js";
import { KEYWORDS, tokens } from "./sheet/tokens.js";

const MOST = 8;
let count = 0;

/**
 * The word itself comes first, and then the shortest that start so.
 * @type {(word: string, names: string[]) => string[]}
 */
function candidates(word, names) {
  const starting = [...new Set(names)].filter((name) => name.startsWith(word));
  return starting.sort((a, b) => a.length - b.length || a.localeCompare(b)).slice(0, MOST);
}

/** @type {(code: import("./sheet/code.js").Code, catalogue: Catalogue, own: () => string[]) => HTMLElement} */
export function completion(code, { functions, constants }, own) {
  const { area } = code;
  const list = make("ul", { role: "listbox", ariaLabel: "Completions", id: `completions-${++count}` });
  const about = make("p");
  const element = make("div", { className: "completion", hidden: true }, list, about);
  let offer = { start: 0, end: 0, names: /** @type {string[]} */ ([]), chosen: 0, is_steered: false };

  function show() {
    const { names, chosen, start } = offer;
    element.hidden = names.length === 0;
    area.removeAttribute("aria-activedescendant");
    if (element.hidden) return;
    const items = names.map((name, place) =>
      make(
        "li",
        { id: `${list.id}-${place}`, role: "option", ariaSelected: `${place === chosen}`, onclick: () => accept(name) },
        name,
      ),
    );
    fill(list, ...items);
    area.setAttribute("aria-activedescendant", items[chosen].id);
    const builtin = own().includes(names[chosen]) ? undefined : functions.find(({ name }) => name === names[chosen]);
    fill(
      about,
      ...(builtin ? [make("code", {}, builtin.signature), " ", ...prose(builtin.summary.split(". ")[0])] : []),
    );
    const line = /** @type {HTMLElement} */ (code.copy.children[area.value.slice(0, start).split("\n").length - 1]);
    element.style.top = `${line.offsetTop + line.offsetHeight + 2}px`;
  }

  const close = () => ((offer.names = []), show());

  /** @param {string} name */
  function accept(name) {
    code.type(name, offer.start, offer.end);
    close();
  }

  area.setAttribute("aria-autocomplete", "list");
  area.addEventListener("input", (event) => {
    const end = area.selectionStart;
    const word = tokens(area.value).find(({ start, text }) => start + text.length === end);
    const is_typed = /** @type {InputEvent} */ (event).inputType === "insertText";
    const is_name =
      is_typed &&
      word?.kind === "name" &&
      word.text.length > 1 &&
      !/[^.]\.$/.test(area.value.slice(0, word.start).slice(-2));
    const names = is_name
      ? candidates(word.text, [...own(), ...functions.map(({ name }) => name), ...constants, ...KEYWORDS])
      : [];
    offer = { start: word?.start ?? 0, end, names, chosen: 0, is_steered: false };
    show();
  });
  area.addEventListener("keydown", (event) => {
    const { names, chosen, is_steered } = offer;
    if (names.length === 0 || ["Shift", "Control"].includes(event.key)) return;
    const is_bare = !(event.shiftKey || event.ctrlKey || event.metaKey);
    const step = { ArrowDown: 1, ArrowUp: names.length - 1 }[event.key];
    if (is_bare && step !== undefined) {
      offer = { ...offer, chosen: (chosen + step) % names.length, is_steered: true };
      show();
    } else if (is_bare && (event.key === "Tab" || (event.key === "Enter" && is_steered))) accept(names[chosen]);
    else return close();
    event.preventDefault();
  });
  area.addEventListener("blur", close);
  area.addEventListener("pointerdown", close);
  // A click on the list must not take the caret away first.
  element.onmousedown = (event) => event.preventDefault();
  return element;
}
