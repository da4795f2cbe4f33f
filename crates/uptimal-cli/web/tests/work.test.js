import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { sample, serve } from "./harness.js";
import { IS_STATIC, visit } from "./visitor.js";

const UNREACHABLE = { skip: IS_STATIC, allowed: /ERR_(CONNECTION|EMPTY|INCOMPLETE)/ };

const names = async (you) => (await you.go("work"), you.page.locator(".entries a").allTextContents());

visit("no number of worksheets pushes the first one out, and only its user deletes it", async (you) => {
  await you.write("mine = 1");
  await you.page.getByLabel("The worksheet's name").fill("Mine");
  for (let count = 0; count < 35; count++) await you.open("New");
  assert.equal((await names(you)).at(-1), "Mine");
  await you.press("Delete Mine");
  await you.press("Keep");
  await you.open("Mine");
  assert.deepEqual(await you.cells(), ["mine = 1"]);
  await you.go("work");
  await you.press("Delete Mine");
  await you.open("Delete");
  assert.ok(!(await names(you)).includes("Mine"));
});

for (const [path, area] of [
  ["worksheet", ".cell textarea"],
  ["findings/hydra", ".code textarea"],
])
  visit(`two tabs that change ${path} by turns both keep their work`, async (you) => {
    const other = await you.tab();
    const type = async (tab, text) => {
      await tab.page.$$eval("details", (all) => all.forEach((one) => (one.open = true)));
      await tab.page.locator(area).first().fill(text);
      await tab.saved();
    };
    await you.go(path);
    await type(you, "shared = 0");
    await other.visit(you.page.url());
    await type(you, "mine = 1");
    await type(other, "theirs = 2");
    await other.sees("Both are kept");
    await type(you, "mine = 3");
    for (const [tab, text] of [
      [you, "mine = 3"],
      [other, "theirs = 2"],
    ]) {
      await tab.saved();
      await tab.reload();
      assert.equal(await tab.page.locator(area).first().inputValue(), text);
    }
  });

visit("a link brings a game with its Reveal and Large print, and one's own game is kept", async (you) => {
  await you.go("play/nim");
  await you.click("pile 1, counter 2");
  const [own, friend] = [await you.position(), await you.tab()];
  await friend.start("kayles(5)", { reveal: true });
  await friend.press("Large print");
  const link = await friend.copiedLink();
  await friend.press("Large print");
  await you.visit(link);
  assert.deepEqual(
    [await you.position(), await you.count("html.large"), await you.count("figcaption math")],
    ["kayles(5)", 1, 1],
  );
  await you.leave(() => you.page.goBack());
  assert.equal(await you.position(), own);
  await you.press("Large print");
  await you.page.setViewportSize({ width: 360, height: 640 });
  await you.visit(link);
  assert.equal(await you.count("html.large"), 0);
});

visit("a link that is damaged, too new or someone else's address says so", async (you) => {
  for (const [hash, words] of [
    [sample("link-1.txt").slice(0, 50), "cut short"],
    ["#%7B%22version%22%3A3%7D", "later version"],
    ["#/worksheet/elsewhere", "not saved here"],
    ["#/nowhere", "no such page"],
  ]) {
    await you.visit(you.server.url + hash);
    await you.sees(words);
  }
  await you.follow({ page: "play", game: { moves: "1", expression: 7, sketches: [null] } });
  assert.equal(await you.position(), "nim(3, 4, 5)");
});

visit("all that version 1 saved opens, once, and so do its links", async (you) => {
  await you.page.addInitScript((saved) => localStorage.setItem("uptimal", saved), sample("saved-1.json"));
  await you.visit(you.server.url);
  assert.deepEqual([await you.position(), await you.count("html.large")], ["nim(1, 5)", 1]);
  assert.match(await you.text(".rules"), /last move loses/);
  await you.reload();
  assert.deepEqual((await names(you)).sort(), ["Earlier work 1", "My worksheet", "hydra", "nim(3, 5)"]);
  for (const [name, text] of [
    ["Earlier work 1", "1 + 1"],
    ["My worksheet", "mean({5|1})"],
    ["hydra", "6 * 7"],
  ]) {
    await you.go("work");
    await you.open(name);
    assert.equal(await you.page.locator("textarea").inputValue(), text);
  }
  await you.go("lesson");
  assert.equal(await you.text("h1"), "Two piles");
  await you.visit(you.server.url + sample("link-1.txt").trim());
  await you.page.locator(".result").waitFor();
  assert.deepEqual(await you.results(1), ["7"]);
  await you.follow({ version: 1, page: "play", game: JSON.parse(sample("saved-1.json")).game });
  assert.equal(await you.position(), "nim(1, 5)");
  await you.follow({ version: 1, page: "lesson", step: 4 });
  assert.equal(await you.count("canvas"), 1);
  await you.follow({ version: 1, page: "findings", finding: "hydra", script: "holds = false" });
  await you.sees("The claim is false");
});

