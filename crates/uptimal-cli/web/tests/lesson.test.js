import assert from "node:assert/strict";
import { STEPS } from "../src/lesson/steps.js";
import { visit } from "./visitor.js";

visit("Next leads through every step, and the pupil can win each game that is offered", async (you) => {
  await you.go("");
  await you.open("Start the lesson");
  for (const { title, starts = [], strip } of STEPS) {
    assert.equal(await you.text("h1"), title);
    for (const sizes of starts) {
      if (starts.length > 1) await you.press(sizes.join(", ")).then(you.settled);
      await you.press("Hint");
      await you.button("Why?").waitFor();
      assert.match(await you.text(".note"), /^You can win/, `${title} ${sizes}`);
    }
    if (strip) await you.page.locator(".puzzle td").first().waitFor({ state: "attached" });
    await you.open(title === STEPS.at(-1).title ? "More games" : "Next");
  }
});

visit("the columns follow the piles, and a reload or a link finds the step as it stands", async (you) => {
  await you.go("lesson/4");
  await you.sees("cut 2 to 1");
  await you.press("3, 6, 9").then(you.settled);
  await you.click("pile 3, counter 6");
  const [position, friend] = [await you.position(), await you.tab()];
  assert.notEqual(position, "nim(3, 6, 9)");
  await friend.visit(await you.copiedLink());
  await you.reload();
  assert.deepEqual([await you.position(), await friend.position()], [position, position]);
});

visit("the cloud turns, follows its controls, and stops growing where misère play is too slow", async (you) => {
  await you.go("lesson/5");
  await you.sees("1024 losing positions");
  const canvas = you.page.locator("canvas");
  const pixels = () => canvas.evaluate((element) => element.toDataURL());
  const unturned = await pixels();
  await canvas.dragTo(canvas, { targetPosition: { x: 300, y: 200 } });
  await you.page.getByLabel("Largest pile").fill("7");
  await you.sees("64 losing positions");
  await you.page.getByLabel("Largest pile").fill("31");
  await you.sees("1024 losing positions");
  const turned = await pixels();
  assert.notEqual(turned, unturned);
  await you.reload();
  await you.sees("1024 losing positions");
  assert.equal(await pixels(), turned);
  await you.page.getByLabel("Largest pile").fill("63");
  await you.page.getByRole("combobox", { name: "Rules" }).selectOption("dawsons_chess");
  await you.page.getByLabel("The last move loses").check();
  await you.sees(/\d+ losing positions with piles up to \d+\. Larger piles take too long/);
});

visit("piles are joined by a button, and a game is there in a new tab, and behind a link to its step", async (you) => {
  await you.go("lesson/12");
  const link = await you.copiedLink();
  await you.page.getByText("Choose your own piles").click();
  await you.page.getByLabel("Who plays").selectOption("").then(you.settled);
  await you.click("pile 2, counter 5");
  await you.press("Join the two piles").then(you.settled);
  await you.sees("last move: join the two piles");
  await you.click("pile 1, counter 7");
  assert.equal(await you.position(), "join([6, 0])");
  const later = await you.tab();
  await later.go("lesson");
  assert.equal(await later.position(), "join([6, 0])");
  await you.visit(link);
  assert.equal(await you.position(), "join([3, 5])");
  await you.leave(() => you.page.goBack());
  assert.equal(await you.position(), "join([6, 0])");
});
