import assert from "node:assert/strict";
import { visit } from "./visitor.js";

visit("a false finding shows its claim, its verdict and its counterexample with a picture", async (you) => {
  await you.go("findings");
  assert.equal(await you.count(".card"), 40);
  await you.go("findings/misere-game-plus-negative");
  await you.page.locator(".verdict.fails").getByText("Counterexample").waitFor();
  assert.deepEqual([await you.count(".claim"), await you.count("figure svg"), await you.count(".edited")], [1, 1, 0]);
});

visit("an edit withdraws the verdict, gets its own, and is marked wherever it goes", async (you) => {
  await you.go("findings/genus-composition-rule");
  await you.sees("The claim holds");
  await you.page.getByText("The script, to read or change").click();
  const area = you.page.getByLabel("The script");
  await area.fill((await area.inputValue()).replace("codes = [", 'codes = [".314", '));
  await you.sees("verdict is withdrawn");
  await you.press("Run the script");
  await you.sees("The claim is false");
  assert.doesNotMatch(await you.text(".verdict"), /Holds/);
  const friend = await you.tab();
  await friend.visit(await you.copiedLink());
  await friend.sees("The claim is false");
  await friend.sees("This is not the published script");
  await friend.open("See the published finding");
  await friend.sees("The claim holds");
  assert.equal(await friend.count(".edited"), 0);
});

visit("every link and picture of the manual leads somewhere", async (you) => {
  await you.go("manual");
  const pages = await you.page.$$eval(".pages a", (links) => links.map((link) => link.hash));
  const [targets, wanted] = [new Set(["#/manual/README", ...pages]), new Set()];
  for (const hash of pages) {
    await you.visit(you.server.url + hash);
    for (const anchor of await you.page.$$eval("[data-anchor]", (all) => all.map((one) => one.dataset.anchor)))
      targets.add(`${hash}/${encodeURIComponent(anchor)}`);
    for (const link of await you.page.$$eval('article a[href^="#/manual"]', (all) => all.map((one) => one.hash)))
      wanted.add(link);
    await you.page.$$eval("article img", (all) => Promise.all(all.map((picture) => picture.decode())));
  }
  assert.ok(wanted.size > 50);
  assert.deepEqual(
    [...wanted].filter((link) => !targets.has(link)),
    [],
  );
});

visit("the manual is searched, and an example opens with the definitions that it needs", async (you) => {
  await you.go("manual");
  await you.page.getByLabel("Search the manual").fill("look for a pattern");
  await you.leave(() => you.page.locator(".entries a").first().click());
  await you.leave(() => you.page.locator("pre:has-text('period(n -> uneven') + .try button").first().click());
  await you.sees("Period 3");
  assert.match((await you.cells())[0], /^uneven = grid_game/);
});
