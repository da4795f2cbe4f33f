import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { EXAMPLES } from "../src/sheet/examples.js";
import { fileOf, splitCells } from "../src/sheet/files.js";
import { PROGRAM, sample } from "./harness.js";
import { visit } from "./visitor.js";
import { test } from "node:test";

const HEAVY = "value(domineering(9, 9))";

visit("every example runs", async (you) => {
  await you.go("worksheet");
  for (const [name, cells] of EXAMPLES) {
    await you.press("Open");
    await you.leave(() => you.page.locator("dialog").getByRole("button", { name }).click());
    await you.cell(cells.length).locator(".result").first().waitFor();
    assert.equal(await you.count(".failed"), 0, name);
  }
});

visit("cells keep their definitions, and a result is stale just when what it rests on has changed", async (you) => {
  await you.write("g = 6", "other = nim(2)", "7 * g");
  await you.run(3);
  assert.deepEqual(await you.results(3), ["42"]);
  await you.code(2).fill("other = nim(3)");
  assert.equal(await you.count(".stale"), 0);
  await you.code(1).fill("g = 5");
  await you.cell(3).getByText("Stale").waitFor();
  await you.code(1).fill("g = 6");
  assert.equal(await you.count(".stale"), 0);
  await you.code(2).fill("g = 1");
  await you.cell(3).getByText("Stale").waitFor();
  await you.run(3);
  assert.deepEqual([await you.results(3), await you.count(".stale")], [["7"], 0]);
});

visit("a heavy cell blocks no other, can be stopped, and is not started again by a reload", async (you) => {
  await you.write(`n = 6\n${HEAVY}\n1`, "7 * n");
  await you.code(1).press("Control+Enter");
  await you.sees("Working on line 2");
  await you.run(2);
  await you.press("Stop");
  await you.sees("Stopped.");
  await you.sees("The rest of this cell was not run.");
  await you.run(2, "8 * n");
  assert.deepEqual(await you.results(2), ["48"]);
  await you.code(1).press("Control+Enter");
  await you.sees("Working on line 2");
  await you.saved();
  await you.reload();
  assert.deepEqual([await you.cell(1).locator(".result").count(), await you.text(".state")], [0, ""]);
});

visit("describe shows each fact as it is proved, and Stop keeps them", async (you) => {
  await you.write("describe(clobber(7, 7) + 1)");
  await you.code(1).press("Control+Enter");
  await you.page.locator(".interim").getByText("Outcome: Left wins").waitFor();
  await you.press("Stop");
  await you.sees("Stopped.");
  assert.match(await you.text(".failed .so-far"), /Outcome: Left wins.*Left stop: 1.*Value: unknown/);
  assert.equal(await you.count(".interim *"), 0);
});

visit("the limits on time and on memory stop a statement, and the next one works", async (you) => {
  await you.write("");
  for (const [limit, amount, source, words] of [
    ["Memory", "128", "len(sort([k * k % 1000003 for k in 1..100000000]))", /memory/],
    ["Time", "1", HEAVY, /within .*1 s|time/],
  ]) {
    await you.press("Limits");
    await you.page.getByLabel("Memory").selectOption("1024");
    await you.page.getByLabel(limit).selectOption(amount);
    await you.page.keyboard.press("Escape");
    await you.run(1, `${source}\n6 * 7`);
    assert.match(await you.text(".failed .error"), words);
    assert.deepEqual(await you.results(1), ["42"]);
  }
});

visit("a fault is shown on its line, and text stays text", async (you) => {
  await you.write(
    '1 + 1\n2 + tempreature(*)\n"<img src=x>"\ndraw(nim(1), title = "<b>&</b>")\nruleset(n -> if n == 0 then [] else [*2])(1)',
  );
  await you.run(1);
  assert.match(await you.text(".failed .error"), /did you mean temperature/);
  assert.equal(await you.text(".copy .faulty"), "2 + tempreature(*)");
  await you.press("Line 2, column 5");
  assert.equal(await you.code(1).evaluate((area) => area.selectionStart), 10);
  await you.page.locator(".result svg").getByText("<b>&</b>").waitFor();
  await you.sees("Warning: the option *2");
  assert.equal(await you.count("main img, .results b"), 0);
});

