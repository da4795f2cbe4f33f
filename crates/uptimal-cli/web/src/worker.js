// The engine in a browser's worker. The first message is its compiled module, and each later one is a job. The other
// half is the crate `uptimal-wasm`. This file imports nothing, so that the page can start it again with no network.

/** @type {{memory: WebAssembly.Memory, room: (length: number) => number, answer: () => void}} */
let engine;

/** @type {(start: number, length: number) => Uint8Array} An address arrives as a signed number. */
const bytes = (start, length) => new Uint8Array(engine.memory.buffer, start >>> 0, length);

const page = {
  milliseconds: () => performance.now(),
  /** @type {(start: number, length: number) => void} */
  send: (start, length) => postMessage(new TextDecoder().decode(bytes(start, length))),
};

onmessage = ({ data }) => {
  try {
    if (typeof data !== "string") {
      engine = /** @type {any} */ (new WebAssembly.Instance(data, { page }).exports);
      return;
    }
    const request = new TextEncoder().encode(data);
    bytes(engine.room(request.length), request.length).set(request);
    engine.answer();
  } catch (thrown) {
    // Browsers differ in the kind of error that a full stack gives, but not much in its words.
    const error = /stack|recursion/i.test(`${thrown}`)
      ? "this is nested too deeply for a browser's stack: the installed program goes much deeper"
      : "the computation ended abnormally, perhaps for want of memory";
    postMessage(JSON.stringify({ ok: false, error, kind: "crash" }));
    postMessage(JSON.stringify({ finished: true, is_worn: true }));
  }
};
