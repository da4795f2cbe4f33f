import assert from "node:assert/strict";
import { visit } from "../visitor.js";

const HEAVY = "value(domineering(9, 9))";

async function worksWithNoServer(you) {
  await you.write(HEAVY, "6 * 7");
  await you.code(1).press("Control+Enter");
  await you.sees("Working on line 1");
  await you.press("Stop");
  await you.run(2);
  assert.deepEqual(await you.results(2), ["42"]);
  await you.go("manual/tour");
  await you.go("play/kayles");
  assert.equal(await you.position(), "kayles(8)");
}

visit("once it has been loaded, the site opens in a new tab with no server", async (you) => {
  await you.go("");
  await you.page.waitForFunction(() => navigator.serviceWorker.controller);
  await you.server.stop();
  await worksWithNoServer(await you.tab());
});

// So it is for a class on a school's network with no HTTPS.
visit(
  "with no service worker, the open tab goes on with no server, even after Stop",
  async (you) => {
    await you.go("");
    await you.server.stop();
    await worksWithNoServer(you);
  },
  // The browser asks for the tab's icon again with each new address.
  { serviceWorkers: "block", allowed: /ERR_CONNECTION_REFUSED/ },
);
