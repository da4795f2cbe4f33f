// Asking the engine, wherever it runs. Whatever goes wrong arrives as a failure, unless it was an abort.

import * as browser from "./engines/browser.js";
import * as server from "./engines/server.js";
import { preferences } from "./preferences.js";

/** Whether the engine runs in this browser, as it does on the static site. */
export const IS_STATIC = document.documentElement.dataset.engine === "browser";

/**
 * Gives each line of the answer to `hear`, as it comes.
 * @param {{job: string} & Record<string, unknown>} request
 * @param {(line: any) => void} hear
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
export function stream(request, hear, signal = new AbortController().signal) {
  const [seconds, megabytes] = [preferences.seconds || null, preferences.megabytes || null];
  return (IS_STATIC ? browser : server).run({ seconds, megabytes, ...request }, hear, signal);
}

/**
 * The last result or failure of an answer, or nothing if it was aborted.
 * @param {{job: string} & Record<string, unknown>} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function ask(request, signal) {
  let last = { ok: false, error: "there is no result" };
  await stream(request, (line) => void ("ok" in line && (last = line)), signal);
  return signal?.aborted ? undefined : last;
}

/**
 * The last cell's `value`, as data.
 * @type {(cells: string[], signal?: AbortSignal, limits?: object) => Promise<any>}
 */
export const evaluate = (cells, signal, limits = {}) =>
  ask({ job: "cell", cells, only: [0, "json"], ...limits }, signal);

/** @type {(failure: Failure) => string} A failure as a sentence, with what can be done about a limit. */
export function sentence({ error, kind }) {
  const advice = {
    timeout: " The worksheet's Limits can allow more time.",
    memory: " The worksheet's Limits can allow more memory.",
  }[kind ?? ""];
  const is_word = /^[a-z]+ /.test(error);
  const start = is_word ? error[0].toUpperCase() + error.slice(1) : error;
  return start + (/[.?]$/.test(error) ? "" : ".") + (advice ?? "");
}

/** One request at a time: to start another stops the last, and so does leaving the page. */
export class Latest {
  controller = new AbortController();

  /** @param {AbortSignal} [leaving] */
  constructor(leaving) {
    this.leaving = leaving;
    leaving?.addEventListener("abort", () => this.controller.abort());
  }

  /** @returns {AbortSignal} */
  restart() {
    this.controller.abort();
    if (!this.leaving?.aborted) this.controller = new AbortController();
    return this.controller.signal;
  }
}
