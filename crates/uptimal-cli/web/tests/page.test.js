import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, before, beforeEach, test } from "node:test";
import { launch, serve } from "./harness.js";

let url, server, browser, page, faults;

before(async () => {
  ({ url, server } = await serve());
  browser = await launch();
});
after(async () => {
  server.kill();
  await browser.close();
});
beforeEach(async () => {
  page = await (await browser.newContext()).newPage();
  faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
  await page.goto(url);
});
afterEach(async () => {
  await page.context().close();
  assert.deepEqual(faults, []);
});

const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), "utf8").trim();
const press = (name) => page.getByRole("button", { name, exact: true }).click();
const settled = () => page.locator('.table[aria-busy="false"]').waitFor();
const status = () => page.locator(".status").textContent();
const answer = (text) => page.locator("pre.answer").getByText(text, { exact: true }).waitFor();

async function run(source) {
  await page.getByLabel("Script").fill(source);
  await press("Run");
}

async function start(expression, computer = "Right") {
  await press("Play");
  await page.getByLabel("The computer plays").selectOption(computer);
  await page.getByLabel("Position").fill(expression);
  await press("Start");
  await settled();
}

async function click(...spots) {
  for (const spot of spots) await page.locator(`[data-target="${spot}"]`).click();
  await settled();
}

async function heaps() {
  return (await page.locator(".boards svg").getAttribute("aria-label")).match(/\d+/g).map(Number);
}

test("a whole game of Nim is won by the binary rule", async () => {
  await start("nim(3, 4, 5)");
  while (!(await status()).includes("wins")) {
    const sizes = await heaps();
    const total = sizes.reduce((a, b) => a ^ b);
    const heap = sizes.findIndex((size) => (size ^ total) < size);
    await click(`heap ${heap + 1} counter ${(sizes[heap] ^ total) + 1}`);
  }
  assert.equal(await status(), "Right cannot move. Left (you) wins.");
});

test("a whole game of Domineering is lost to the computer, and taken back", async () => {
  await start("domineering(2, 4)");
  while (!(await status()).includes("wins")) {
    await page.locator("[data-target][tabindex]").last().click();
    await page.locator("[data-target].next").first().click();
    await settled();
  }
  assert.equal(await status(), "Left cannot move. Right (the computer) wins.");
  await press("Undo");
  await settled();
  assert.equal(await status(), "Left (you) to move");
});

test("strips, graphs and games with no board are played, and values are revealed", async () => {
  await start('toads_and_frogs("t.f") + snort(path(3)) + {2|0}', "");
  await page.getByLabel("Reveal values").check();
  await settled();
  assert.deepEqual(await page.locator("figcaption").allTextContents(), [
    "Part 1: value *",
    "Part 2: value +-2",
    "Part 3: value {2|0}",
  ]);
  await click("a1", "b1");
  await click("1");
  await page.getByRole("button", { name: "Part 3: to 2" }).first().click();
  await settled();
  assert.equal(await page.locator("ol li").count(), 3);
});

test("games that are written as rules are played by clicks", async () => {
  await start('grid_game("..|.? -> ##|#?")(2, 2) + removal_game([7], [take([7])])', "");
  await click("a2", "b1", "a1");
  await click("7");
  assert.equal(await status(), "Left cannot move. Right wins.");
});

test("the board editor and a game work by keyboard at a phone's width", async () => {
  await page.setViewportSize({ width: 360, height: 700 });
  await start("nim(1)", "");
  await page.getByText("Board editor").press("Enter");
  await page.getByRole("button", { name: "a1: ." }).press("Space");
  await page.getByRole("button", { name: "Play this" }).press("Enter");
  await settled();
  assert.equal(await page.getByLabel("Position").inputValue(), 'domineering("#...|....|....")');
  for (const spot of ["b1", "b2"]) await page.locator(`[data-target="${spot}"]`).press("Enter");
  await settled();
  assert.equal(await status(), "Right to move");
  for (const name of ["Play", "Worksheet", "Nim lesson", "Findings"]) {
    await press(name);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360), name);
  }
});

test("the cloud turns under the mouse and follows its controls", async () => {
  await press("Nim lesson");
  await press("4. The binary rule");
  await page.getByText("cut 2 to 1").waitFor();
  await click("heap 1 counter 1");
  await page.getByText("Every column is even").waitFor();
  await press("5. The losing positions");
  await page.getByText("1024 losing positions").waitFor();
  const canvas = page.locator("canvas");
  const pixels = () => canvas.evaluate((element) => element.toDataURL());
  const unturned = await pixels();
  await canvas.hover();
  await page.mouse.down();
  await page.mouse.move(500, 300, { steps: 3 });
  await page.mouse.up();
  const turned = await pixels();
  assert.notEqual(turned, unturned);
  await canvas.press("ArrowLeft");
  assert.notEqual(await pixels(), turned);
  await page.getByLabel("Largest pile").fill("7");
  await page.getByText("64 losing positions").waitFor();
  await page.getByLabel("Ruleset").selectOption("moore(2)");
  await page.getByText("8 losing positions").waitFor();
});

