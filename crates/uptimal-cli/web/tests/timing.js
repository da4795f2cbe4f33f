// For the benchmark: node timing.js EXPRESSION has the static site evaluate it on a first visit in Chromium. It prints
// the seconds from asking to the answer, in which the engine is fetched and compiled too, and then the answer.

import { host, launch } from "./harness.js";

const [server, browser] = [await host(), await launch()];
const page = await browser.newPage();
// Any file of the site gives its origin, and starts no engine.
await page.goto(`${server.url}main.js`);
// A browser that has just started is still busy with itself.
await page.waitForTimeout(1500);
const { seconds, answer } = await page.evaluate(async (expression) => {
  const { run } = await import("./engines/browser.js");
  const [started, lines] = [performance.now(), []];
  await run(
    { job: "cell", cells: [expression], only: [0, "text"] },
    (line) => lines.push(line),
    new AbortController().signal,
  );
  return { seconds: (performance.now() - started) / 1000, answer: lines.at(-1) };
}, process.argv[2]);
await browser.close();
server.close();
console.log(`${seconds}\n${answer.text ?? answer.error}`);
process.exitCode = answer.ok ? 0 : 1;
