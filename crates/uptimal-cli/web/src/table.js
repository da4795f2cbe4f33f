// A game in progress: whose turn it is, the computer's replies, hints, and taking moves back.

import { Latest, ask, sentence } from "./api.js";
import { hueOf } from "./boards/looks.js";
import { button, dialog, fill, make, prose, row, select } from "./dom.js";
import { Felt } from "./table/felt.js";
import { hintOf, reasons, revealed, tallyOf } from "./table/points.js";
import { explanation } from "./table/why.js";
import { inline } from "./typeset.js";

/** The milliseconds for which a person's move shows before the computer's reply. */
const PAUSE = 600;
const MOST_BUTTONS = 8;

/** @type {(text: string) => string} */
const capital = (text) => text[0].toUpperCase() + text.slice(1);

/** @type {(worth: {quantity: string, value: Piece[] | null} | null) => Child[]} */
const worthOf = (worth) =>
  !worth ? [] : worth.value ? [`${worth.quantity} `, inline(worth.value)] : [`${worth.quantity} not found in time`];

export class Table {
  status = make("p", { className: "status", role: "status" });
  note = make("p", { className: "note", ariaLive: "polite" });
  prompt = make("div", "prompt");
  felt = new Felt(
    ({ place, way }) => this.play(place, way.variant),
    (ready, open) => this.ask(ready, open),
  );
  element = make(
    "section",
    { className: "table", ariaLabel: "The game" },
    make(
      "div",
      { className: "telling", tabIndex: 0, role: "group", ariaLabel: "The state of play" },
      this.status,
      this.note,
    ),
    this.felt.element,
    this.prompt,
  );
  buttons = {
    hint: button("Hint", () => this.hint()),
    undo: button("Undo", () => this.rewind(this.ownTurns().at(-1))),
    redo: button("Redo", () => this.play(this.game.undone[0], this.game.variants[this.game.moves.length])),
    restart: button("Restart", () => this.rewind(0)),
  };
  /** @type {View | undefined} */
  view;
  /** Whether a person may move now. */
  is_open = false;
  /** Whether its player has met the values of games, so that they can explain a hint. */
  has_values = true;
  /** @type {(view: View) => void} */
  onview = () => {};

  /**
   * @param {Game} game It is kept up to date.
   * @param {AbortSignal} leaving
   * @param {() => void} onchange
   */
  constructor(game, leaving, onchange) {
    this.game = game;
    this.onchange = onchange;
    this.latest = new Latest(leaving);
  }

  /** @type {(side: string) => string} */
  who(side) {
    const { computer } = this.game;
    return !computer ? side : side === computer ? "The computer" : "You";
  }

  /** @returns {number[]} The turns in which a person moved. */
  ownTurns() {
    const { moves, right_first, computer } = this.game;
    const { history = [], mover, points } = this.view ?? {};
    /** @type {(turn: number) => string | undefined} In a game for points a move may earn another. */
    const by = (turn) => (points ? (history[turn]?.by ?? mover) : turn % 2 === Number(right_first) ? "Left" : "Right");
    return [...moves.keys()].filter((turn) => by(turn) !== computer);
  }

  /** @param {number} [turn] Takes back the moves from this one on. Redo brings them back. */
  rewind(turn) {
    if (turn === undefined) return;
    this.game.undone.unshift(...this.game.moves.splice(turn));
    this.onchange();
    this.update();
  }

  /** @type {(place: number, variant?: number, is_guess?: boolean) => void} */
  play(place, variant = 0, is_guess = false) {
    const { game } = this;
    const is_redone = game.undone[0] === place && (game.variants[game.moves.length] ?? 0) === variant;
    game.undone = is_redone ? game.undone.slice(1) : [];
    if (!is_redone) game.variants = [...game.moves.map((_, turn) => game.variants[turn] ?? 0), variant];
    game.moves.push(place);
    this.onchange();
    this.update(is_guess);
  }

  /**
   * The engine's answer about the game as it stands. If there is none, the board stays and a way on is offered.
   * @type {(question: string, signal: AbortSignal) => Promise<any>}
   */
  async consult(question, signal) {
    const { expression, misere, right_first, moves } = this.game;
    const stop = button("Stop", () => this.halt("Stopped."));
    const slow = setTimeout(() => signal.aborted || this.note.append(" ", stop), 700);
    const answer = await ask({ job: "turn", expression, misere, right_first, moves, question }, signal);
    clearTimeout(slow);
    stop.remove();
    if (answer && !answer.ok) this.halt(sentence(answer));
    return answer?.ok ? answer : undefined;
  }

  /** @param {string} reason */
  halt(reason) {
    this.latest.restart();
    if (!this.is_open) this.status.textContent = this.view ? "The game is paused" : "This cannot be played";
    fill(
      this.note,
      make("span", "error", ...prose(reason)),
      " ",
      !this.is_open && button("Continue", () => this.update(), "primary"),
    );
    this.element.ariaBusy = "false";
  }

