// The page on which a class draws the rules of a game, and plays it at once.

import { pictureOf } from "./boards/board.js";
import { keepingFocus } from "./boards/targets.js";
import { button, fill, labelled, make, notify, row, say, select, upTo } from "./dom.js";
import { DIRECTIONS, SHARING, diagram, rightRules, scriptOf } from "./editors/design.js";
import { Palette, canvas, painted, plainBoard, resized, sizeOf, sizers, squares, toggling } from "./editors/squares.js";
import { Trial } from "./editors/trial.js";
import { begin } from "./play.js";
import { go, keep, saver } from "./routes.js";
import { designOf, rule } from "./shape.js";
import { Work, kept, reopen } from "./state.js";
import { newWorksheet } from "./worksheet.js";

/** @type {Partial<Design>[]} */
const STARTS = [
  { name: "Leapfrog" },
  {
    name: "Dominoes",
    left: [rule(".|.", "#|#")],
    sharing: "turned",
    directions: "drawn",
    board: "....|....|....|....",
  },
  { name: "Corners", left: [rule("..|.?", "##|#?")], sharing: "same", board: "....|....|....|...." },
  {
    name: "Pawns",
    left: [rule("x.", ".x"), rule("x?|?o", ".?|?x"), rule("?o|x?", "?x|.?")],
    sharing: "mirrored",
    directions: "drawn",
    board: "x..o|x..o|x..o",
  },
  { name: "Rooks", left: [rule("x.o", "..x", 1)], board: "x.o|.x.|o.o" },
  { name: "A blank game", left: [rule("..", "..")], board: "....|....|...." },
];

/** @type {(own: Rule, palette: Palette, onchange: () => void, remove: Child) => HTMLElement} */
function ruleEditor(own, palette, onchange, remove) {
  const repeat = make("span");
  /** @type {("before" | "after")[]} */
  const sides = ["before", "after"];
  const canvases = sides.map((side, place) =>
    canvas(
      () => plainBoard(null, pictureOf(null, own[side])),
      `The squares ${side} the move`,
      (index, is_dragged) => {
        const other = sides[1 - place];
        own[side] = painted(own[side], index, toggling(palette.symbol, is_dragged));
        // A square that does not matter is so on both sides.
        const is_free = own[side].replaceAll("|", "")[index] === "?";
        own[other] = painted(own[other], index, (old) => (is_free ? "?" : old === "?" ? "." : old));
        canvases[1 - place].redraw();
        onchange();
      },
    ),
  );
  function offerRepeat() {
    const [rows, columns] = sizeOf(own.before);
    const choices = [["-1", "none"], ...upTo(columns).map((column) => [`${column}`, `square ${column + 1}`])];
    const chooser = select(choices, `${own.repeated}`, (column) => ((own.repeated = Number(column)), onchange()));
    fill(repeat, rows === 1 && labelled("Any number of", chooser));
  }
  const size = sizers(
    () => sizeOf(own.before),
    [4, 5],
    (rows, columns) => {
      for (const side of sides) own[side] = resized(own[side], rows, columns);
      if (rows > 1 || own.repeated >= columns) own.repeated = -1;
      canvases.forEach(({ redraw }) => redraw());
      offerRepeat();
      onchange();
    },
  );
  offerRepeat();
  const [before, after] = canvases.map(({ element }, place) =>
    make("figure", {}, make("figcaption", {}, place ? "After" : "Before"), element),
  );
  return make(
    "div",
    "rule",
    make("div", "pair", before, make("span", { ariaHidden: "true" }, "→"), after),
    row(size, repeat, remove),
  );
}

