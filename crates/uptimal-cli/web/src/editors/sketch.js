// Drawing a graph or a Hackenbush picture: click one point and then another, or drag, to join them.

import { boardOf, drawing, partOf } from "../boards/board.js";
import { edgeName } from "../boards/graph.js";
import { disc, distance } from "../boards/svg.js";
import { keepingFocus, spotUnder, target } from "../boards/targets.js";
import { button, fill, make, row, say, upTo } from "../dom.js";

/** The distance between the points of the lattice, which is that between neighbours in the engine's layouts. */
export const STEP = 58;
const [COLUMNS, ROWS, BORDER] = [9, 7, 30];
const SIZE = [COLUMNS, ROWS].map((count) => 2 * BORDER + STEP * (count - 1));
const GROUND = SIZE[1] - BORDER;

/** @type {(picture: GraphPicture, change: (at: Point) => Point) => GraphPicture} */
const moved = (picture, change) => ({
  ...picture,
  vertices: picture.vertices.map((vertex) => ({ ...vertex, at: change(vertex.at) })),
  edges: picture.edges.map((edge) => ({ ...edge, at: edge.at.map(change) })),
});

/**
 * The corners of what is drawn. The ground's own place counts for nothing.
 * @type {(picture: GraphPicture) => Point[]}
 */
function extent({ vertices, edges, is_grounded }) {
  const points = [...vertices.slice(Number(is_grounded)).map(({ at }) => at), ...edges.flatMap(({ at }) => at)];
  return [Math.min, Math.max].map((pick) =>
    [0, 1].map((k) => (points.length > 0 ? pick(...points.map((at) => at[k])) : 0)),
  );
}

/** @type {(picture: GraphPicture) => GraphPicture} The engine's layout, in the middle of the lattice. */
export function onLattice(picture) {
  const [low, high] = extent(picture);
  const offset = [0, 1].map(
    (k) => BORDER + STEP * Math.max(Math.round((SIZE[k] - 2 * BORDER - high[k] + low[k]) / 2 / STEP), 0) - low[k],
  );
  if (picture.is_grounded) offset[1] = GROUND - picture.vertices[0].at[1];
  const straight = picture.edges.map((edge) => ({ ...edge, at: [edge.at[0], edge.at[edge.at.length - 1]] }));
  return { ...moved({ ...picture, edges: straight }, ([x, y]) => [x + offset[0], y + offset[1]]), size: SIZE };
}

/** @type {(picture: GraphPicture) => GraphPicture} With no more room around it than it needs. */
export function cropped(picture) {
  const [low, high] = extent(picture);
  const size = [0, 1].map((k) => high[k] - low[k] + 2 * BORDER);
  return { ...moved(picture, (at) => at.map((length, k) => length - low[k] + BORDER)), size };
}

/** @typedef {{name: string, owner?: Side | null, erases?: boolean, colours?: boolean}} Tool */

/** @type {(picture: GraphPicture, kinds: {has_owners: boolean, has_colours: boolean}) => Tool[]} */
function toolsFor({ is_grounded, is_directed }, { has_owners, has_colours }) {
  /** @type {Tool[]} */
  const coloured = [
    { name: "Blue line", owner: "Left" },
    { name: "Red line", owner: "Right" },
    { name: is_grounded ? "Green line" : "Line for both", owner: null },
  ];
  const pens = has_owners ? coloured : [{ name: is_directed ? "Dots and arrows" : "Dots and lines", owner: null }];
  return [
    ...pens,
    ...(has_colours ? [{ name: "Change a dot's colour", colours: true }] : []),
    { name: "Erase", erases: true },
  ];
}

/**
 * @param {GraphPicture} picture
 * @param {{has_owners: boolean, has_colours: boolean}} kinds Whether its edges belong to players, and its vertices.
 * @param {(picture: GraphPicture) => void} onchange
 * @returns {{tools: HTMLElement, board: HTMLElement}}
 */