visit("all that version 2 saved opens, and so do its links", async (you) => {
  const records = JSON.parse(sample("saved-2.json"));
  await you.go("work");
  for (const record of records)
    if (IS_STATIC)
      await you.page.evaluate((one) => localStorage.setItem(`uptimal/work/${one.id}`, JSON.stringify(one)), record);
    else writeFileSync(join(you.server.folder, `${record.id}.json`), JSON.stringify(record));
  const checks = {
    Pins: async () =>
      assert.deepEqual([await you.position(), await you.count('[data-spot="row 1, pin 6"]')], ["kayles(1, 5)", 0]),
    Hydras: () => you.sees("The claim is false"),
    Nim: async () => assert.equal(await you.text("details code"), "nim(2, 9)"),
    Hops: () => you.sees("Left has 2 moves"),
  };
  for (const [name, check] of Object.entries(checks))
    await you
      .go("work")
      .then(() => you.open(name))
      .then(check);
  await you.go("worksheet");
  assert.deepEqual(await you.cells(), records[0].content.cells);
  const heat = () => you.cell(2).getByText("7", { exact: true }).waitFor();
  const lesson = async () => assert.match(await you.position(), /^nim\([0-5], 2\)$/);
  const links = sample("links-2.txt").trim().split("\n");
  for (const [place, check] of [heat, checks.Pins, lesson, checks.Hydras, checks.Nim, checks.Hops].entries())
    await you.visit(you.server.url + links[place]).then(check);
});

visit(
  "a browser whose storage is full says so, and the work lasts as long as the tab",
  async (you) => {
    await you.page.addInitScript(() => (Storage.prototype.setItem = () => assert.fail()));
    await you.write("precious = 1");
    await you.sees("This browser is not saving your work");
    await you.go("games");
    await you.go("worksheet");
    assert.deepEqual(await you.cells(), ["precious = 1"]);
  },
  { skip: !IS_STATIC },
);

visit(
  "work is there when the server comes back on another port, and a run that it left says so",
  async (you) => {
    await you.write("value(domineering(9, 9))\n1");
    await you.saved();
    await you.code(1).press("Control+Enter");
    await you.sees("Working on line 1");
    await you.server.stop();
    await you.sees("The server does not answer");
    await you.sees("The rest of this cell was not run");
    const again = await serve({ work: you.server.folder });
    try {
      await you.visit(`${again.url}#/worksheet`);
      assert.deepEqual(await you.cells(), ["value(domineering(9, 9))\n1"]);
    } finally {
      await again.close();
    }
  },
  UNREACHABLE,
);

visit(
  "what is done while the server is down is saved when it is back, and a game goes on",
  async (you) => {
    await you.go("play/nim");
    await you.server.stop();
    await you.click("pile 3, counter 1");
    await you.sees("The server is not saving your work");
    const again = await serve({ work: you.server.folder, port: new URL(you.server.url).port });
    try {
      const later = await you.tab();
      assert.deepEqual(await names(later), ["Nim"]);
      await you.press("Continue");
      await you.sees("The computer's last move");
      assert.equal(await you.position(), "nim(3, 3, 0)");
      await you.saved();
      assert.deepEqual(await names(later), ["Nim"]);
    } finally {
      await again.close();
    }
  },
  UNREACHABLE,
);

visit("the preferences of version 2 open, with the lesson as it was left", async (you) => {
  await you.go("work");
  await you.page.evaluate((text) => localStorage.setItem("uptimal/preferences", text), sample("preferences-2.json"));
  await you.reload();
  await you.go("lesson");
  assert.deepEqual([await you.position(), await you.count("html.large")], ["nim(0, 2)", 1]);
});
