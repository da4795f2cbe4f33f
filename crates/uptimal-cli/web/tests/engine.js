// The site's engine outside a browser, through the same worker.js.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";

/** Gives a function from a job to the lines of its answer. */
export function engineOf(site) {
  const module = new WebAssembly.Module(readFileSync(join(site, "engine.wasm")));
  let scope, lines;
  function start() {
    const postMessage = (line) => lines.push(JSON.parse(line));
    scope = { WebAssembly, TextEncoder, TextDecoder, performance, postMessage };
    runInNewContext(readFileSync(join(site, "worker.js"), "utf8"), scope);
    scope.onmessage({ data: module });
  }
  start();
  return (job) => {
    lines = [];
    scope.onmessage({ data: JSON.stringify(job) });
    if (lines.pop().is_worn) start();
    return lines.filter((line) => !line.working && ("ok" in line || !line.so_far));
  };
}
