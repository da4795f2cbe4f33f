// Playwright drives only its own build of Firefox, so the system's is driven by Puppeteer.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, test } from "node:test";
import axe from "axe-core";
import puppeteer from "puppeteer-core";
import { host, onPath } from "../harness.js";

let browser, server, page;
const faults = [];

before(async () => {
  server = await host();
  const executablePath = process.env.FIREFOX ?? onPath("firefox-esr", "firefox");
  browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    defaultViewport: { width: 1280, height: 720 },
  });
  page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => faults.push(error.message));
  await page.goto(server.url);
  await sees("Your move");
});
after(async () => {
  await browser.close();
  server.close();
  assert.deepEqual(faults, []);
});

const sees = (text) => page.waitForFunction((wanted) => document.body.innerText.includes(wanted), {}, text);
const press = (text) => page.locator(`button::-p-text(${text})`).click();

async function go(path, text) {
  await page.evaluate((hash) => void (location.hash = hash), `#/${path}`);
  await sees(text);
}

async function run(source) {
  await page.$eval(".cell textarea", (area) => (area.focus(), area.select()));
  await page.keyboard.type(source);
  await page.keyboard.press("Escape");
  await page.click(".cell .run");
}

test("a game is played by clicks, and is there after a reload", async () => {
  await go("play/domineering", "Dominoes may not overlap");
  for (const spot of ["b1", "b2"]) await page.locator(`[data-spot="${spot}"]`).click();
  await sees("The computer's last move");
  await page.reload();
  await sees("The computer's last move");
  assert.equal((await page.$$(".tile")).length, 2);
});

test("a cell is typeset, stopped and limited, and a completion is undone", async () => {
  await go("worksheet", "Run all");
  await page.waitForSelector(".cell:last-child table");
  await run("value(domineering(9, 9))");
  await sees("Working on line 1");
  await page.click(".cell .run");
  await sees("Stopped.");
  await press("Limits");
  await page.select("dialog select", "1");
  await page.keyboard.press("Escape");
  await run("value(domineering(9, 9)); f(n) = 1 + f(n + 1); 3/4; f(0)");
  await sees("can allow more time");
  await sees("too deeply for a browser");
  assert.ok(await page.$(".cell:first-child mfrac"));
  await page.$eval(".cell textarea", (area) => (area.focus(), area.select()));
  await page.keyboard.type("thermog");
  const typed = () => page.$eval(".cell textarea", (area) => area.value);
  await page.keyboard.press("Tab");
  assert.equal(await typed(), "thermograph");
  await page.evaluate(() => document.execCommand("undo"));
  assert.equal(await typed(), "thermog");
  await press("Limits");
  await page.select("dialog select", "60");
});

test("each page fits and passes axe, and opens with no server", async () => {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  server.stop();
  await page.reload();
  await page.evaluate(axe.source);
  for (const [path, text] of [
    ["games", "Hackenbush"],
    ["lesson/4", "cut 2 to 1"],
    ["lesson/5", "1024 losing"],
    ["edit/hackenbush", "At the start"],
    ["invent", "At the start"],
    ["explore", "other moves for Left"],
    ["findings/adding-thermographs", "What the run found"],
    ["manual/tour", "Try it in a worksheet"],
    ["worksheet", "Run all"],
  ]) {
    await go(path, text);
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `firefox-${path.replace("/", "-")}.png`) });
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), path);
    const broken = await page.evaluate(async () => (await window.axe.run()).violations.map(({ id }) => id));
    assert.deepEqual(broken, [], path);
  }
});
