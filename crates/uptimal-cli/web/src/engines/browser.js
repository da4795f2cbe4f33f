// The engine as WebAssembly, in workers. To stop a computation is to end its worker.

/** @type {Promise<{module: WebAssembly.Module, script: string}> | undefined} */
let loading;
/**
 * Workers are kept between jobs, with what they have already computed: one for worksheets, and one for the rest, so
 * that to stop a game costs a worksheet nothing.
 * @type {Map<boolean, Worker>}
 */
const idle = new Map();

/** @type {(file: string) => Promise<ArrayBuffer>} */
async function fetched(file) {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file} gives status ${response.status}`);
  return response.arrayBuffer();
}

/** Both files are held in memory, so a new worker needs no network, and no server has to know their media types. */
async function load() {
  const [engine, script] = await Promise.all(["engine.wasm", "worker.js"].map(fetched));
  return {
    module: await WebAssembly.compile(engine),
    script: URL.createObjectURL(new Blob([script], { type: "text/javascript" })),
  };
}

/** @type {(is_cell: boolean) => Promise<Worker>} */
async function idleOrNew(is_cell) {
  const { module, script } = await (loading ??= load());
  const kept = idle.get(is_cell);
  idle.delete(is_cell);
  if (kept) return kept;
  const worker = new Worker(script);
  worker.postMessage(module);
  return worker;
}

/**
 * @param {{job: string} & Record<string, unknown>} request
 * @param {(line: any) => void} hear
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
export async function run(request, hear, signal) {
  const is_cell = request.job === "cell";
  const worker = await idleOrNew(is_cell).catch((cause) => {
    loading = undefined;
    hear({ ok: false, error: `the engine could not be loaded (${cause})`, kind: "connection" });
  });
  if (!worker) return;
  return new Promise((resolve) => {
    /** @type {(is_sound: boolean) => void} */
    const finish = (is_sound) => {
      signal.removeEventListener("abort", stop);
      worker.onmessage = worker.onerror = null;
      (is_sound ? idle.get(is_cell) : worker)?.terminate();
      if (is_sound) idle.set(is_cell, worker);
      resolve();
    };
    const stop = () => finish(false);
    if (signal.aborted) return finish(true);
    signal.addEventListener("abort", stop);
    worker.onmessage = ({ data }) => {
      const line = JSON.parse(data);
      if (line.finished) finish(!line.is_worn);
      else hear(line);
    };
    worker.onerror = () => {
      hear({ ok: false, error: "the engine could not be started", kind: "crash" });
      stop();
    };
    worker.postMessage(JSON.stringify(request));
  });
}
