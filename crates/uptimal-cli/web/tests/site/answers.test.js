// The site's engine has 32-bit addresses and one thread, so its answers are held against those of the command.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { engineOf } from "../engine.js";
import { PROGRAM, SITE } from "../harness.js";

const DOCS = join(import.meta.dirname, "../../../../../docs");
const ask = engineOf(SITE);
const printed = (cells) => ask({ job: "cell", cells, only: [0, "text"] })[0];
const command = (...words) => spawnSync(PROGRAM, words, { encoding: "utf8" }).stdout.trimEnd();

test("every example of the manual prints what the manual says", () => {
  const faults = [];
  let count = 0;
  for (const page of readdirSync(DOCS).filter((name) => name.endsWith(".md"))) {
    const cells = [];
    for (const [, block] of readFileSync(join(DOCS, page), "utf8").matchAll(/```uptimal([^]*?)```/g))
      for (const example of block.split("\n> ").slice(1)) {
        const [source, ...lines] = example.trimEnd().split("\n");
        const answer = printed([...cells, source]);
        cells.push(source);
        count++;
        const expected = lines.join("\n");
        const agrees = answer.ok ? (answer.text ?? "") === expected : expected.includes(answer.error);
        if (!agrees && !/cannot read files/.test(answer.error))
          faults.push([page, source, answer.text ?? answer.error]);
      }
  }
  assert.ok(count > 400);
  assert.deepEqual(faults, []);
});

test("every finding comes out as the manual says, with its picture", () => {
  const manual = readFileSync(join(DOCS, "findings.md"), "utf8").replaceAll("\\*", "*").replace(/\s+/g, " ");
  for (const { id } of ask({ job: "catalogue" })[0].themes.flatMap((theme) => theme.findings)) {
    const [{ verdict, svg, error }] = ask({ job: "article", id });
    assert.ok(svg && manual.includes(verdict), `${id}: ${error ?? verdict}`);
  }
});

test("numbers past 32 bits give the command's answer or a refusal, and never another answer", () => {
  const big = ["2147483648", "4294967296", "4294967299", "1099511627777"];
  const questions = [
    "nim_value(kayles(N))",
    "nim_value(subtraction(1, N)(7))",
    "nim_values(subtraction(2, N), 9)",
    "partizan_subtraction([1], [N])(3)",
    "winning_moves(nim(N, 5), left)",
    "winning_move(dawsons_chess(N), left)",
    "misere_outcome(nim(N, N, 1))",
    "period(kayles, limit = N).period",
    "outcome(wythoff(N, 3))",
    "outcome(fibonacci_nim(N))",
    "outcome(moore(N)(1, 2, 3))",
    "value(welter(N, 1))",
    'generalised_toads("t..f", 1, N, N)',
    'king_dirt("..", N, 0)',
    "sheep([[N, 0]])",
    "cram(N, 1)",
    "domineering(65536, 65536)",
    "graph([[N, 0]]).vertices",
    "(1..(2 * N))[N]",
    "len(pairs(1..N))",
    "N * ^ + *N",
    "pow(2, N // 100000000)",
    "sample(1..N, 3, seed = N)",
    "random_games(3, 3, seed = N)",
    "outcome(top_entails(N))",
    "bit_length(N * N)",
  ];
  const sources = [...new Set(questions.flatMap((question) => big.map((number) => question.replaceAll("N", number))))];
  const answered = sources
    .map((source) => [source, ask({ job: "cell", cells: [source], only: [0, "text"], seconds: 1 })[0]])
    .filter(([source, answer]) => (assert.doesNotMatch(answer.error ?? "", /internal|abnormal/, source), answer.ok));
  assert.ok(answered.length > 40);
  for (const [source, { text }] of answered) assert.equal(text, command(source), source);
});

test("long runs and long games give the answers of 64 bits", () => {
  // Its rare heaps reach back over a million, which takes an index of the sweep past 32 bits.
  assert.equal(printed(['sum(nim_values(octal("0.376"), 1500000))']).text, "47096577");
  assert.equal(printed(["outcome(ruleset(n -> [n - k for k in 1..2 if k <= n])(99999))"]).text, "P");
});

test("a recursion too deep for the browser says so, and the next statement works", () => {
  const depth = (count) => printed([`f(${count}) where f(n) = if n == 0 then 0 else 1 + f(n - 1)`]);
  assert.match(depth(100000).error, /too deeply for a browser/);
  assert.equal(depth(100).text, "100");
});
