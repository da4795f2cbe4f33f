import assert from "node:assert/strict";
import { visit } from "./visitor.js";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
const ROUNDS = 4;

visit(
  "every game of the gallery shows its rules, and is played by touch on a phone",
  async (you) => {
    await you.go("games");
    const names = await you.page.$$eval(".card a", (links) => links.map((link) => link.hash.split("/")[2]));
    assert.ok(names.length > 45);
    for (const name of names) {
      await you.go(`play/${name}`);
      assert.match(await you.text(".rules"), /\w{3,}.{20,}Whoever (cannot move loses|has more points)/, name);
      await you.press("Settings");
      await you.page.getByLabel("Players").selectOption("");
      await you.page.keyboard.press("Escape");
      await you.settled();
      const box = await you.page.locator(".felt .board").boundingBox();
      for (let round = 0; round < ROUNDS && !(await you.text(".status")).includes("wins"); round++) {
        const listed = await you.page.locator(".prompt button, .prompt select").allTextContents();
        assert.deepEqual(listed, name === "go" ? ["Pass"] : [], `${name} has moves that need a list`);
        const before = await you.text(".status");
        for (let taps = 0; (await you.text(".status")) === before; taps++) {
          assert.ok(taps < 6, `${name} makes no move`);
          const [choice, next] = ['.prompt button:not(.quiet, :text("Pass"))', ".target.next"].map((one) =>
            you.page.locator(one),
          );
          const open = (await next.count())
            ? next
            : (await choice.count())
              ? choice
              : you.page.locator(".target[role]");
          await you.aim(open.nth(Math.floor(((await open.count()) * (round + 1)) / (ROUNDS + 1))));
        }
        assert.equal(await you.count(".felt .last > *:first-child"), 1, `${name} does not mark its last move`);
        assert.deepEqual(await you.page.locator(".felt .board").boundingBox(), box, `${name} shifts`);
      }
    }
  },
  PHONE,
);

visit("a whole game of Nim is won by the binary rule", async (you) => {
  await you.go("play/nim");
  while (!(await you.text(".status")).includes("win")) {
    const sizes = (await you.position()).match(/\d+/g).map(Number);
    const total = sizes.reduce((a, b) => a ^ b);
    const pile = sizes.findIndex((size) => (size ^ total) < size);
    await you.click(`pile ${pile + 1}, counter ${(sizes[pile] ^ total) + 1}`);
  }
  assert.match(await you.text(".status"), /^You win!/);
});

visit("dominoes are laid by clicks, a drag or the keyboard, each in its player's colour", async (you) => {
  await you.start('domineering("#...|....|....")');
  await you.click("b1", "b2");
  await you.spot("c1").dragTo(you.spot("d1"));
  await you.settled();
  for (const spot of ["a2", "a3"]) await you.spot(spot).press("Enter");
  await you.settled();
  assert.equal(await you.position(), 'domineering("####|##..|#...")');
  assert.deepEqual(
    [await you.count(".tile.left"), await you.count(".tile.right"), await you.count(".burnt")],
    [2, 1, 0],
  );
  assert.equal(await you.text(".note"), "Left's last move: lay a domino on a2 and a3.");
});

visit("pins and cakes stay where they were, whichever end is played", async (you) => {
  await you.start("kayles(7) + cutcake(2, 5)");
  await you.click("row 1, pin 6", "row 1, gap 1");
  await you.click("cut after column 4, from row 1");
  await you.reload();
  const spots = await you.page.$$eval(".target", (all) => all.map((one) => one.dataset.spot));
  assert.deepEqual(
    spots.filter((spot) => spot.includes("pin")).sort(),
    [3, 4, 5, 7].map((pin) => `row 1, pin ${pin}`),
  );
  assert.deepEqual(
    spots.filter((spot) => spot.includes("cut")).sort(),
    [1, 5].map((column) => `cut after row 1, from column ${column}`),
  );
});

visit("an amazon shoots back, a herd is counted out, and a double click moves once", async (you) => {
  await you.start('amazons("x..|..o") + sheep([[3, 0, 0, -3]]) + nim(5)');
  await you.click("a1", "b1", "a1");
  await you.aim(you.page.locator('[data-spot="d1"]'));
  await you.aim(you.page.locator(".target.next"));
  await you.press("2");
  await you.settled();
  await you.spot("pile 1, counter 3").dblclick({ delay: 150 });
  await you.settled();
  assert.equal(await you.position(), 'amazons("#x.|..o") + sheep([[3, -2, 0, -1]]) + nim(2)');
});

visit("in Snort the dot that is played takes its player's colour, and its neighbours do not", async (you) => {
  await you.start("snort(path(3))");
  await you.click("1");
  assert.deepEqual(
    [await you.text(".piece.left"), await you.count(".piece"), await you.count(".reserved")],
    ["1", 1, 2],
  );
});

