// Trying what is being edited on the engine, so that a fault shows at once and not when play starts.

import { Latest, ask, sentence } from "../api.js";
import { counted, fill, make, prose } from "../dom.js";

export class Trial {
  element = make("p", { className: "trial", role: "status" });
  timer = 0;

  /**
   * @param {AbortSignal} leaving
   * @param {(view: View | undefined) => void} onanswer
   */
  constructor(leaving, onanswer = () => {}) {
    this.latest = new Latest(leaving);
    this.onanswer = onanswer;
  }

  /** @param {string} expression Tries it once the changes pause. */
  soon(expression) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.now(expression), 120);
  }

  /** @param {string} advice Says what is still to be drawn, and tries nothing. */
  wait(advice) {
    clearTimeout(this.timer);
    this.latest.restart();
    this.element.classList.remove("error");
    this.element.textContent = advice;
  }

  /** @type {(expression: string) => Promise<boolean>} Whether it can be played. */
  async now(expression) {
    clearTimeout(this.timer);
    const signal = this.latest.restart();
    const left = await ask({ job: "turn", expression, seconds: 10 }, signal);
    const right = left?.ok ? await ask({ job: "turn", expression, right_first: true, seconds: 10 }, signal) : left;
    if (!right) return false;
    this.element.classList.toggle("error", !right.ok);
    // The rest of a message points into code, which is not what was edited.
    const said = right.ok
      ? `At the start, Left has ${counted(left.moves.length, "move")} and Right has ${right.moves.length}.`
      : sentence({ ...right, error: right.error.split("\n")[0].replace(/, at character \d+/, "") });
    fill(this.element, ...prose(said));
    this.onanswer(right.ok ? left : undefined);
    return right.ok;
  }
}
