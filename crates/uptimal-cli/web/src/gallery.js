// Every game, with a picture and its rules in plain words.

import { miniature } from "./boards/board.js";
import { button, link, make, row, say } from "./dom.js";
import { begin, nameOf, positionForm } from "./play.js";
import { address } from "./routes.js";

/** The games that a newcomer should meet first. Each shelf has the rest in the engine's order. */
const FIRST = [
  "nim",
  "kayles",
  "wythoff",
  "chomp",
  "dots_and_boxes",
  "go",
  "domineering",
  "clobber",
  "amazons",
  "toads_and_frogs",
  "hackenbush",
  "snort",
];

const SUMS = [
  ["Domineering and Nim", "domineering(3, 3) + nim(2, 3)"],
  ["Two ponds", 'toads_and_frogs("tt.ff") + toads_and_frogs("t.tff")'],
  ["Three games", 'clobber("xox|oxo") + kayles(4) + hackenbush("lrl")'],
];

/** @type {(game: Exhibit) => string} */
function shelfOf({ parts: [{ picture }], is_for_points }) {
  if (is_for_points) return "For points";
  if (picture?.kind === "graph") return "Dots and lines";
  const is_counted = picture?.kind === "heaps" || (picture?.kind === "grid" && picture.tiling === "numbered");
  if (is_counted) return "Counters, pins and numbers";
  const is_strip =
    picture?.kind === "grid"
      ? picture.columns === picture.squares.length
      : picture?.kind === "pieces" && typeof picture.pieces[0] === "string";
  return is_strip ? "In a line" : "On a board";
}

/** @type {(game: Exhibit) => HTMLElement} */
export const card = ({ name, title, plainly, parts, glimpse }) =>
  make(
    "li",
    "card",
    make(
      "div",
      { className: "picture", ariaHidden: "true" },
      miniature(parts[0].picture?.kind === "heaps" ? parts : glimpse, { marked: 0 }),
    ),
    make("h3", {}, link(title, address("play", name), "whole")),
    say(plainly),
  );

/** @type {Opener} */
export function gallery({ catalogue }) {
  const rank = (/** @type {Exhibit} */ { name }) => (FIRST.includes(name) ? FIRST.indexOf(name) : FIRST.length);
  const games = catalogue.games.toSorted((a, b) => rank(a) - rank(b));
  const shelves = [...new Set(games.map(shelfOf))].map((title) =>
    make(
      "section",
      {},
      make("h2", {}, title),
      make("ul", "cards", ...games.filter((game) => shelfOf(game) === title).map(card)),
    ),
  );
  const nothing = make("p", { hidden: true, role: "status" }, "No game matches that.");
  const search = make("input", { type: "search", placeholder: "Find a game", ariaLabel: "Find a game" });
  search.oninput = () => {
    const wanted = search.value.trim().toLowerCase();
    for (const shelf of shelves) {
      const cards = [...shelf.querySelectorAll("li")];
      for (const one of cards) one.hidden = !one.textContent?.toLowerCase().includes(wanted);
      shelf.hidden = cards.every((one) => one.hidden);
    }
    nothing.hidden = shelves.some((shelf) => !shelf.hidden);
  };
  const sums = make(
    "section",
    {},
    make("h2", {}, "Several games at once"),
    say(
      "Put games side by side, and move in any one of them each turn. That is a sum, and it is what the whole theory is about.",
    ),
    row(...SUMS.map(([name, expression]) => button(name, () => begin(name, { expression })))),
    say("Or type any position or sum:"),
    positionForm("cram(2, 5) + nim(1, 4)", (expression) => begin(nameOf(expression), { expression })),
  );
  const lead =
    "Two players take turns. Nothing is hidden and there is no luck, and whoever cannot move loses, unless the game is for points. The players are called Left, who is blue, and Right, who is red.";
  return {
    title: "Games",
    element: make(
      "div",
      "broad",
      make("h1", {}, "Games"),
      make("p", "lead", lead),
      row(
        search,
        link("Invent a game", address("invent"), "button primary"),
        link("Set up a board", address("edit"), "button"),
      ),
      nothing,
      ...shelves,
      sums,
    ),
  };
}
