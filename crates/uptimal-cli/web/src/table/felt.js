// The boards of a game, as large as they fit. Clicks narrow the list of moves until one is left.

import { boardOf, drawing } from "../boards/board.js";
import { lookOf } from "../boards/looks.js";
import { colour, disc, shape } from "../boards/svg.js";
import { keepingFocus, spotUnder, target } from "../boards/targets.js";
import { fill, make } from "../dom.js";

/** @typedef {{move: Move, place: number, way: Way}} Route A way to click the move at this place in the list. */

const MOST_ZOOM = 3;
/** The least room for each part of a sum, in ems. A short value fits it, so that Reveal seldom moves a board. */
const CAPTION_WIDTH = 9.5;

/** @type {(caption: Element | null) => number} */
const widthOf = (caption) =>
  [...(caption?.children ?? [])].reduce((sum, child) => sum + child.getBoundingClientRect().width, 0);

/** @type {(route: Route, picked: string[]) => string[] | undefined} The spots that can come next, if these fit it. */
function after({ way: { spots, is_ordered } }, picked) {
  if (!picked.every((spot, step) => (is_ordered ? spots[step] === spot : spots.includes(spot)))) return;
  return is_ordered ? spots.slice(picked.length, picked.length + 1) : spots.filter((spot) => !picked.includes(spot));
}

/** @type {(part: Part) => string} */
function settingsOf({ game, settings, is_negative }) {
  const named = Object.entries(lookOf(game).settings ?? {}).filter(([name]) => settings?.[name]);
  const said = named.map(([name, words]) => `${words}: ${settings?.[name].replace(/[[\]"]/g, "")}`);
  return [...said, lookOf(game).key, is_negative && "Left and Right change roles here"].filter(Boolean).join(" · ");
}

export class Felt {
  element = make("div", { className: "felt", tabIndex: -1 });
  /** @type {Board[]} */
  boards = [];
  /** @type {{svg: SVGElement, marks: SVGElement, preview: SVGElement, targets: SVGElement, worth: HTMLElement}[]} */
  layers = [];
  /** @type {Route[]} */
  routes = [];
  picked = { part: -1, spots: /** @type {string[]} */ ([]) };
  /** @type {string | undefined} Where a drag began. */
  held;
  has_captions = false;

  /**
   * @param {(route: Route) => void} onmove
   * @param {(ready: Route[], open: Route[]) => void} onpick It is given the routes that are complete, and all that fit.
   */
  constructor(onmove, onpick) {
    this.onmove = onmove;
    this.onpick = onpick;
    new ResizeObserver(() => this.fit()).observe(this.element);
    this.element.onkeydown = (event) => void (event.key === "Escape" && this.pick(-1, []));
  }

  /** @type {(parts: Part[], game: Game, moves: Move[], mover: Side) => void} */
  show(parts, game, moves, mover) {
    this.has_captions = game.reveal || parts.length > 1 || parts.some(settingsOf);
    this.boards = parts.map((part) => boardOf(part, { ...game, has_coordinates: true }));
    this.routes = moves.flatMap((move, place) =>
      this.boards[move.part].ways(move).map((way) => ({ move, place, way })),
    );
    this.layers = this.boards.map((board, part) => {
      const [marks, preview, targets] = ["marks", `preview ${colour(mover)}`, colour(mover)].map((name) =>
        shape("g", { class: name }),
      );
      const svg = drawing(board, parts[part].name);
      svg.setAttribute("role", "group");
      svg.append(marks, preview, targets);
      svg.onpointerdown = (event) => void (this.held = spotUnder(event));
      svg.onpointerup = (event) => this.drop(part, spotUnder(event));
      svg.onclick = (event) => void (spotUnder(event) || this.held || this.pick(-1, []));
      return { svg, marks, preview, targets, worth: make("span") };
    });
    const figures = this.layers.map(({ svg, worth }, part) => {
      const name = parts.length > 1 && make("b", {}, `Part ${part + 1}`);
      const settings = settingsOf(parts[part]);
      return make(
        "figure",
        {},
        svg,
        this.has_captions && make("figcaption", {}, name, settings && make("span", {}, settings), worth),
      );
    });
    keepingFocus(this.element, () => fill(this.element, ...figures));
    this.fit();
    this.pick(-1, []);
  }

  /** Gives every board the one scale at which they just fit, in as many rows as suits them. */
  fit() {
    const [width, height] = [this.element.clientWidth - 2, this.element.clientHeight - 2];
    const em = parseFloat(getComputedStyle(this.element).fontSize);
    const caption = this.has_captions ? 1.7 * em : 0;
    // A value that is cut short reads as another value, so each part is as wide as its caption.
    const needs = this.layers.map(({ worth }) => widthOf(worth.parentElement) + em);
    const least = needs.map((need) => (needs.length > 1 ? Math.min(Math.max(need, CAPTION_WIDTH * em), width) : width));
    /** @type {(scale: number) => boolean} */
    const fits = (scale) => {
      let [left, top, tallest] = [0, 0, 0];
      for (const [part, { size }] of this.boards.entries()) {
        const [across, down] = [Math.max(size[0] * scale, least[part]), size[1] * scale];
        if (across > width) return false;
        if (left + across > width) [left, top, tallest] = [0, top + tallest, 0];
        [left, tallest] = [left + across + em, Math.max(tallest, down + caption)];
      }
      return top + tallest <= height;
    };
    let scale = MOST_ZOOM;
    while (scale > 0.05 && !fits(scale)) scale *= 0.98;
    this.layers.forEach(({ svg, worth }, part) => {
      const [across, down] = this.boards[part].size.map((length) => `${length * scale}px`);
      Object.assign(svg.style, { width: across, height: down });
      svg.parentElement?.style.setProperty("min-width", `${least[part]}px`);
      // One that is wider than the screen scrolls, by the keyboard too.
      if (needs[part] > width) worth.parentElement?.setAttribute("tabindex", "0");
    });
  }