visit("completion puts in just the name, follows the arrow keys, and is undone in one step", async (you) => {
  await you.write("my_game = 1", "");
  const { keyboard } = you.page;
  for (const [typed, keys, expected] of [
    ["thermog", ["Tab"], "thermograph"],
    ["nim", ["Tab"], "nim"],
    ["thermog", ["ArrowDown", "Enter"], "thermographs"],
    ["my_", ["Tab"], "my_game"],
    ["thermog", ["Enter"], "thermog\n"],
    ["thermog", ["Tab", "Control+z"], "thermog"],
  ]) {
    await you.code(2).fill("");
    await keyboard.type(typed);
    for (const key of keys) await keyboard.press(key);
    assert.equal(await you.code(2).inputValue(), expected);
  }
});

visit("results are typeset, download under their own names, and lead on to play", async (you) => {
  await you.write("board = domineering(2, 3)", "board");
  await you.run(2);
  assert.equal(await you.count(".result math mfrac"), 1);
  assert.deepEqual(await you.downloaded("LaTeX"), { name: "board.tex", text: "$\\{2 \\mid -\\frac{1}{2}\\}$\n" });
  assert.match((await you.downloaded("SVG")).text, /^<svg/);
  await you.open("Play");
  assert.equal(await you.position(), "domineering(2, 3)");
  await you.leave(() => you.page.goBack());
  assert.equal(await you.count(".result math"), 1);
});

visit("help is searched, and an example runs in a new cell, which can be deleted and brought back", async (you) => {
  await you.write("1");
  await you.press("Help");
  await you.page.getByLabel("Search the functions").fill("atomic weight");
  assert.match(await you.text(".signature"), /^atomic_weight\(/);
  await you.page.locator(".example").first().click();
  await you.cell(2).locator(".result").waitFor();
  const cells = await you.cells();
  await you.press("Delete this cell");
  assert.deepEqual(await you.cells(), cells.slice(1));
  await you.press("Undo");
  assert.deepEqual(await you.cells(), cells);
});

visit("a worksheet is saved as a file that the command runs, and files open however they were saved", async (you) => {
  const cells = ["g = {4|1}\n\n# Misère é\nmean(g)", "", "temperature(g)"];
  await you.write(...cells);
  await you.page.getByLabel("The worksheet's name").fill("Hot: games");
  const { name, text } = await you.downloaded("Save as a file");
  assert.deepEqual([name, text], ["Hot-games.upt", sample("worksheet-1.upt")]);
  assert.equal(spawnSync(PROGRAM, ["run", "-"], { input: text, encoding: "utf8" }).stdout, "5/2\n3/2\n");
  const choose = (buffer) =>
    you.page.getByLabel("From a .upt file").setInputFiles({ name, mimeType: "text/plain", buffer });
  const windows = `\ufeff${text.replaceAll("\n", "\r\n")}`;
  for (const buffer of [Buffer.from(text), Buffer.from(windows), Buffer.from(windows, "utf16le")]) {
    await you.press("Open");
    await you.leave(() => choose(buffer));
    assert.deepEqual(await you.cells(), cells);
  }
  await you.press("Open");
  await choose(Buffer.from(text, "latin1"));
  await you.sees("Hot-games.upt cannot be opened: it is not text in UTF-8");
});

test("a script is split into cells only between statements, and any cells come back from their file", () => {
  const whole = [
    "f(n) =\n\n  n + 1",
    "[1,\n\n2]",
    "a = 1 +\n\nb",
    "# A note\n\nif true then 1\n\nelse 2",
    "x = y\n\nwhere y = 2",
  ];
  assert.deepEqual(
    splitCells(whole.join("\n\nz\n\n")),
    whole
      .flatMap((cell) => [cell, "z"])
      .slice(0, -1)
      .toSpliced(5, 2, `z\n\n${whole[3]}`),
  );
  for (const cells of [[""], ["a\n\nb", "", "  c"], whole]) assert.deepEqual(splitCells(fileOf(cells)), cells);
});

visit("Run all goes on past a cell that is stopped, and results outlast a reload, with their marks", async (you) => {
  await you.write("g = 1/2", "value(domineering(9, 9))", "g + 1");
  await you.press("Run all");
  await you.cell(2).getByText("Working on line 1").waitFor();
  await you.cell(3).getByText("Waiting").waitFor();
  await you.press("Stop").then(you.settled);
  const results = await you.results(3);
  assert.equal(results.length, 1);
  await you.code(1).fill("g = 2");
  await you.saved();
  await you.reload();
  assert.deepEqual(await you.results(3), results);
  await you.cell(3).getByText("Stale").waitFor();
});
