// Editing lists of numbers, such as the sizes of piles.

import { keepingFocus } from "../boards/targets.js";
import { button, fill, make, stepper } from "../dom.js";

/**
 * @param {string} noun What one of them is called.
 * @param {number[]} values
 * @param {{bounds: number[], lengths: number[]}} limits On each number, and on how many there are.
 * @param {(values: number[]) => void} onchange
 * @returns {HTMLElement}
 */
export function numbers(noun, values, { bounds, lengths: [fewest, most] }, onchange) {
  const element = make("div", { className: "row numbers", tabIndex: -1 });
  /** @type {(changed: number[]) => void} */
  function resize(changed) {
    onchange((values = changed));
    keepingFocus(element, redraw);
  }
  /** @type {(text: string, changed: () => number[]) => HTMLElement} */
  const resizer = (text, changed) =>
    Object.assign(
      button(text, () => resize(changed()), "quiet"),
      { ariaLabel: text },
    );
  function redraw() {
    const steppers = values.map((value, place) =>
      stepper(`${noun} ${place + 1}`, value, bounds, (count) => onchange((values = values.with(place, count)))),
    );
    const [word, next] = [noun.toLowerCase(), () => Math.min(Math.max(0, ...values) + 1, bounds[1])];
    fill(
      element,
      ...steppers,
      values.length < most && resizer(`Add a ${word}`, () => [...values, next()]),
      values.length > fewest && resizer(`Remove a ${word}`, () => values.slice(0, -1)),
    );
  }
  redraw();
  return element;
}
