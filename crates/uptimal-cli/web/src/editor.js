// Setting up a position by clicking: cells for a board, numbers for heaps, and edges for a graph.

import { button, counted, counter, labelled, make, row, select } from "./dom.js";

const HEAP_GAMES = [
  "nim",
  "kayles",
  "dawsons_chess",
  "dawsons_kayles",
  "grundys_game",
  "laskers_nim",
];
const GRAPH_GAMES = ["snort", "col", "arc_kayles", "hackenbush"];
const COLOURS = ["·", "blue", "red", "green"];

/**
 * @param {import("./api.js").Catalogue["grids"]} grids
 * @param {(expression: string) => void} start
 * @param {(expression: string) => void} add
 * @returns {HTMLElement}
 */
export function editor(grids, start, add) {
  const names = [...grids.map((grid) => grid.name), ...HEAP_GAMES, ...GRAPH_GAMES];
  const ruleset = select(
    names.map((name) => [name]),
    () => {
      turns.clear();
      render();
    },
  );
  const [rows, columns, count] = [
    counter(3, 1, 12, render),
    counter(4, 1, 20, render),
    counter(4, 1, 12, render),
  ];
  const body = make("div");
  const written = make("code");
  /** @type {Map<string, number>} How often each cell has been clicked. */
  const turns = new Map();
  const heaps = Array.from({ length: 12 }, (_, heap) => counter(heap + 1, 0, 60, write));
  /** @type {() => string} */
  let expression = () => "";

  function write() {
    written.textContent = expression();
  }

  /** @type {(input: HTMLInputElement) => number[]} */
  const upTo = (input) => [...Array(counted(input)).keys()];
  /** @type {(name: string, symbols: string[]) => string} */
  const symbol = (name, symbols) => symbols[(turns.get(name) ?? 0) % symbols.length];

  /** @type {(name: string, symbols: string[], text?: (symbol: string) => string) => HTMLElement} */
  function cell(name, symbols, text = (/** @type {string} */ shown) => shown) {
    const element = button("", () => {
      turns.set(name, (turns.get(name) ?? 0) + 1);
      show();
      write();
    });
    const show = () =>
      Object.assign(element, {
        textContent: text(symbol(name, symbols)),
        ariaLabel: `${name}: ${symbol(name, symbols)}`,
      });
    return show();
  }

  /** @type {(name: string, symbols: string[], summary: string) => (Node | string)[]} */
  function board(name, symbols, summary) {
    const cells = upTo(rows).map((line) =>
      upTo(columns).map((column) => `${String.fromCharCode(97 + column)}${line + 1}`),
    );
    expression = () =>
      `${name}("${cells.map((line) => line.map((at) => symbol(at, symbols)).join("")).join("|")}")`;
    return [
      make("p", { className: "muted" }, summary, " Click a cell to change it."),
      row(labelled("Rows", rows), labelled("Columns", columns)),
      make(
        "div",
        { className: "cells code" },
        ...cells.map((line) => make("div", {}, ...line.map((at) => cell(at, symbols)))),
      ),
    ];
  }

  /** @type {(name: string) => (Node | string)[]} */
  function graph(name) {
    const symbols = name === "hackenbush" ? COLOURS : [COLOURS[0], "joined"];
    const pairs = upTo(count).map((b) =>
      upTo(count)
        .slice(0, b)
        .map((a) => `${a}-${b}`),
    );
    const having = (/** @type {string} */ kind) =>
      pairs.flat().filter((pair) => symbol(pair, symbols) === kind);
    const colours = () =>
      COLOURS.slice(1).map((colour) => `${colour} = "${having(colour).join(", ")}"`);
    expression = () =>
      name === "hackenbush"
        ? `${name}(${colours().join(", ")})`
        : `${name}(graph("${[...upTo(count), ...having("joined")].join(", ")}"))`;
    const lines = pairs.map((line) =>
      row(...line.map((pair) => cell(pair, symbols, (kind) => `${pair} ${kind}`))),
    );
    return [
      make(
        "p",
        { className: "muted" },
        "Click a pair of vertices to join them. In Hackenbush, vertex 0 is the ground.",
      ),
      labelled("Vertices", count),
      ...lines,
    ];
  }

  /** @type {(name: string) => (Node | string)[]} */
  function piles(name) {
    expression = () =>
      `${name}(${upTo(count)
        .map((heap) => counted(heaps[heap]))
        .join(", ")})`;
    return [
      labelled("Heaps", count),
      row(...upTo(count).map((heap) => labelled(`Heap ${heap + 1}`, heaps[heap]))),
    ];
  }

  function render() {
    const [name, focused] = [ruleset.value, document.activeElement];
    const grid = grids.find((known) => known.name === name);
    body.replaceChildren(
      ...(grid
        ? board(name, grid.symbols, grid.summary)
        : HEAP_GAMES.includes(name)
          ? piles(name)
          : graph(name)),
    );
    if (focused instanceof HTMLInputElement) focused.focus();
    write();
  }

  render();
  const actions = row(
    button("Play this", () => start(expression()), "primary"),
    button("Add it to the sum", () => add(expression())),
  );
  return make(
    "div",
    { className: "editor" },
    row(labelled("Ruleset", ruleset)),
    body,
    make("pre", {}, written),
    actions,
  );
}
