// Spots that answer to a mouse, a finger and a keyboard.

import { box, line } from "./svg.js";

/** @type {(name: string, spot: Spot, choose: (event?: MouseEvent) => void) => SVGElement} */
export function target(name, { at, size = [0, 0], line: points }, choose) {
  const element = points ? line("target long", points) : box("target", at, size, 8);
  for (const [attribute, value] of Object.entries({ tabindex: "0", role: "button", "aria-label": name }))
    element.setAttribute(attribute, value);
  element.dataset.spot = name;
  element.onclick = choose;
  element.onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    choose();
  };
  return element;
}

/** @type {(event: PointerEvent) => string | undefined} A finger's events all go to where it came down. */
export const spotUnder = ({ clientX, clientY }) =>
  /** @type {SVGElement | null} */ (document.elementFromPoint(clientX, clientY))?.dataset?.spot;

/**
 * Redraws something, and keeps the keyboard on the same spot of it if it was on one.
 * @type {(within: HTMLElement, redraw: () => void) => void}
 */
export function keepingFocus(within, redraw) {
  const focused = within.contains(document.activeElement) && document.activeElement;
  const name = focused && focused.getAttribute("aria-label");
  redraw();
  if (!focused || focused.isConnected) return;
  const all = /** @type {SVGElement[]} */ ([...within.querySelectorAll("[aria-label]")]);
  (all.find((other) => other.getAttribute("aria-label") === name) ?? within).focus({ preventScroll: true });
}
