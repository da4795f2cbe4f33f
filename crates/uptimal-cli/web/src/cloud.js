// The losing positions of three heaps, as a cloud that turns.

import { Latest, ask } from "./api.js";
import { checkbox, labelled, make, row, select } from "./dom.js";

const RULESETS = [
  ["nim", "Nim"],
  ["subtraction(1, 2, 3)", "Take at most three"],
  ["kayles", "Kayles"],
  ["dawsons_chess", "Dawson's chess"],
  ["grundys_game", "Grundy's game"],
  ["laskers_nim", "Lasker's Nim"],
  ["moore(2)", "Take from one or two piles"],
];
const PIXELS = 1100;
const SHADES = 24;

/** @returns {HTMLElement} */
export function cloud() {
  const canvas = make("canvas", { width: PIXELS, height: PIXELS, tabIndex: 0, role: "img" });
  const size = make("input", { type: "range", min: "1", max: "63", value: "31", oninput: load });
  const [ruleset, misere, latest] = [select(RULESETS, load), checkbox(load), new Latest()];
  const status = make("p", { className: "muted", role: "status" });
  const view = { turn: 0.36, tilt: 0.28, largest: 1, points: /** @type {number[][]} */ ([]) };

  async function load() {
    const largest = Number(size.value);
    status.textContent = "Working…";
    const source = `[p for p in losing_positions(${ruleset.value}, heaps = 3, up_to = ${largest}, misere = ${misere.checked})]`;
    const answer = await ask("/api/run", { source, only: [0, "json"] }, latest.restart());
    if (!answer) return;
    Object.assign(view, { largest, points: answer.value ?? [] });
    status.textContent = canvas.ariaLabel = answer.ok
      ? `${view.points.length} losing positions with piles up to ${largest}`
      : answer.error;
    paint(canvas, view);
  }

  /** @type {(across: number, down: number) => void} */
  function rotate(across, down) {
    view.turn += across;
    view.tilt = Math.min(Math.max(view.tilt + down, -Math.PI / 2), Math.PI / 2);
    paint(canvas, view);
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
    const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[
      event.key
    ];
    if (!step) return;
    event.preventDefault();
    rotate(step[0] / 12, step[1] / 12);
  };
  load();
  return make(
    "div",
    {},
    row(labelled("Ruleset", ruleset), labelled("Largest pile", size), labelled("Misère", misere)),
    status,
    canvas,
  );
}

/** @type {(canvas: HTMLCanvasElement, view: {turn: number, tilt: number, largest: number, points: number[][]}) => void} */
function paint(canvas, { turn, tilt, largest, points }) {
  const pen = canvas.getContext("2d");
  if (!pen) return;
  const side = 0.53 * PIXELS;
  /** @type {(point: number[]) => [number, number, number]} Where it is on the canvas, and its nearness from 0 to 1. */
  const project = (point) => {
    const [x, y, z] = point.map((heap) => heap / largest - 0.5);
    const [across, away] = [
      x * Math.cos(turn) - y * Math.sin(turn),
      x * Math.sin(turn) + y * Math.cos(turn),
    ];
    const [up, near] = [
      z * Math.cos(tilt) + away * Math.sin(tilt),
      z * Math.sin(tilt) - away * Math.cos(tilt),
    ];
    return [PIXELS / 2 + side * across, PIXELS / 2 - side * up, 0.5 + near / Math.sqrt(3)];
  };
  const corner = (/** @type {number} */ bits) =>
    project([0, 1, 2].map((axis) => ((bits >> axis) & 1) * largest));
  pen.clearRect(0, 0, PIXELS, PIXELS);
  Object.assign(pen, {
    lineWidth: 2,
    strokeStyle: "#b8bfc6",
    fillStyle: "#1d2329",
    font: "30px sans-serif",
    textAlign: "center",
  });
  pen.beginPath();
  for (let bits = 0; bits < 8; bits++) {
    for (const axis of [1, 2, 4].filter((bit) => !(bits & bit))) {
      const [from, to] = [corner(bits), corner(bits | axis)];
      pen.moveTo(from[0], from[1]);
      pen.lineTo(to[0], to[1]);
    }
  }
  pen.stroke();
  for (const axis of [0, 1, 2]) {
    // The third is named on an edge of the outline, where no point hides it at first.
    const [x, y] = project(
      [
        [1.1, -0.05, -0.05],
        [-0.05, 1.1, -0.05],
        [-0.05, 1.05, 1.1],
      ][axis].map((share) => share * largest),
    );
    pen.fillText(`pile ${axis + 1}`, x, y);
  }
  // Far points go first and are light, so that the near, dark ones cover them.
  const radius = Math.min((0.5 * side) / (largest + 1), 20);
  /** @type {number[][][]} */
  const layers = Array.from({ length: SHADES + 1 }, () => []);
  for (const placed of points.map(project)) layers[Math.round(placed[2] * SHADES)].push(placed);
  layers.forEach((layer, depth) => {
    pen.fillStyle = `hsl(${175 + (50 * depth) / SHADES} 70% ${92 - (84 * depth) / SHADES}%)`;
    for (const [x, y] of layer) {
      pen.beginPath();
      pen.arc(x, y, radius, 0, 2 * Math.PI);
      pen.fill();
    }
  });
}
