// The layout of a page that takes just the window: words beside the game, and its buttons under the words.

import { button, make } from "../dom.js";

/**
 * @param {string} kind
 * @param {{title: HTMLElement, text: Child[], stage: HTMLElement, tools: Child[]}} parts
 * @returns {HTMLElement}
 */
export function frame(kind, { title, text, stage, tools }) {
  // On a phone the words have little room, until they are asked to cover the game.
  const more = button(
    "Read all",
    () => {
      const is_open = more.ariaExpanded !== "true";
      Object.assign(more, { ariaExpanded: `${is_open}`, textContent: is_open ? "Back to the game" : "Read all" });
    },
    "quiet",
  );
  more.ariaExpanded = "false";
  const words = make("div", { className: "rules", tabIndex: 0, role: "group", ariaLabel: "How to play" }, ...text);
  const beside = make("div", "beside", make("div", "head", title, more), words);
  return make("div", `playing ${kind}`, beside, stage, make("div", "toolbar", ...tools));
}