  /** @param {boolean} is_open */
  open(is_open) {
    this.is_open = is_open;
    if (!is_open) this.felt.routes = [];
    const { hint, undo, redo, restart } = this.buttons;
    hint.disabled = !is_open;
    undo.disabled = restart.disabled = this.ownTurns().length === 0;
    redo.disabled = !is_open || this.game.undone.length === 0;
  }

  /** Shows the position, and then lets the computer move if it is its turn. */
  async update(was_guess = false) {
    const [signal, { game }] = [this.latest.restart(), this];
    this.element.ariaBusy = "true";
    this.open(false);
    /** @type {View | undefined} */
    const view = await this.consult("nothing", signal);
    if (!view) return;
    this.view = view;
    const is_waiting = !view.winner && view.mover === game.computer;
    this.open(!view.winner && !is_waiting);
    this.felt.show(view.parts, game, is_waiting ? [] : view.moves, view.mover);
    this.announce(view, was_guess);
    this.onview(view);
    if (is_waiting) return this.reply(signal);
    if (game.reveal) await this.reveal(signal);
    if (!signal.aborted) this.element.ariaBusy = "false";
  }

  /** @type {(view: View, was_guess: boolean) => void} */
  announce({ mover, winner, history, parts, points }, was_guess) {
    const side = winner ?? mover;
    const [who, hue, is_tie] = [this.who(side), hueOf(parts, side), winner === "Nobody"];
    const whose = { You: "Your move", "The computer": "The computer is thinking…" }[who] ?? `${who} to move`;
    const words = winner ? `${who} win${who === "You" ? "" : "s"}!` : whose;
    fill(
      this.status,
      !is_tie && make("span", `chip ${side.toLowerCase()} ${hue}`),
      is_tie ? "It is a tie!" : words,
      !is_tie && make("small", {}, who === side ? ` (${hue})` : ` (${side}, ${hue})`),
      points && make("span", "tally", ` ${tallyOf(parts, points)}`),
    );
    const last = history.at(-1);
    const part = parts.findIndex(({ played }) => played.at(-1)?.ago === 0);
    const made = parts[part]?.played.at(-1);
    const told = made ? this.felt.boards[part].tell(made) : last?.label;
    const whose_last = last && (this.who(last.by) === "You" ? "Your" : `${this.who(last.by)}'s`);
    const said = [
      last && `${whose_last} last move: ${told}${parts.length > 1 ? `, in part ${last.part + 1}` : ""}.`,
      was_guess && "It could not solve the position, and guessed.",
      winner && (points ? "The game is over." : `${this.who(mover)} cannot move.`),
      !winner && last?.by === mover && "That earns another move.",
    ];
    fill(this.note, said.filter(Boolean).join(" "));
  }

  /** @param {AbortSignal} signal */
  async reply(signal) {
    const { undone, variants, moves } = this.game;
    const pause = new Promise((resolve) => setTimeout(resolve, PAUSE));
    // It repeats a reply that was taken back, so that Redo can go on past it.
    const advice = undone.length > 0 ? { place: undone[0] } : await this.consult("advice", signal);
    await pause;
    if (advice && !signal.aborted)
      this.play(advice.place, undone.length > 0 ? variants[moves.length] : 0, advice.prospect === "unknown");
  }

  /** @type {(move: Move) => string} */
  told(move) {
    const is_sum = this.felt.boards.length > 1;
    return this.felt.boards[move.part].tell(move) + (is_sum ? `, in part ${move.part + 1}` : "");
  }

  /**
   * @param {{move: Move, place: number, way?: Way}[]} choices
   * @param {(move: Move) => string} name
   * @returns {Child[]}
   */
  choices(choices, name = (move) => capital(this.told(move))) {
    /** @type {(choice: typeof choices[0]) => void} */
    const choose = ({ place, way }) => void (this.is_open && this.play(place, way?.variant));
    const plain = choices.map(({ move }) => name(move));
    const names =
      new Set(plain).size === plain.length
        ? plain
        : choices.map(({ move }, place) => `${plain[place]} (${move.label})`);
    if (choices.length <= MOST_BUTTONS)
      return choices.map((choice, place) => button(names[place], () => choose(choice)));
    const list = select(
      names.map((text, place) => [`${place}`, text]),
      "0",
      () => {},
    );
    list.ariaLabel = "Move";
    return [list, button("Play it", () => choose(choices[list.selectedIndex]), "primary")];
  }