  /** @type {(part: number, spots: string[]) => {open: Route[], ready: Route[]}} */
  matching(part, spots) {
    const open = this.routes.filter((route) => route.move.part === part && after(route, spots));
    return { open, ready: open.filter((route) => route.way.spots.length === spots.length) };
  }

  /** @type {(part: number, spot: string) => string[] | undefined} What would be picked after a click there. */
  extended(part, spot) {
    const earlier = this.picked.part === part ? this.picked.spots : [];
    // An amazon may shoot back at the square that she left, so a spot can come twice.
    const tries = [[...earlier, spot], ...(earlier.includes(spot) ? [] : [[spot]])];
    const fits = (/** @type {string[]} */ spots) =>
      this.routes.some((route) => route.move.part === part && after(route, spots.slice(0, -1))?.includes(spot));
    return tries.find(fits);
  }

  /** @type {(part: number, spots: string[]) => Route | undefined} The one move that these spots can only mean. */
  settled(part, spots) {
    const { open, ready } = this.matching(part, spots);
    const is_one = open.every(({ move }) => move.label === open[0].move.label);
    return (is_one && (ready[0] ?? (spots.length > 1 && !open[0].way.is_ordered && open[0]))) || undefined;
  }

  /** @type {(part: number, spot: string, event?: MouseEvent) => void} */
  click(part, spot, event) {
    // The second half of a double click must not make the next player's move, nor undo what the first half picked.
    if (event && event.detail > 1) return;
    const spots = this.extended(part, spot);
    const route = spots && this.settled(part, spots);
    if (route) this.onmove(route);
    else this.pick(spots ? part : -1, spots ?? []);
  }

  /**
   * A drag is a click at each end.
   * @type {(part: number, spot?: string) => void}
   */
  drop(part, spot) {
    const { held } = this;
    if (!held || !spot || held === spot) return;
    const spots = this.picked.spots.at(-1) === held ? this.picked.spots : this.extended(part, held);
    if (!spots || !this.matching(part, spots).open.some((route) => after(route, spots)?.includes(spot))) return;
    this.picked = { part, spots };
    this.click(part, spot);
  }

  /** @type {(part: number, spots: string[]) => void} */
  pick(part, spots) {
    this.picked = { part, spots };
    const { open, ready } = this.matching(part, spots);
    const next = new Set(open.flatMap((route) => after(route, spots) ?? []));
    const redraw = () =>
      this.layers.forEach((_, place) =>
        this.offer(place, place === part ? spots : [], place === part ? next : new Set()),
      );
    keepingFocus(this.element, redraw);
    this.onpick(ready, open);
  }

  /** @type {(part: number, picked: string[], next: Set<string>) => void} Lays out what can be clicked on one board. */
  offer(part, picked, next) {
    const { targets, preview } = this.layers[part];
    const own = this.routes.filter((route) => route.move.part === part);
    const [first, used] = [own.flatMap((route) => after(route, []) ?? []), own.flatMap((route) => route.way.spots)].map(
      (names) => new Set(names),
    );
    const spots = [...this.boards[part].spots].filter(([name]) => used.has(name));
    // A narrow spot, such as the gap between two pins, must lie over its wide neighbours.
    spots.sort(([, a], [, b]) => (b.size?.[0] ?? 999) - (a.size?.[0] ?? 999));
    /** @type {(name: string) => void} */
    const show = (name) => {
      const would = this.extended(part, name);
      fill(preview, ...((would && this.settled(part, would)?.way.trace()) ?? []));
    };
    const elements = spots.flatMap(([name, spot]) => {
      const element = target(name, spot, (event) => this.click(part, name, event));
      const is_live = first.has(name) || next.has(name) || picked.includes(name);
      if (!is_live) for (const attribute of ["tabindex", "role", "aria-label"]) element.removeAttribute(attribute);
      element.classList.toggle("picked", picked.includes(name));
      element.classList.toggle("next", next.has(name));
      element.onpointerenter = (event) => void (event.pointerType === "mouse" && show(name));
      element.onfocus = () => show(name);
      element.onpointerleave = element.onblur = () => fill(preview);
      return next.has(name) ? [disc("dot", spot.at, 7), element] : [element];
    });
    fill(preview);
    fill(targets, ...elements);
  }

  /** @type {(kind: string, places: number[]) => void} Marks the moves at these places, in the style of `kind`. */
  mark(kind, places) {
    const wanted = new Set(places);
    this.layers.forEach(({ marks }, part) => {
      const routes = this.routes.filter(({ move, place }) => move.part === part && wanted.has(place));
      // What several moves take from one heap overlaps, so each gets a ring on the spot that makes it.
      const is_crowded =
        places.length > 1 && routes.some(({ move }) => move.kind === "heap" && move.spots.length === 0);
      /** @type {(way: Way) => SVGElement[]} */
      const rings = ({ spots }) =>
        spots.map((name) => disc("outline", this.boards[part].spots.get(name)?.at ?? [0, 0], 9));
      marks.setAttribute("class", `marks ${kind}`);
      fill(
        marks,
        ...(is_crowded
          ? routes.flatMap(({ way }) => rings(way))
          : routes.filter(({ place }) => wanted.delete(place)).flatMap(({ way }) => way.trace())),
      );
    });
  }
}