/** @type {(rules: Rule[], palette: Palette, onchange: () => void) => HTMLElement} */
function ruleList(rules, palette, onchange) {
  const element = make("div", { className: "fields", tabIndex: -1 });
  const resize = () => (keepingFocus(element, redraw), onchange());
  /** @type {(place: number) => void} */
  function remove(place) {
    const [gone] = rules.splice(place, 1);
    resize();
    notify("The move is removed.", { action: ["Undo", () => (rules.splice(place, 0, gone), resize())] });
  }
  function redraw() {
    const editors = rules.map((own, place) =>
      ruleEditor(own, palette, onchange, rules.length > 1 && button("Remove", () => remove(place), "quiet")),
    );
    fill(element, ...editors, row(button("Add another kind of move", () => (rules.push(rule("x.", ".x")), resize()))));
  }
  redraw();
  return element;
}

/** @type {(start: Partial<Design>) => Promise<void>} */
async function startFrom(start) {
  const design = designOf(start);
  go(await keep("design", design.name, design));
}

/** @type {(visit: Visit) => Promise<Page>} */
export async function invent({ path: [id], signal }) {
  const [latest] = await kept("design");
  /** @type {Work<Design>} */
  const work = id ? await reopen("design", id) : latest ? new Work(latest) : Work.begin("design", "Our game", {});
  const design = (work.content = designOf(work.content));
  const [save, trial, written, right] = [
    saver(work, signal),
    new Trial(signal),
    make("pre", { tabIndex: 0 }),
    make("div", "fields"),
  ];
  const [brush, board_brush] = ["xo.#?", "xo.#"].map((symbols) => new Palette(null, [...symbols]));
  function show() {
    if (design.sharing !== "own") fill(right, ...rightRules(design).map(diagram));
    written.textContent = scriptOf(design);
    if (isDrawn()) trial.soon(scriptOf(design));
    else trial.wait("First draw each move: its picture After must differ from its picture Before.");
  }
  const isDrawn = () => [...design.left, ...rightRules(design)].every(({ before, after }) => before !== after);
  const changed = () => (save(), show());
  const showRight = () => design.sharing === "own" && fill(right, ruleList(design.right, brush, changed));
  const name = make("input", { value: design.name, maxLength: 60 });
  name.oninput = () => ((work.record.name = design.name = name.value), save());
  const sharing = select(SHARING, design.sharing, (chosen) => {
    design.sharing = chosen;
    showRight();
    changed();
  });
  const directions = select(DIRECTIONS, design.directions, (chosen) => ((design.directions = chosen), changed()));
  const start = squares(null, board_brush, design.board, [10, 12], (text) => ((design.board = text), changed()));
  const play = async () =>
    isDrawn() && (await trial.now(scriptOf(design))) && begin(design.name, { expression: scriptOf(design), design });
  showRight();
  show();
  const rules = make(
    "section",
    "fields",
    make("h2", {}, "1. What is a move?"),
    say(
      "Draw a few squares before one of Left's moves, and after it. A blocked square is out of play for good, and a question mark stands for anything.",
    ),
    make("div", "sticky", brush.element),
    ruleList(design.left, brush, changed),
    labelled("The pictures count", directions),
    labelled("Right's moves are", sharing),
    right,
  );
  const board = make(
    "section",
    "fields",
    make("h2", {}, "2. Where does it start?"),
    board_brush.element,
    start.tools,
    start.board,
    make("h2", {}, "3. Play it"),
    labelled("Its name", name),
    trial.element,
    row(
      button("Play this game", play, "primary"),
      button("Study it in a worksheet", () => newWorksheet(design.name, [scriptOf(design), "describe(_)"])),
    ),
    make("details", {}, make("summary", {}, "In Uptimal's language"), written),
  );
  const starts = row("Start a new game from:", ...STARTS.map((one) => button(one.name, () => startFrom(one), "quiet")));
  return {
    title: "Invent a game",
    element: make(
      "div",
      "broad",
      make("h1", {}, "Invent a game"),
      make("p", "lead", "Players take turns, and whoever cannot move loses. The rest is up to you."),
      starts,
      make("div", "halves", rules, board),
    ),
    shared: () => ({ page: "invent", name: design.name, design }),
  };
}
