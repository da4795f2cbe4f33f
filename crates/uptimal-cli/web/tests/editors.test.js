import assert from "node:assert/strict";
import { visit } from "./visitor.js";

visit("every game's editor starts from a position that can be played", async (you) => {
  await you.go("edit");
  for (const name of await you.page.$$eval("select option", (all) => all.map((one) => one.value))) {
    await you.go(`edit/${name}`);
    await you.page.locator(".trial:not(:empty)").waitFor();
    assert.match(await you.text(".trial"), /Left has [1-9]\d* moves? and Right has [1-9]/, name);
  }
});

visit("a board is painted, and is kept when the game or the size changes", async (you) => {
  await you.go("edit/clobber");
  await you.press("Empty");
  await you.click("a1", "d3");
  for (const name of ["Columns: one less", "Columns: one more"]) await you.press(name);
  await you.saved();
  for (const game of ["nim", "clobber"]) await you.leave(() => you.page.getByLabel("Game").selectOption(game));
  await you.open("Play this");
  assert.equal(await you.position(), 'clobber(".oxo|oxox|xox.|oxox")');
});

visit("a Hackenbush picture is drawn, and played just as it was drawn", async (you) => {
  await you.go("edit/hackenbush");
  await you.press("Clear");
  await you.click("point 2, 7", "point 5, 5");
  await you.press("Red line");
  await you.spot("point 5, 5").dragTo(you.spot("point 5, 4"));
  await you.open("Play this");
  const { width, height } = await you.page
    .locator(".edge.left")
    .evaluate((line) => line.getBoundingClientRect().toJSON());
  assert.ok(width > 1.3 * height);
  await you.press("Reveal");
  assert.equal(await you.page.locator("figcaption math").getAttribute("aria-label"), "½");
});

visit("graphs and piles are set up, and added into a sum", async (you) => {
  await you.go("edit/snort");
  await you.press("Clear");
  await you.click("point 1, 1", "point 2, 1", "point 4, 4");
  await you.press("Add to a sum");
  await you.sees("Your sum");
  await you.go("edit/nim");
  await you.page.getByLabel("Pile 1", { exact: true }).fill("99");
  await you.press("Remove a pile");
  await you.sees("Pile 1 must be a whole number from 0 to 60.");
  await you.press("Add to a sum");
  await you.sees("Snort + Nim");
  await you.open("Play the sum");
  assert.match(await you.position(), /^snort\(graph\("0-1, 2".* \+ nim\(3, 4\)$/);
});

visit("a game is invented by drawing a move, and played at once by whoever has its link", async (you) => {
  await you.go("invent");
  for (const start of ["Leapfrog", "Dominoes", "Corners", "Pawns", "Rooks"]) {
    await you.open(start);
    await you.page.getByText(/Left has [1-9]\d* moves? and Right has [1-9]/).waitFor();
  }
  await you.open("A blank game");
  await you.sees("First draw each move");
  await you.aim(you.page.locator('.pair figure:last-child [data-spot="a1"]'));
  await you.page.getByLabel("Its name").fill("<b>Elbow</b> room");
  await you.open("Play this game");
  const friend = await you.tab();
  await friend.visit(await you.copiedLink());
  assert.equal(await friend.text("h1"), "<b>Elbow</b> room");
  assert.equal(await friend.count(".rules .diagram"), 2);
  await friend.click("b2");
  assert.deepEqual([await friend.count(".felt .piece.left"), await friend.count(".felt .piece.right")], [1, 1]);
});

visit("Edit opens the position that is being played, or else its text", async (you) => {
  await you.go("games");
  const names = await you.page.$$eval('a[href^="#/play/"]', (links) => links.map((one) => one.hash.slice(7)));
  assert.ok(names.length > 40);
  for (const name of names) {
    await you.go(`play/${name}`);
    await you.open("Edit");
    assert.equal(await you.page.getByLabel("Game").inputValue(), name);
  }
  for (const expression of [
    "nim(9, 8, 2, 6)",
    'king_dirt("x.#|..o", 2, 0)',
    "subtraction(2, 5)(9)",
    "chomp(2, 7)",
    "maundy_cake(4, 9)",
    "sheep([[3, 0], [0, -5]])",
    'toppling_dominoes("lre")',
  ]) {
    await you.start(expression);
    const position = await you.position();
    await you.open("Edit");
    await you.open("Play this");
    assert.equal(await you.position(), position);
  }
  for (const expression of ["nim(2) + kayles(3)", "-domineering(1, 3)", "snort(path(3), left = [0])"]) {
    await you.start(expression);
    await you.press("Edit");
    assert.equal(await you.page.getByRole("dialog").getByLabel("Position").inputValue(), expression);
  }
});

visit("Edit opens the invented game that is being played, and not the latest", async (you) => {
  await you.go("invent");
  await you.open("Pawns");
  await you.open("Play this game");
  const link = await you.copiedLink();
  await you.go("invent");
  await you.open("Rooks");
  await you.visit(link);
  await you.open("Edit");
  assert.equal(await you.page.getByLabel("Its name").inputValue(), "Pawns");
});

visit("lines and Go stones are set up, and come back to their editors from play", async (you) => {
  await you.go("edit/dots_and_boxes");
  await you.click("a1-b1", "a1-a2", "d3-d4", "b2-b3", "b2-b3");
  await you.press("Rows: one less");
  await you.open("Play this");
  assert.equal(await you.position(), 'dots_and_boxes(2, 3, "a1-a2")');
  await you.start('go("o.O|xxx")');
  await you.open("Edit");
  await you.press("Mortal white stone");
  await you.click("a1");
  await you.open("Play this");
  assert.equal(await you.position(), 'go("O.O|xxx")');
});
