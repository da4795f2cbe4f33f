// Talking to the server. To abort a request stops its computation.

/** @typedef {{ok: false, error: string, line?: number, column?: number}} Failure */
/**
 * @typedef {object} Catalogue
 * @property {{name: string, signature: string, summary: string}[]} functions
 * @property {{name: string, symbols: string[], summary: string}[]} grids
 * @property {{id: string, title: string, claim: string, holds: boolean, script: string}[]} findings
 */

/**
 * The lines of an answer as they come. Whatever goes wrong arrives as a failure, unless it was an abort.
 * @param {string} path
 * @param {object} request
 * @param {AbortSignal} [signal]
 * @returns {AsyncGenerator<any>}
 */
export async function* lines(path, request, signal) {
  try {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(path, {
      method: "POST",
      headers,
      body: JSON.stringify(request),
      signal,
    });
    if (!response.ok || !response.body) {
      yield await response.json();
      return;
    }
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const whole = chunk.value.split("\n");
      whole[0] = rest + whole[0];
      rest = whole.pop() ?? "";
      for (const line of whole) {
        if (!signal?.aborted) yield JSON.parse(line);
      }
    }
  } catch {
    if (!signal?.aborted)
      yield { ok: false, error: "The server does not answer. Is `uptimal serve` still running?" };
  }
}

/**
 * The last result or failure of an answer, or nothing if it was aborted.
 * @param {string} path
 * @param {object} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function ask(path, request, signal) {
  let last = { ok: false, error: "There is no result." };
  for await (const line of lines(path, request, signal)) {
    if ("ok" in line) last = line;
  }
  return signal?.aborted ? undefined : last;
}

/** One request at a time: to start another stops the last. */
export class Latest {
  controller = new AbortController();

  /** @returns {AbortSignal} */
  restart() {
    this.controller.abort();
    this.controller = new AbortController();
    return this.controller.signal;
  }
}
