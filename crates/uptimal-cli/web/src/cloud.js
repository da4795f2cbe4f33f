// The losing positions of three piles, as a cloud that turns.

import { Latest, evaluate, sentence } from "./api.js";
import { checkbox, labelled, make, select } from "./dom.js";
import { PIXELS, paint } from "./lesson/points.js";
import { shaped } from "./shape.js";

const RULESETS = [
  ["nim", "Nim"],
  ["subtraction(1, 2, 3)", "Take at most three"],
  ["kayles", "Kayles"],
  ["dawsons_chess", "Dawson's chess"],
  ["grundys_game", "Grundy's game"],
  ["laskers_nim", "Lasker's Nim"],
  ["moore(2)", "Take from one or two piles"],
];
/** Misère play can take very long, so its cloud grows by this much at a time, for as long as each step is quick. */
const [GROWTH, SECONDS] = [4, 2];

/** @type {(given: any, leaving: AbortSignal, keep: () => void) => import("./lesson.js").Activity} */
export function cloud(given, leaving, keep) {
  const state = shaped({ ruleset: "nim", largest: 31, misere: false, turn: 0.36, tilt: 0.28 }, given);
  const canvas = make("canvas", { width: PIXELS, height: PIXELS, tabIndex: 0, role: "img", ariaLabel: "The cloud" });
  const [status, latest] = [make("p", { className: "note", role: "status" }), new Latest(leaving)];
  let shown = { largest: 1, points: /** @type {number[][]} */ ([]) };
  const repaint = () => paint(canvas, { ...state, ...shown });

  async function load() {
    const [signal, { ruleset, misere }] = [latest.restart(), state];
    const wanted = Math.min(Math.max(state.largest, 1), 63);
    status.textContent = "Working…";
    shown = { largest: wanted, points: [] };
    for (
      let largest = misere ? Math.min(2 * GROWTH - 1, wanted) : wanted;
      ;
      largest = Math.min(largest + GROWTH, wanted)
    ) {
      const source = `[p for p in losing_positions(${ruleset}, heaps = 3, up_to = ${largest}, misere = ${misere})]`;
      const answer = await evaluate([source], signal, misere ? { seconds: SECONDS } : {});
      if (!answer) return;
      if (answer.ok) shown = { largest, points: answer.value };
      const found = `${shown.points.length} losing positions with piles up to ${shown.largest}.`;
      const is_cut_short = !answer.ok && shown.points.length > 0;
      status.textContent = is_cut_short
        ? `${found} Larger piles take too long with these rules.`
        : answer.ok
          ? found
          : sentence(answer);
      repaint();
      if (!answer.ok || largest === wanted) return;
    }
  }

  /** @type {(changes: Partial<typeof state>) => void} */
  function change(changes) {
    Object.assign(state, changes);
    keep();
    load();
  }

  /** @type {(across: number, down: number) => void} */
  function rotate(across, down) {
    state.turn += across;
    state.tilt = Math.min(Math.max(state.tilt + down, -Math.PI / 2), Math.PI / 2);
    repaint();
  }

  let last = [0, 0];
  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    last = [event.clientX, event.clientY];
  };
  canvas.onpointermove = (event) => {
    if (!canvas.hasPointerCapture(event.pointerId)) return;
    rotate((event.clientX - last[0]) / 150, (event.clientY - last[1]) / 150);
    last = [event.clientX, event.clientY];
  };
  canvas.onkeydown = (event) => {
    const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
    if (!step) return;
    event.preventDefault();
    rotate(step[0] / 12, step[1] / 12);
  };
  canvas.onpointerup = canvas.onkeyup = keep;
  const size = make("input", { type: "range", min: "1", max: "63", value: `${state.largest}` });
  size.onchange = () => change({ largest: Number(size.value) });
  const controls = make(
    "div",
    "fields",
    labelled(
      "Rules",
      select(RULESETS, state.ruleset, (ruleset) => change({ ruleset })),
    ),
    labelled("Largest pile", size),
    checkbox("The last move loses", state.misere, (misere) => change({ misere })),
  );
  load();
  return {
    stage: make(
      "section",
      { className: "table cloud", ariaLabel: "The losing positions" },
      status,
      make("div", "felt", canvas),
    ),
    tools: [],
    aids: [controls],
    state,
  };
}