export function sketch(picture, kinds, onchange) {
  const { is_grounded, is_directed } = picture;
  const board = make("div", { className: "canvas", tabIndex: -1 });
  const tools = toolsFor(picture, kinds);
  let [tool] = tools;
  /** @type {Map<string, Point>} */
  let points = new Map();
  /** @type {Point | undefined} Where the next line starts. */
  let from;
  /** @type {string | undefined} */
  let held;
  /** @type {GraphPicture[]} */
  const earlier = [];

  const isGround = (/** @type {Point} */ at) => is_grounded && at[1] > GROUND - 1;
  const vertexAt = (/** @type {Point} */ at) =>
    isGround(at)
      ? picture.vertices[0]
      : picture.vertices.slice(Number(is_grounded)).find((vertex) => distance(vertex.at, at) < 1);

  /** @type {(at: Point) => number} The label of the vertex there, which is made if there is none. */
  function labelAt(at) {
    const found = vertexAt(at);
    if (found) return found.label;
    const label =
      upTo(picture.vertices.length + 1).find((free) => picture.vertices.every((vertex) => vertex.label !== free)) ?? 0;
    const vertex = {
      label,
      at,
      is_present: true,
      owner: /** @type {Side | null} */ (kinds.has_colours ? "Left" : null),
    };
    picture = { ...picture, vertices: [...picture.vertices, vertex].sort((a, b) => a.label - b.label) };
    return label;
  }

  /** @type {(start: Point, end: Point) => void} To draw a line again in its own colour takes it away. */
  function join(start, end) {
    const label = [start, end].map(labelAt);
    const isSame = (/** @type {GraphPicture["edges"][0]} */ edge) =>
      is_directed
        ? `${edge.label}` === `${label}`
        : edgeName(edge.label) === edgeName(label) &&
          edge.at.every((at) => Math.min(distance(at, start), distance(at, end)) < 1);
    const edge = { label, owner: tool.owner ?? null, is_present: true, at: [start, end] };
    const is_repeat = picture.edges.some((other) => isSame(other) && other.owner === edge.owner);
    picture = { ...picture, edges: [...picture.edges.filter((other) => !isSame(other)), ...(is_repeat ? [] : [edge])] };
  }

  /** @type {(at: Point) => void} */
  function click(at) {
    const label = vertexAt(at)?.label;
    if (tool.erases) {
      const isOn = (/** @type {{at: Point[]}} */ edge) => edge.at.some((end) => distance(end, at) < 1);
      const vertices = picture.vertices.filter((vertex) => vertex.label !== label || isGround(at));
      picture = { ...picture, vertices, edges: picture.edges.filter((edge) => !isOn(edge)) };
    } else if (tool.colours) {
      /** @type {(vertex: GraphPicture["vertices"][0]) => typeof vertex} */
      const flipped = (vertex) =>
        vertex.label === label ? { ...vertex, owner: vertex.owner === "Left" ? "Right" : "Left" } : vertex;
      picture = { ...picture, vertices: picture.vertices.map(flipped) };
    } else if (from && from !== at && distance(from, at) > 1 && !(isGround(from) && isGround(at))) {
      join(from, at);
      from = undefined;
    } else {
      from = from && distance(from, at) < 1 ? undefined : at;
      if (!kinds.has_owners) labelAt(at);
    }
  }

  /** @type {(act: () => void) => void} */
  function change(act) {
    const before = picture;
    act();
    // Where edges are all there is to play on, a vertex goes with its last edge.
    const isUsed = (/** @type {{label: number}} */ { label }) =>
      (is_grounded && label === 0) || picture.edges.some((edge) => edge.label.includes(label));
    if (kinds.has_owners && !picture.vertices.every(isUsed))
      picture = { ...picture, vertices: picture.vertices.filter(isUsed) };
    if (picture !== before) {
      earlier.push(before);
      onchange(picture);
    }
    redraw();
  }

  function redraw() {
    const drawn = [
      ...picture.vertices.slice(Number(is_grounded)).map(({ at }) => at),
      ...picture.edges.flatMap(({ at }) => at),
    ];
    const lattice = upTo(ROWS).flatMap((line) =>
      upTo(COLUMNS).map((column) => [column, line].map((count) => BORDER + STEP * count)),
    );
    const free = lattice.filter((at) => drawn.every((other) => distance(at, other) > 0.6 * STEP));
    const nameOf = (/** @type {Point} */ at) =>
      `point ${at.map((length) => Math.round((2 * (length - BORDER)) / STEP) / 2 + 1).join(", ")}`;
    points = new Map([...free, ...drawn].map((at) => [nameOf(at), at]));
    const art = boardOf(partOf(null, picture));
    const svg = drawing({ ...art, art: [...free.map((at) => disc("lattice", at, 3)), ...art.art] }, "The drawing");
    svg.setAttribute("role", "group");
    svg.style.setProperty("--across", `${SIZE[0]}`);
    for (const [name, spot] of tool.erases ? art.spots : []) {
      const edge = picture.edges.find(({ at }) => at === spot.line);
      const erase = () => void (picture = { ...picture, edges: picture.edges.filter((other) => other !== edge) });
      if (edge) svg.append(target(name, spot, () => change(erase)));
    }
    for (const [name, at] of points) {
      if (tool.owner === undefined && !drawn.includes(at)) continue;
      const element = target(name, { at, size: tool.erases ? [26, 26] : [46, 46] }, () => change(() => click(at)));
      element.classList.toggle("picked", Boolean(from && distance(from, at) < 1));
      svg.append(element);
    }
    keepingFocus(board, () => fill(board, svg));
  }

  board.onpointerdown = (event) => void (held = spotUnder(event));
  board.onpointerup = (event) => {
    const [start, end] = [held, spotUnder(event)].map((name) => points.get(name ?? ""));
    if (!start || !end || start === end || tool.owner === undefined) return;
    from = start;
    change(() => click(end));
  };
  const choices = tools.map((own) =>
    button(own.name, () => {
      [tool, from] = [own, undefined];
      choices.forEach((other, place) => (other.ariaPressed = `${tools[place] === own}`));
      redraw();
    }),
  );
  choices[0].click();
  function undo() {
    onchange((picture = earlier.pop() ?? picture));
    redraw();
  }
  const clear = () =>
    void (picture = { ...picture, vertices: picture.vertices.slice(0, Number(is_grounded)), edges: [] });
  const advice = `Choose a point and then another, or drag between them, to join them.${is_grounded ? " Start from the ground." : ""}`;
  return {
    tools: make(
      "div",
      "fields",
      say(advice),
      row(...choices),
      row(
        button("Undo", undo, "quiet"),
        button("Clear", () => change(clear), "quiet"),
      ),
    ),
    board,
  };
}
