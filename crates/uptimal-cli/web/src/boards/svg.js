// The shapes that boards are drawn with. Colours come from the style sheet, by class.

/** @type {(tag: string, attributes: Record<string, string | number>, ...children: Child[]) => SVGElement} */
export function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  return element;
}

/** @type {(classes: string, centre: Point, size: Point, round?: number) => SVGElement} */
export const box = (classes, [x, y], [width, height], round = 0) =>
  shape("rect", { class: classes, x: x - width / 2, y: y - height / 2, width, height, rx: round });

/** @type {(classes: string, centre: Point, radius: number) => SVGElement} */
export const disc = (classes, [cx, cy], r) => shape("circle", { class: classes, cx, cy, r });

/** @type {(classes: string, points: Point[]) => SVGElement} */
export const line = (classes, points) => shape("polyline", { class: classes, points: points.join(" ") });

/** @type {(classes: string, d: string) => SVGElement} */
export const path = (classes, d) => shape("path", { class: classes, d });

/** @type {(classes: string, at: Point, words: string, size: number) => SVGElement} */
export const text = (classes, [x, y], words, size) =>
  shape("text", { class: classes, x, y: y + 0.35 * size, "font-size": size }, words);

/** @type {(classes: string, at: Point, ...children: Child[]) => SVGElement} */
export const group = (classes, at, ...children) =>
  shape("g", { class: classes, transform: `translate(${at})` }, ...children);

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(from: Point, to: Point, along: number, aside?: number) => Point} */
export function towards(from, to, along, aside = 0) {
  const [x, y] = [0, 1].map((k) => (to[k] - from[k]) / (distance(from, to) || 1));
  return [from[0] + along * x + aside * y, from[1] + along * y - aside * x];
}

/** @type {(a: Point, b: Point) => Point} */
export const between = (a, b) => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];

/**
 * The two strokes of an arrow's head.
 * @type {(classes: string, tip: Point, from: Point, length: number) => SVGElement}
 */
export const barbs = (classes, tip, from, length) =>
  line(classes, [towards(tip, from, length, 0.6 * length), tip, towards(tip, from, length, -0.6 * length)]);

/** @type {(classes: string, from: Point, to: Point, short?: number) => SVGElement[]} It stops `short` of its end. */
export function arrow(classes, from, to, short = 6) {
  const tip = towards(to, from, short);
  return [line(classes, [from, tip]), barbs(classes, tip, from, 11)];
}

/** @type {(classes: string, centre: Point, reach: number) => SVGElement} */
export const cross = (classes, [x, y], reach) =>
  path(classes, `M${x - reach},${y - reach}l${2 * reach},${2 * reach}m0,${-2 * reach}l${-2 * reach},${2 * reach}`);

/** @type {(owner: string | null) => string} The class that gives a player's colour, or that of both. */
export const colour = (owner) => owner?.toLowerCase() ?? "either";

/** @type {(part: Part<any>, scenery: Scenery) => Played[]} The moves that are marked as the last ones. */
export const recent = (part, { marked = 1 }) => part.played.filter((move) => move.ago < marked);

/** @type {(by: Side, shapes: SVGElement[]) => SVGElement} */
export const lastMove = (by, shapes) => shape("g", { class: `last ${colour(by)}` }, ...shapes);
