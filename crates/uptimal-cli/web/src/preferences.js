// The settings of this browser, and its place in the lesson. To lose one costs little, so they are kept with no
// ceremony.

import { shaped } from "./shape.js";

const KEY = "uptimal/preferences";
/** A limit of 0 leaves it to the engine. `lessons` has each step of the lesson as it was left. */
const USUAL = {
  version: 2,
  is_large: false,
  seconds: 0,
  megabytes: 0,
  step: 0,
  lessons: /** @type {unknown[]} */ ([]),
};

/** @returns {typeof USUAL} */
function read() {
  try {
    return shaped(USUAL, JSON.parse(localStorage.getItem(KEY) ?? "null"));
  } catch {
    return { ...USUAL };
  }
}

export const preferences = read();
// Another tab may be at another step.
addEventListener("storage", () => void (preferences.lessons = read().lessons));

/** @type {(changes: Partial<typeof USUAL>) => void} */
export function prefer(changes) {
  Object.assign(preferences, changes);
  document.documentElement.classList.toggle("large", preferences.is_large);
  document.getElementById("large")?.setAttribute("aria-pressed", `${preferences.is_large}`);
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...read(), ...changes }));
  } catch {
    // They still hold for this visit.
  }
}
