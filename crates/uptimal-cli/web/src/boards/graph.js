// Games on graphs, and Hackenbush. What has left play stays as a faint trace.

import { lookOf } from "./looks.js";
import { piece } from "./pieces.js";
import {
  barbs,
  between,
  box,
  colour,
  cross,
  disc,
  distance,
  lastMove,
  line,
  recent,
  shape,
  text,
  towards,
} from "./svg.js";

const RADIUS = 14;

/** @type {(ends: (number | string)[]) => string} */
export const edgeName = (ends) =>
  ends
    .map(Number)
    .sort((a, b) => a - b)
    .join("-");

/** @type {(curve: Point[]) => Point} */
export const middleOf = (curve) => between(curve[(curve.length - 1) >> 1], curve[curve.length >> 1]);

/** @type {(picture: GraphPicture, sketch: GraphPicture) => GraphPicture | undefined} It as it was drawn, if it was. */
function asSketched(picture, sketch) {
  const free = [...sketch.edges];
  const edges = picture.edges.flatMap((edge) => {
    const is_same = (/** @type {typeof edge} */ other) =>
      edgeName(other.label) === edgeName(edge.label) && (!picture.is_grounded || other.owner === edge.owner);
    const place = free.findIndex(is_same);
    return place < 0 ? [] : [{ ...edge, at: free.splice(place, 1)[0].at }];
  });
  const vertices = picture.vertices.flatMap((vertex) =>
    sketch.vertices
      .filter((other) => other.label === vertex.label)
      .slice(0, 1)
      .map(({ at }) => ({ ...vertex, at })),
  );
  const is_whole =
    free.length === 0 && edges.length === picture.edges.length && vertices.length === picture.vertices.length;
  const is_alike = sketch.is_grounded === picture.is_grounded && !picture.is_directed;
  return is_whole && is_alike ? { ...picture, size: sketch.size, vertices, edges } : undefined;
}

/** @type {(curve: Point[]) => SVGElement[]} A stroke across the middle, as of a knife. */
function cut(curve) {
  const [middle, end] = [middleOf(curve), curve[(curve.length >> 1) + (curve.length % 2)]];
  return [line("outline", [towards(middle, end, 5, 12), towards(middle, end, -5, -12)])];
}

/** @type {(classes: string, curve: Point[]) => SVGElement} */
function head(classes, curve) {
  const end = curve[curve.length - 1];
  const from = curve.findLast((point) => distance(point, end) > RADIUS + 8) ?? curve[0];
  return barbs(classes, towards(end, from, RADIUS + 3), from, 9);
}

/** @type {(part: Part<GraphPicture>, scenery: Scenery) => Board} */
export function graph(part, scenery) {
  const sketched = scenery.sketches?.map((sketch) => asSketched(part.picture, sketch)).find(Boolean);
  const { size, vertices, edges, is_grounded, is_directed } = sketched ?? part.picture;
  const { paints } = lookOf(part.game);
  const painters = new Map(paints ? part.played.map((move) => [move.spots[0], move.by]) : []);
  const ground = is_grounded ? (vertices[0]?.at[1] ?? size[1]) : 0;
  /** @type {Map<string, Spot>} */
  const spots = new Map(vertices.map(({ label, at }) => [`${label}`, { at, size: [42, 42] }]));
  // Several edges may join the same two vertices.
  const names = edges.map(({ label }, place) => {
    const earlier = edges.slice(0, place).filter((other) => edgeName(other.label) === edgeName(label));
    return `line ${edgeName(label)}${earlier.length > 0 ? ` (${earlier.length + 1})` : ""}`;
  });
  edges.forEach(({ at }, place) => spots.set(names[place], { at: middleOf(at), line: at }));

  /** @type {(edge: GraphPicture["edges"][0]) => SVGElement[]} */
  function edge({ owner, is_present, at }) {
    const kind = !is_present && !paints ? "gone" : is_grounded || (owner && !paints) ? `coloured ${colour(owner)}` : "";
    const is_green = is_grounded && is_present && !owner;
    return [
      line(`edge ${kind}`, at),
      ...(is_green ? [line("veins", at)] : []),
      ...(is_directed ? [head(`edge ${kind}`, at)] : []),
    ];
  }

  /** @type {(vertex: GraphPicture["vertices"][0]) => Child[]} */
  function vertex({ label, owner, is_present, at }) {
    if (is_grounded) return [label !== 0 && is_present && disc("joint", at, 5)];
    const painter = painters.get(`${label}`) ?? (!paints && is_present ? owner : null);
    if (painter) {
      const stone = piece(undefined, { owner: painter, text: scenery.has_coordinates ? `${label}` : "" }, [0, 0]);
      return [shape("g", { transform: `translate(${at}) scale(0.72)` }, stone)];
    }
    // In Snort and Col a vertex that only one player may take is still empty, so it gets just a rim of that colour.
    const kind = !is_present ? "gone" : owner ? `reserved ${colour(owner)}` : "";
    const number = scenery.has_coordinates && text(is_present ? "number" : "number faint", at, `${label}`, 12);
    return [disc(`vertex ${kind}`, at, RADIUS), paints && !is_present ? cross("struck", at, 6) : number];
  }

  /** @type {(move: Move, is_present: boolean) => number[]} The places of the edges that it may mean. */
  function edgesOf({ kind, spots: named, colour: hue }, is_present) {
    const wanted = kind === "edge" ? named[0] : named.length === 2 ? edgeName(named) : "";
    const owner =
      { blue: part.is_negative ? "Right" : "Left", red: part.is_negative ? "Left" : "Right" }[hue ?? ""] ?? null;
    return edges.flatMap((one, place) =>
      edgeName(one.label) === wanted && one.is_present === is_present && (!hue || one.owner === owner) ? [place] : [],
    );
  }

  /** @type {(move: Move) => SVGElement[]} */
  const rings = (move) =>
    vertices.filter(({ label }) => move.spots.includes(`${label}`)).map(({ at }) => disc("outline", at, RADIUS + 6));

  /** @type {(move: Played) => SVGElement} */
  function past(move) {
    const curve = edges[edgesOf(move, false)[0]]?.at;
    return lastMove(move.by, curve ? [line("ghost", curve), ...cut(curve)] : rings(move));
  }

  const isOnEdge = (/** @type {Move} */ move) => [true, false].some((stands) => edgesOf(move, stands).length > 0);
  return {
    size,
    art: /** @type {SVGElement[]} */ (
      [
        is_grounded && box("ground", [size[0] / 2, ground + 7], [size[0] - 8, 14], 5),
        ...edges.flatMap(edge),
        ...recent(part, scenery).map(past),
        ...vertices.flatMap(vertex),
      ].filter(Boolean)
    ),
    spots,
    ways(move) {
      const lines = edgesOf(move, true).map((place) => ({ spots: [names[place]], trace: () => cut(edges[place].at) }));
      const on_vertices = move.spots.length > 0 && move.spots.every((name) => spots.has(name));
      return lines.length > 0 || !on_vertices ? lines : [{ spots: move.spots, trace: () => rings(move) }];
    },
    prompts: (move) =>
      isOnEdge(move)
        ? [is_grounded ? "Choose a line to cut." : "Choose a line."]
        : ["Choose a dot.", "Now choose the next."],
    tell: (move) =>
      is_grounded
        ? `cut the marked ${move.colour && !part.is_negative ? `${move.colour} ` : ""}line`
        : `${paints ? "paint" : "choose"} ${isOnEdge(move) ? "the line" : "dot"} ${move.label}`,
  };
}