  /**
   * Says what to click next, and offers the moves that no click can tell apart.
   * @type {(ready: import("./table/felt.js").Route[], open: import("./table/felt.js").Route[]) => void}
   */
  ask(ready, open) {
    const { felt, view } = this;
    if (!view || !this.is_open)
      return fill(this.prompt, view?.winner && button("Play again", () => this.rewind(0), "primary"));
    const step = felt.picked.spots.length;
    const clickable = new Set(felt.routes.map((route) => route.place));
    const others = view.moves.map((move, place) => ({ move, place })).filter(({ place }) => !clickable.has(place));
    const [{ move }] = step > 0 ? open : [...felt.routes, ...others];
    const prompts = felt.boards[move.part].prompts(move);
    const is_free = step === 0 && new Set(view.moves.map((one) => one.part)).size > 1;
    const is_done = step > 0 && ready.length === open.length && step >= prompts.length;
    const words = is_free
      ? "Move in any one of the parts."
      : is_done
        ? "Which of these?"
        : prompts[Math.min(step, prompts.length - 1)];
    const distinct = ready.filter((route, place) => ready.findIndex((other) => other.place === route.place) === place);
    const offered =
      step > 0 ? this.choices(distinct, move.count ? (one) => `${one.count}` : undefined) : this.choices(others);
    fill(
      this.prompt,
      make("span", { ariaLive: "polite" }, words),
      ...offered,
      step > 0 && button("Cancel", () => felt.pick(-1, []), "quiet"),
    );
  }

  /** @param {AbortSignal} signal */
  async reveal(signal) {
    const [answer, { view, felt }] = [await this.consult("reveal", signal), this];
    if (!answer || !view) return;
    if (view.points) {
      felt.mark("wins", answer.obstacle ? [] : answer.places);
      return this.note.append(view.winner ? "" : ` ${revealed(answer, view.mover)}`);
    }
    felt.layers.forEach(({ worth }, part) => fill(worth, ...worthOf(answer.worths[part])));
    felt.fit();
    const places = [...view.moves.keys()].filter((place) => answer.winning?.[place]);
    felt.mark("wins", places);
    const unseen = places.filter((place) => !felt.routes.some((route) => route.place === place));
    const named = unseen.slice(0, 3).map((place) => this.told(view.moves[place]));
    const moves = answer.obstacle
      ? `${answer.obstacle}, so the winning moves are unknown.`
      : places.length === 0
        ? `${view.mover} has no winning move.`
        : unseen.length > 0
          ? `Winning moves include: ${named.join("; ")}.`
          : "The winning moves are marked in green.";
    const total =
      view.parts.length > 1 && answer.total && make("span", {}, " The sum: ", ...worthOf(answer.total), ".");
    this.note.append(total || "", view.winner ? "" : ` ${moves}`);
  }

  async hint() {
    this.felt.pick(-1, []);
    fill(this.note, "Thinking…");
    const advice = await this.consult("advice", this.latest.restart());
    if (!advice || !this.view) return;
    this.element.ariaBusy = "false";
    const move = this.told(this.view.moves[advice.place]);
    // Only a move that wins is green, so that a mark never raises false hopes.
    this.felt.mark(advice.prospect, [advice.place]);
    const plain = {
      wins: ["You can win:", `${move}.`],
      draws: ["You cannot win, but you can draw:", `${move}.`],
      loses: ["No move wins against best play.", `To make the game last, ${move}.`],
    }[/** @type {string} */ (advice.prospect)] ?? [`${advice.obstacle}.`, `A guess: ${move}.`];
    const [verdict, rest] = this.view.points ? hintOf(advice, move) : plain;
    fill(
      this.note,
      make("b", advice.prospect, verdict),
      ` ${rest} `,
      button("Why?", () => this.why()),
    );
  }

  async why() {
    const body = make("div", {}, make("p", "waiting", "Working it out…"));
    const stop = new AbortController();
    dialog("Why?", body).addEventListener("close", () => stop.abort());
    const { expression, misere, right_first, moves } = this.game;
    const advice = await ask({ job: "turn", expression, misere, right_first, moves, question: "why" }, stop.signal);
    if (!advice) return;
    if (!advice.ok) return fill(body, make("p", "error", ...prose(sentence(advice))));
    fill(
      body,
      ...(this.view?.points ? reasons(advice, this.view.parts) : explanation(advice, this.game, this.has_values)),
    );
  }

  /** Every move that can be made, and every one that has been. */
  list() {
    const { moves = [], history = [], parts = [] } = this.view ?? {};
    const offered = row(...this.choices(this.is_open ? moves.map((move, place) => ({ move, place })) : []));
    const past = history.map(({ by, label, part }) =>
      make("li", {}, `${by}: ${label}${parts.length > 1 ? `, in part ${part + 1}` : ""}`),
    );
    const listing = dialog(
      "Moves",
      this.is_open && make("h3", {}, "Your choices now"),
      offered,
      make("h3", {}, "The game so far"),
      past.length > 0 ? make("ol", {}, ...past) : "Nobody has moved yet.",
    );
    offered.onclick = (event) => void (event.target instanceof HTMLButtonElement && listing.close());
  }
}
