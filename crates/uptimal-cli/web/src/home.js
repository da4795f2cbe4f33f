// The front page.

import { IS_STATIC } from "./api.js";
import { miniature } from "./boards/board.js";
import { link, make, row, say } from "./dom.js";
import { card } from "./gallery.js";
import { entry } from "./my-work.js";
import { address } from "./routes.js";
import { gameOf } from "./shape.js";
import { kept } from "./state.js";
import { Table } from "./table.js";

const FEATURED = ["hackenbush", "toads_and_frogs", "amazons", "chomp"];

/** @type {(title: string, href: string, text: string, picture: Node) => HTMLElement} */
const door = (title, href, text, picture) =>
  make(
    "li",
    "card",
    make("div", { className: "picture", ariaHidden: "true" }, picture),
    make("h3", {}, link(title, href, "whole")),
    say(text),
  );

/** @type {(visit: Visit) => Promise<Page>} */
export async function home({ catalogue: { games, version }, signal }) {
  /** @type {(wanted: string) => Exhibit} */
  const named = (wanted) => games.find(({ name }) => name === wanted) ?? games[0];
  const table = new Table(gameOf({ expression: "domineering(4, 4)" }), signal, () => {});
  table.update();
  const hero = make(
    "section",
    "hero",
    make(
      "div",
      {},
      make("h1", {}, "Who wins, by how much, and where to move"),
      make(
        "p",
        "lead",
        "Uptimal plays and solves games of pure strategy, such as Nim, Domineering and Hackenbush. Learn the mathematics behind them, invent a game of your own, or work on a research problem. Its answers are exact, and it says so when it does not know.",
      ),
      row(
        link("Start the lesson", address("lesson", 1), "button primary"),
        link("Choose a game", address("games"), "button"),
      ),
    ),
    make(
      "div",
      "taster",
      say(
        make("b", {}, "Try Domineering. "),
        "You lay dominoes upright, and the computer lays them sideways. Whoever has no room loses.",
      ),
      table.element,
      row(table.buttons.hint, table.buttons.undo),
    ),
  );
  const recent = (await kept()).slice(0, 3);
  const doors = [
    door(
      "The Nim lesson",
      address("lesson"),
      "Find the secret of a simple game by playing it. Then change the rules, and see what survives.",
      miniature(named("nim").parts),
    ),
    door(
      "Invent a game",
      address("invent"),
      "Draw what a move looks like, before and after. The computer plays your game at once.",
      miniature(named("konane").parts),
    ),
    door(
      "The worksheet",
      address("worksheet"),
      "A notebook for students and researchers: values, thermographs, misère play, tables and figures.",
      make("pre", "sample", "g = domineering(3, 4)\ntemperature(g)\nwinning_moves(g, left)"),
    ),
    door(
      "Findings",
      address("findings"),
      "Short articles on what survives when games are added. Each verdict is computed as you read.",
      miniature([...named("domineering").glimpse, ...named("nim").parts], { marked: 0 }),
    ),
  ];
  const where = IS_STATIC
    ? "It all runs in this browser, and nothing that you do is sent anywhere."
    : "It all runs on this computer.";
  return {
    title: "",
    element: make(
      "div",
      "broad",
      hero,
      recent.length > 0 &&
        make(
          "section",
          {},
          make("h2", {}, "Carry on"),
          make("ul", "entries", ...recent.map((record) => entry(record))),
        ),
      make("section", {}, make("h2", {}, "Where to go"), make("ul", "cards", ...doors)),
      make(
        "section",
        {},
        make("h2", {}, `Some of the ${games.length} games`),
        make("ul", "cards", ...FEATURED.map(named).map(card)),
        say(link("See them all", address("games"))),
      ),
      make(
        "footer",
        {},
        `Uptimal ${version} is free software. ${where} `,
        link("It is also a command, a Python package and a Rust library.", address("manual", "install")),
      ),
    ),
  };
}
