// What a user does, for the tests to build on. ENGINE chooses the host: `server` by default, or `browser` for the site.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { host, launch, serve } from "./harness.js";

export const IS_STATIC = process.env.ENGINE === "browser";

let browser;
before(async () => void (browser = await launch()));
after(() => browser.close());

export class Visitor {
  constructor(page, server, faults) {
    Object.assign(this, { page, server, faults });
    page.setDefaultTimeout(Number(process.env.PATIENCE ?? 60_000));
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on(
      "request",
      (request) => /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || faults.push(request.url()),
    );
  }

  /** Another tab of the same browser. */
  tab = async () => new Visitor(await this.page.context().newPage(), this.server, this.faults);

  /** Does something that opens another page, and waits for that. */
  async leave(act) {
    await this.page.evaluate(() => document.querySelector("main > *")?.setAttribute("data-left", ""));
    await act();
    await this.page.locator("main > :not([data-left], .waiting)").waitFor();
    await this.settled();
  }

  visit = (url) => this.leave(() => (this.page.url() === url ? this.page.reload() : this.page.goto(url)));
  go = (path) => this.visit(`${this.server.url}#/${path}`);
  follow = (link) => this.visit(`${this.server.url}#${encodeURIComponent(JSON.stringify({ version: 2, ...link }))}`);
  start = (expression, game = {}) => this.follow({ page: "play", game: { expression, computer: "", ...game } });
  reload = () => this.leave(() => this.page.reload());
  settled = () => this.page.waitForFunction(() => !document.querySelector('[aria-busy="true"]'));

  button = (name) =>
    this.page
      .getByRole("button", { name, exact: true })
      .or(this.page.getByRole("link", { name, exact: true }))
      .first();
  async press(name) {
    const [menu, is_in_menu] = [this.page.locator("#menu"), ["Copy link", "Large print"].includes(name)];
    if (is_in_menu && (await menu.isVisible())) await menu.click();
    await this.button(name).click();
  }
  open = (name) => this.leave(() => this.press(name));
  sees = (text) => this.page.getByText(text).first().waitFor();
  text = (selector) => this.page.locator(selector).first().textContent();
  count = (selector) => this.page.locator(selector).count();

  /** Clicks the middle of what `locator` finds, whatever lies on top there. */
  async aim(locator) {
    const { x, y, width, height } = await locator.evaluate((element) => element.getBoundingClientRect().toJSON());
    const at = [x + width / 2, y + height / 2];
    await (this.has_touch ? this.page.touchscreen.tap(...at) : this.page.mouse.click(...at));
    await this.settled();
  }

  spot = (name) => this.page.locator(`[data-spot="${name}"]`).first();

  async click(...spots) {
    for (const name of spots) await this.aim(this.spot(name));
  }

  /** The position on the board, as the language writes it. */
  position = async () => (await this.page.$$eval(".felt .board", (all) => all.map((one) => one.ariaLabel))).join(" + ");

  cell = (number) => this.page.locator(".cell").nth(number - 1);
  code = (number) => this.cell(number).locator("textarea");
  cells = () => this.page.$$eval(".cell textarea", (areas) => areas.map((area) => area.value));
  results = (number) => this.cell(number).locator(".result .line").allTextContents();

  async run(number, source) {
    if (source !== undefined) await this.code(number).fill(source);
    await this.code(number).press("Control+Enter");
    await this.page.locator(`.cell:nth-child(${number})[aria-busy="false"]`).waitFor();
  }

  /** A new worksheet with these cells, which have not been run. */
  async write(...cells) {
    await this.go("worksheet");
    await this.open("New");
    for (const [place, source] of cells.entries()) {
      if (place > 0) await this.press("Add a cell");
      await this.code(place + 1).fill(source);
    }
  }

  async downloaded(name) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
  }

  async copiedLink() {
    await this.page.bringToFront();
    await this.press("Copy link");
    await this.sees("Link copied");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Waits until what has been done is saved. The static site saves at once. */
  saved = () => this.page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes("unsent")));
}

/** A test with a new browser profile and no saved work. It fails on any error in the console that is not `allowed`. */
export function visit(name, body, { allowed = /^$/, skip = false, ...options } = {}) {
  test(name, { skip }, async () => {
    const [server, faults] = [await (IS_STATIC ? host() : serve()), []];
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, permissions, ...options });
    try {
      await body(Object.assign(new Visitor(await context.newPage(), server, faults), { has_touch: options.hasTouch }));
      assert.deepEqual(
        faults.filter((fault) => !allowed.test(fault)),
        [],
      );
    } finally {
      await context.close();
      await server.close();
    }
  });
}
