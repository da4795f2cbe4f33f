// A game that is played by clicking. Clicks narrow the list of moves until one is left.

import { Latest, ask } from "./api.js";
import { button, checkbox, figure, labelled, make, row } from "./dom.js";

/** @typedef {{part: number, label: string, ways: string[][], is_marked: boolean}} Move */
/**
 * @typedef {object} View
 * @property {{player: string, text: string, place: number}[]} history
 * @property {string} mover
 * @property {string | null} winner
 * @property {string[]} notes
 * @property {{name: string, svg: string, worth: string | null}[]} parts
 * @property {Move[]} moves
 */

const MAX_BUTTONS = 400;

export class Table {
  latest = new Latest();
  status = make("p", { className: "status", role: "status", tabIndex: -1 });
  notes = make("p", { className: "muted notes", ariaLive: "polite" });
  boards = make("div", { className: "boards" });
  choices = make("div", { className: "row choices" });
  listing = make("div", { className: "row choices" });
  record = make("ol");
  reveal = checkbox(() => this.update());
  stopper = button("Stop", () => this.stop());
  /** @type {View | undefined} */
  view;
  /** The part that is being played in, and the spots of it that have been clicked. */
  picked = { part: -1, spots: /** @type {string[]} */ ([]) };

  /**
   * @param {import("./state.js").Game} game It is kept up to date.
   * @param {() => void} onchange
   */
  constructor(game, onchange) {
    this.game = game;
    this.onchange = onchange;
    const tools = row(
      button("Hint", () => this.update(true)),
      button("Undo", () => this.undo()),
      button("Start again", () => this.restart()),
      this.stopper,
      labelled("Reveal values and winning moves", this.reveal),
    );
    const more = [
      make("details", {}, make("summary", {}, "Every move"), this.listing),
      make("details", {}, make("summary", {}, "The game so far"), this.record),
    ];
    this.element = make(
      "div",
      { className: "table" },
      this.status,
      this.notes,
      this.boards,
      this.choices,
      tools,
      ...more,
    );
    this.element.onkeydown = (event) => void (event.key === "Escape" && this.pick(-1, []));
  }

  /** @returns {Promise<void>} */
  restart() {
    this.game.moves = [];
    return this.update();
  }

  /** @returns {void} Takes back a person's last move, with the computer's reply. */
  undo() {
    const players = this.game.moves.map((_, turn) =>
      turn % 2 === Number(this.game.right_first) ? "Left" : "Right",
    );
    const last = players.findLastIndex((player) => player !== this.game.computer);
    if (last < 0) return;
    this.game.moves.length = last;
    this.update();
  }

  /** @returns {void} */
  stop() {
    this.latest.restart();
    this.settle("Stopped.");
  }

  /** @param {string} status */
  settle(status) {
    this.status.textContent = status;
    this.stopper.disabled = true;
    this.element.ariaBusy = "false";
  }

  /** @returns {Promise<void>} Shows the position, and then lets the computer move if it is its turn. */
  async update(hint = false) {
    const signal = this.latest.restart();
    const had_focus =
      this.boards.contains(document.activeElement) || document.activeElement?.closest(".choices");
    this.view = undefined;
    this.stopper.disabled = false;
    this.element.ariaBusy = "true";
    this.onchange();
    for (const computer of ["", this.game.computer]) {
      const view = await ask(
        "/api/play",
        { ...this.game, computer, hint, reveal: this.reveal.checked },
        signal,
      );
      if (!view) return;
      if (!view.ok) {
        [this.boards, this.choices, this.listing].forEach((element) => element.replaceChildren());
        this.notes.replaceChildren(make("span", { className: "error" }, view.error));
        return this.settle("This cannot be played.");
      }
      const is_waiting = !view.winner && view.mover === this.game.computer;
      this.view = is_waiting ? undefined : view;
      this.render(view);
      if (!is_waiting) break;
      this.status.textContent = `${view.mover} is thinking…`;
    }
    const { winner, mover } = this.view ?? {};
    const who = this.game.computer
      ? winner === this.game.computer
        ? " (the computer)"
        : " (you)"
      : "";
    this.settle(winner ? `${mover} cannot move. ${winner}${who} wins.` : `${mover}${who} to move`);
    if (had_focus) this.status.focus({ preventScroll: true });
  }