test("an error is shown in its place, and text stays text", async () => {
  await run('1 + 1\n2 + tempreature(*)\n"<img src=x>"\ndraw(nim(1), title = "<b>&</b>")');
  await page.locator(".result svg").getByText("<b>&</b>").waitFor();
  assert.match(await page.locator(".failed .error").textContent(), /^Line 2, column 5: .*`temperature`/);
  assert.equal(await page.locator(".failed mark").textContent(), "t");
  assert.deepEqual(await page.locator("pre.answer").allTextContents(), ["2", "<img src=x>"]);
  assert.equal(await page.locator("main img, main b").count(), 0);
});

test("a computation is stopped, and the next one works", async () => {
  await run("1 + 1\ndomineering(9, 9)");
  await page.getByText("Working on line 2").waitFor();
  await press("Stop");
  await page.getByText("Stopped.").waitFor();
  await run("6 * 7");
  await answer("42");
});

test("names complete, and results download", async () => {
  await page.getByLabel("Script").fill("");
  await page.keyboard.type("thermog");
  await page.keyboard.press("Tab");
  await page.keyboard.type("{3|1})");
  await page.keyboard.press("Control+Enter");
  await page.getByText("Mean 2, temperature 1").first().waitFor();
  for (const [name, expected] of Object.entries({
    SVG: /^<svg/,
    CSV: /^tax,left,right/,
    LaTeX: /\\begin\{tabular\}/,
  })) {
    const [file] = await Promise.all([page.waitForEvent("download"), press(name)]);
    assert.match(readFileSync(await file.path(), "utf8"), expected);
  }
});

test("work survives a reload, and a link restores it without losing other work", async () => {
  await run("5 * 5");
  await answer("25");
  await press("Copy link");
  const link = (await page.locator("#notice", { hasText: url }).textContent()).match(/http.*/)[0];
  await page.getByLabel("Script").fill("unsaved = 1");
  await page.reload();
  assert.equal(await page.getByLabel("Script").inputValue(), "unsaved = 1");
  await page.goto(link);
  await answer("25");
  await page.getByLabel("Examples and earlier work").selectOption("unsaved = 1");
  assert.equal(await page.getByLabel("Script").inputValue(), "unsaved = 1");
});

test("a second tab does not destroy the first one's work", async () => {
  // A tab that opens in the middle of a run leaves the worksheet unrun.
  await page.locator(".result svg").waitFor();
  await page.waitForFunction(() => JSON.parse(localStorage.uptimal).has_run);
  const other = await page.context().newPage();
  await other.goto(url);
  await other.locator(".result svg").waitFor();
  await page.getByLabel("Script").fill("mine = 1");
  await other.getByRole("button", { name: "Large print" }).click();
  await page.waitForFunction(() => JSON.parse(localStorage.uptimal).is_large);
  await page.reload();
  assert.equal(await page.getByLabel("Script").inputValue(), "mine = 1");
  await other.getByLabel("Script").fill("theirs = 2");
  await page.waitForFunction(() => localStorage.uptimal.includes("theirs"));
  await page.reload();
  await page.getByLabel("Examples and earlier work").selectOption("mine = 1");
});

test("what version 1 saved still opens", async () => {
  await page.locator(".result svg").waitFor();
  await page.addInitScript((saved) => localStorage.setItem("uptimal", saved), sample("saved-1.json"));
  await page.reload();
  await settled();
  assert.deepEqual(await heaps(), [1, 5]);
  await press("Worksheet");
  await answer("3");
  await press("Findings");
  await answer("42");
  await page.goto(url + sample("link-1.txt"));
  await answer("7");
});

test("a finding shows its figures, and reruns when it is edited", async () => {
  await press("Findings");
  await page.getByLabel("Finding").selectOption("normal-outcome-table");
  await page.locator(".result svg").getByText("unsettled").waitFor();
  await page.getByText("Holds for the values born by day 2. L + R").waitFor();
  await run("census(born_by(1), outcome).pairs");
  await answer("10");
});

test("a warning is shown beside its result", async () => {
  await run("ruleset(n -> if n == 0 then [] else [*2])(1)");
  await page.getByText("Warning: the option *2").waitFor();
});

test("a definition goes on over several lines", async () => {
  await run("f(n) =\n  a + b\n  where a = 1000 * n,\n    b = 17\nf(41)");
  await page.getByText("41017").waitFor();
});
