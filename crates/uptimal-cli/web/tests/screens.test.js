// With SCREENSHOTS set to a folder, this also saves a picture of every screen, in every window and both schemes.

import assert from "node:assert/strict";
import { join } from "node:path";
import axe from "axe-core";
import { SCREENS, WINDOWS } from "./screens.js";
import { visit } from "./visitor.js";

const FOLDER = process.env.SCREENSHOTS;
const USUAL = ["phone light", "projector dark"];

/** What lies outside the window though it is needed for play, and how much of the room for the boards they take. */
const measure = (page) =>
  page.evaluate(() => {
    const is_out = ({ left, top, right, bottom }) =>
      left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
    const needed = [...document.querySelectorAll(".playing :is(.felt > *, .toolbar .row > *, .status, .prompt)")];
    const [felt, board] = [".playing .felt", ".playing .felt > :only-child .board"].map((one) =>
      document.querySelector(one)?.getBoundingClientRect(),
    );
    return {
      overflow: document.documentElement.scrollWidth - innerWidth,
      outside: needed.filter((one) => is_out(one.getBoundingClientRect())).map((one) => one.textContent),
      share: board && Math.max(board.width / felt.width, board.height / felt.height),
    };
  });

async function assertFits(you, name) {
  const { overflow, outside, share = 1 } = await measure(you.page);
  assert.ok(overflow <= 0, `${name} is ${overflow} too wide`);
  assert.deepEqual(outside, [], name);
  assert.ok(share > 0.7, `the board of ${name} is small: ${share}`);
}

for (const [window, options] of Object.entries(WINDOWS))
  for (const colorScheme of ["light", "dark"])
    if (FOLDER || USUAL.includes(`${window} ${colorScheme}`))
      visit(
        `every screen fits a ${window} and passes axe, in ${colorScheme} colours`,
        async (you) => {
          const violations = [];
          for (const [name, show] of Object.entries(SCREENS)) {
            await show(you);
            if (FOLDER) await you.page.screenshot({ path: join(FOLDER, `${window}-${colorScheme}-${name}.png`) });
            await assertFits(you, name);
            if (!(await you.page.evaluate(() => "axe" in window))) await you.page.evaluate(axe.source);
            for (const { id, nodes } of (await you.page.evaluate(() => window.axe.run({ resultTypes: ["violations"] })))
              .violations)
              violations.push(`${name}: ${id}: ${nodes[0].html.slice(0, 120)} ${nodes[0].any[0]?.message ?? ""}`);
          }
          assert.deepEqual(violations, []);
        },
        { ...options, colorScheme },
      );

visit("a game and the lesson fit a projector in large print, and a phone on its side", async (you) => {
  await you.go("");
  await you.press("Large print");
  for (const [width, height] of [
    [1280, 720],
    [1024, 768],
    [740, 360],
  ]) {
    await you.page.setViewportSize({ width, height });
    for (const name of ["game", "sum", "lesson", "cloud"]) {
      await SCREENS[name](you);
      if (FOLDER) await you.page.screenshot({ path: join(FOLDER, `large-${width}-${name}.png`) });
      await assertFits(you, `${name} at ${width}`);
    }
  }
});