  /** @param {View} view */
  render({ history, notes, parts, moves }) {
    this.game.moves = history.map((made) => made.place);
    this.onchange();
    const last = history.slice(-1).map(({ player, text }) => `${player} played ${text}.`);
    this.notes.textContent = [...last, ...notes].join(" ");
    this.record.replaceChildren(
      ...history.map(({ player, text }) => make("li", {}, `${player}: ${text}`)),
    );
    this.listing.replaceChildren(...this.buttons(this.view ? moves : []));
    this.boards.replaceChildren();
    parts.forEach(({ svg, worth }, part) => {
      const board = figure(svg, 1.6);
      board.role = "group";
      for (const target of board.querySelectorAll("[data-target]")) {
        const click = () => this.click(part, target.getAttribute("data-target") ?? "");
        target.addEventListener("click", click);
        target.addEventListener("keydown", (event) => {
          if (!["Enter", " "].includes(/** @type {KeyboardEvent} */ (event).key)) return;
          event.preventDefault();
          click();
        });
      }
      const caption = [parts.length > 1 ? `Part ${part + 1}` : "", worth ?? ""]
        .filter(Boolean)
        .join(": ");
      if (part > 0) this.boards.append(make("span", { className: "plus" }, "+"));
      this.boards.append(make("figure", {}, board, make("figcaption", {}, caption)));
    });
    this.pick(-1, []);
  }

  /** @type {(moves: Move[]) => HTMLElement[]} */
  buttons(moves) {
    const all = this.view?.moves ?? [];
    const text = (/** @type {Move} */ move) =>
      (this.view?.parts.length ?? 0) > 1 ? `Part ${move.part + 1}: ${move.label}` : move.label;
    if (moves.length <= MAX_BUTTONS)
      return moves.map((move) =>
        button(text(move), () => this.play(all.indexOf(move)), move.is_marked ? "marked" : ""),
      );
    const list = make(
      "select",
      { ariaLabel: "Move" },
      ...moves.map((move) => make("option", {}, text(move))),
    );
    return [list, button("Play it", () => this.play(all.indexOf(moves[list.selectedIndex])))];
  }

  /** @param {number} place */
  play(place) {
    if (!this.view) return;
    this.game.moves.push(place);
    this.update();
  }

  /** @type {(part: number, spots: string[]) => {move: Move, rest: string[]}[]} The ways that start with these spots. */
  matching(part, spots) {
    return (this.view?.moves ?? [])
      .filter((move) => move.part === part)
      .flatMap((move) =>
        move.ways
          .filter((way) => spots.every((spot, step) => way[step] === spot))
          .map((way) => ({ move, rest: way.slice(spots.length) })),
      );
  }

  /** @type {(part: number, spot: string) => void} */
  click(part, spot) {
    const earlier = this.picked.part === part ? this.picked.spots : [];
    const fresh = earlier.at(-1) === spot ? [] : [[spot]];
    const spots = [[...earlier, spot], ...fresh].find((way) => this.matching(part, way).length > 0);
    if (!spots) return this.pick(-1, []);
    const ways = this.matching(part, spots);
    if (ways.every((way) => way.move === ways[0].move && way.rest.length === 0))
      this.play(this.view?.moves.indexOf(ways[0].move) ?? 0);
    else this.pick(part, spots);
  }

  /** @type {(part: number, spots: string[]) => void} */
  pick(part, spots) {
    this.picked = { part, spots };
    const ways = this.matching(part, spots);
    const next = new Set(ways.map((way) => way.rest[0]));
    this.boards.querySelectorAll("svg").forEach((board, place) => {
      const first = new Set(this.matching(place, []).map((way) => way.rest[0]));
      for (const target of board.querySelectorAll("[data-target]")) {
        const spot = target.getAttribute("data-target") ?? "";
        const [is_picked, is_next] = [spots.includes(spot), next.has(spot)].map(
          (is_so) => is_so && place === part,
        );
        target.classList.toggle("picked", is_picked);
        target.classList.toggle("next", is_next);
        for (const [name, value] of Object.entries({
          tabindex: "0",
          role: "button",
          "aria-label": spot,
        })) {
          if (first.has(spot) || is_picked || is_next) target.setAttribute(name, value);
          else target.removeAttribute(name);
        }
      }
    });
    // A move with nothing to click on is always offered.
    const offered =
      spots.length > 0
        ? ways.map((way) => way.move)
        : (this.view?.moves ?? []).filter((move) => move.ways.length === 0);
    this.choices.replaceChildren(...this.buttons([...new Set(offered)]));
  }
}
