// The engine behind `uptimal serve`. To abort a request stops its computation.

/**
 * @param {object} request
 * @param {(line: any) => void} hear
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
export async function run(request, hear, signal) {
  try {
    const response = await fetch("api/job", {
      method: "POST",
      body: JSON.stringify(request),
      signal,
    });
    if (!response.ok || !response.body) return hear({ ...(await response.json()), kind: "crash" });
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let [rest, is_whole] = ["", false];
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const lines = chunk.value.split("\n");
      lines[0] = rest + lines[0];
      rest = lines.pop() ?? "";
      for (const line of lines.map((text) => JSON.parse(text))) {
        // The server itself reports a computation that it had to kill, and then there is no last line.
        is_whole = line.finished || (line.ok === false && !line.statement);
        if (!signal.aborted && !line.finished) hear(line);
      }
    }
    if (is_whole) return;
  } catch {
    // An answer that broke off is reported just as one that stopped short.
  }
  const error = "the server does not answer: is `uptimal serve` still running?";
  if (!signal.aborted) hear({ ok: false, error, kind: "connection" });
}
