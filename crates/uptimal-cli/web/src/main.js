// The frame around the four pages. Each is built when it is first opened.

import { button, notify } from "./dom.js";
import { findings } from "./findings.js";
import { lesson } from "./lesson.js";
import { play } from "./play.js";
import { followLink, link, load, save, state } from "./state.js";
import { worksheet } from "./worksheet.js";

/** @typedef {(catalogue: import("./api.js").Catalogue) => HTMLElement} Page */

/** @type {[string, string, Page][]} */
const PAGES = [
  ["worksheet", "Worksheet", worksheet],
  ["play", "Play", play],
  ["lesson", "Nim lesson", lesson],
  ["findings", "Findings", findings],
];

load();
followLink();
const catalogue = await (await fetch("/api/catalogue")).json();
/** @type {Map<string, HTMLElement>} */
const built = new Map();
const tabs = PAGES.map(([name, title]) => button(title, () => open(name)));

/** @type {(wanted: string) => void} */
function open(wanted) {
  const [name, , build] = PAGES.find((page) => page[0] === wanted) ?? PAGES[0];
  state.page = name;
  save();
  tabs.forEach((tab, place) => (tab.ariaCurrent = `${PAGES[place][0] === name}`));
  const page = built.get(name) ?? build(catalogue);
  built.set(name, page);
  document.querySelector("main")?.replaceChildren(page);
}

/** @type {(is_large: boolean) => void} */
function enlarge(is_large) {
  state.is_large = is_large;
  save();
  document.documentElement.classList.toggle("large", is_large);
  document.getElementById("large")?.setAttribute("aria-pressed", `${is_large}`);
}

document.querySelector("nav")?.append(...tabs);
document.getElementById("large")?.addEventListener("click", () => enlarge(!state.is_large));
document.getElementById("link")?.addEventListener("click", async () => {
  const copied = await navigator.clipboard?.writeText(link()).then(
    () => true,
    () => false,
  );
  notify(`${copied ? "Copied" : "Copy this link"}: ${link()}`);
});
addEventListener("hashchange", () => location.reload());
enlarge(state.is_large);
open(state.page);