visit("a hint that wins looks unlike one that does not, and each says why", async (you) => {
  for (const [expression, words, is_won] of [
    ["nim(1, 2, 5)", "You can win", true],
    ["nim(1, 2, 3)", "No move wins", false],
  ]) {
    await you.start(expression, { computer: "Right" });
    await you.press("Hint");
    await you.sees(words);
    assert.equal((await you.count(".marks.wins > *")) > 0, is_won);
    await you.press("Why?");
    await you.sees("Every column is even");
    assert.equal(await you.count(".answers li"), 6);
  }
});

visit("Reveal gives each part's value and the sum's, and a game with no board is played from a list", async (you) => {
  await you.start('toads_and_frogs("t.f") + snort(path(3)) + {2|0}');
  await you.press("Reveal");
  await you.sees("The sum");
  const values = await you.page.$$eval(".table math", (all) => all.map((one) => one.getAttribute("aria-label")));
  assert.deepEqual(values.slice(1), ["∗", "±2", "{2|0}"]);
  await you.press("Move to 2, in part 3");
  await you.settled();
  assert.match(await you.position(), / \+ 2$/);
});

visit("no setting, typo or restart loses a game", async (you) => {
  await you.start("nim(3, 4)");
  await you.click("pile 1, counter 2", "pile 2, counter 3");
  await you.press("Settings");
  await you.page.getByLabel("Misère").check();
  await you.page.getByLabel("Position").fill("nmi(1)");
  await you.press("Start");
  await you.sees("did you mean");
  await you.settled();
  assert.equal(await you.position(), "nim(1, 2)");
  await you.leave(() => you.page.getByLabel("First move").selectOption("Right"));
  assert.equal(await you.position(), "nim(3, 4)");
  await you.open("Go back to it");
  assert.match(await you.text(".rules"), /last move loses/);
  for (const name of ["Restart", "Redo", "Redo"]) await you.press(name).then(you.settled);
  assert.equal(await you.position(), "nim(1, 2)");
});

visit("the computer can be stopped, and the game goes on", async (you) => {
  await you.start("domineering(9, 9)");
  await you.press("Settings");
  await you.page.getByLabel("Players").selectOption("Left");
  await you.page.keyboard.press("Escape");
  await you.press("Stop");
  await you.press("Continue");
  await you.sees("It could not solve the position, and guessed.");
  assert.equal(await you.count(".tile.left"), 1);
});

visit("the explorer opens by the best options, and keeps the others behind a button", async (you) => {
  await you.go(`explore/${encodeURIComponent("domineering(2, 3)")}`);
  const moves = () => you.page.locator(".node .move").allTextContents();
  await you.sees("other moves for Left");
  assert.deepEqual(await moves(), ["Left: b1-b2", "Right: a1-b1"]);
  await you.press("2 other moves for Left");
  assert.equal(await you.page.getByText("dominated").count(), 2);
  await you.page.locator(".node.best", { hasText: "Left: b1-b2" }).click();
  await you.sees("1 other move for Left");
  assert.equal((await moves()).length, 5);
});

visit("a ruleset on numbers is drawn as piles, which keep its order", async (you) => {
  await you.start("ruleset((a, b) -> if a > 0 then [[a - 1, b], [b, a - 1]] else [])(3, 1)");
  const sizes = () => you.page.locator(".felt .size").allTextContents();
  assert.deepEqual(await sizes(), ["3", "1"]);
  await you.click("pile 1, counter 3");
  assert.deepEqual(await sizes(), ["2", "1"]);
  await you.press("Undo").then(you.settled);
  await you.press("Leave 1, 2").then(you.settled);
  assert.deepEqual(await sizes(), ["1", "2"]);
});

visit("a box earns another move, and the computer double-deals", async (you) => {
  const rows = [1, 2, 3].flatMap((row) => ["ab", "bc", "cd", "de"].map(([a, b]) => `${a}${row}-${b}${row}`));
  await you.start(`dots_and_boxes(2, 4, "${rows.join(" ")}")`, { computer: "Right" });
  await you.press("Hint");
  await you.sees("Against best play you lose by 4 points.");
  await you.click("a1-a2");
  assert.match(await you.text(".status"), /Your move.*Left 0, Right 2/);
  await you.click("d1-d2");
  assert.match(await you.text(".note"), /That earns another move/);
  assert.deepEqual([await you.count(".won.left"), await you.count(".won.right")], [2, 2]);
  await you.press("Undo");
  await you.sees("Left 0, Right 2");
  await you.click("d1-d2", "a2-a3");
  assert.match(await you.text(".status"), /The computer wins!.*Left 2, Right 6/);
});

visit("the Go endgame of the gallery is won by a point, and only by the right first move", async (you) => {
  await you.go("play/go");
  await you.press("Reveal");
  await you.sees("With best play Left wins by 1 point.");
  assert.equal(await you.count(".marks.wins > *"), 1);
  await you.click("b3");
  await you.sees("With best play it is a tie.");
  await you.press("Undo");
  while (!(await you.text(".status")).includes("win")) {
    await you.press("Hint");
    await you.sees("You can win by 1 point:");
    await you.click((await you.text(".note")).match(/play at (\w+)/)[1]);
  }
  const [left, right] = (await you.text(".tally")).match(/\d+/g);
  assert.equal(left - right, 1);
});
