// Points in a cube, seen from any side.

export const PIXELS = 1100;
const SHADES = 24;

/**
 * @type {(canvas: HTMLCanvasElement, view: {turn: number, tilt: number, largest: number, points: number[][]}) => void}
 */
export function paint(canvas, { turn, tilt, largest, points }) {
  const pen = canvas.getContext("2d");
  if (!pen) return;
  const side = 0.53 * PIXELS;
  /** @type {(point: number[]) => [number, number, number]} Where it is on the canvas, and its nearness from 0 to 1. */
  const project = (point) => {
    const [x, y, z] = point.map((heap) => heap / largest - 0.5);
    const [across, away] = [x * Math.cos(turn) - y * Math.sin(turn), x * Math.sin(turn) + y * Math.cos(turn)];
    const [up, near] = [z * Math.cos(tilt) + away * Math.sin(tilt), z * Math.sin(tilt) - away * Math.cos(tilt)];
    return [PIXELS / 2 + side * across, PIXELS / 2 - side * up, 0.5 + near / Math.sqrt(3)];
  };
  const corner = (/** @type {number} */ bits) => project([0, 1, 2].map((axis) => ((bits >> axis) & 1) * largest));
  pen.clearRect(0, 0, PIXELS, PIXELS);
  const is_dark = matchMedia("(prefers-color-scheme: dark)").matches;
  Object.assign(pen, {
    lineWidth: 2,
    strokeStyle: is_dark ? "#566070" : "#b8bfc6",
    fillStyle: is_dark ? "#e8eaee" : "#1d2329",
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
  // Far points go first and are faint, so that the near, strong ones cover them.
  const radius = Math.min((0.5 * side) / (largest + 1), 20);
  /** @type {number[][][]} */
  const layers = Array.from({ length: SHADES + 1 }, () => []);
  for (const placed of points.map(project)) layers[Math.round(placed[2] * SHADES)].push(placed);
  layers.forEach((layer, depth) => {
    const light = 92 - (84 * depth) / SHADES;
    pen.fillStyle = `hsl(${175 + (50 * depth) / SHADES} 70% ${is_dark ? 104 - light : light}%)`;
    for (const [x, y] of layer) {
      pen.beginPath();
      pen.arc(x, y, radius, 0, 2 * Math.PI);
      pen.fill();
    }
  });
}
