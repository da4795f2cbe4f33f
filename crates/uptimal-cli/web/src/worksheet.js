// The worksheet's page: its name, its files, its limits and its help.

import { button, dialog, download, fileName, labelled, link, make, row, say, select } from "./dom.js";
import { prefer, preferences } from "./preferences.js";
import { address, addressOf, go, saver, settle } from "./routes.js";
import { Sheet } from "./sheet.js";
import { EXAMPLES } from "./sheet/examples.js";
import { cellsOf, fileOf } from "./sheet/files.js";
import { help } from "./sheet/help.js";
import { keepResults, recallResults } from "./sheet/recall.js";
import { Work, kept, reopen } from "./state.js";

/**
 * Those that this tab has opened. They keep their results, and go on running, while it is elsewhere.
 * @type {Set<Sheet>}
 */
const opened = new Set();
/** @type {Sheet | undefined} */
let last;
/** @type {string | undefined} The id of a new worksheet that is to run when it opens. Nothing else runs unasked. */
let to_run;

addEventListener("pagehide", () => opened.forEach(keepResults));

/** @type {(name: string, cells: string[], runs?: boolean) => Promise<void>} It is kept beside all the others. */
export async function newWorksheet(name, cells, runs = true) {
  const work = Work.begin("worksheet", name, { cells });
  await work.save();
  to_run = runs ? work.record.id : undefined;
  go(addressOf(work.record));
}

/** @param {File} file */
async function openFile(file) {
  try {
    await newWorksheet(file.name.replace(/\.upt$/i, ""), await cellsOf(file), false);
  } catch (error) {
    dialog("Nothing was opened", say(`${file.name} cannot be opened: ${/** @type {Error} */ (error).message}.`));
  }
}

async function chooseWorksheet() {
  const file = make("input", { type: "file", accept: ".upt,.txt,text/plain" });
  file.onchange = () => void (file.files?.[0] && openFile(file.files[0]));
  const own = (await kept("worksheet"))
    .slice(0, 8)
    .map((record) => link(record.name || "Untitled", addressOf(record), "button"));
  const choosing = dialog(
    "Open a worksheet",
    say("The one that is open now is kept."),
    labelled("From a .upt file", file),
    own.length > 0 && make("h3", {}, "Yours"),
    own.length > 0 && row(...own, link("All of them", address("work"))),
    make("h3", {}, "Examples"),
    row(...EXAMPLES.map(([name, cells]) => button(name, () => newWorksheet(name, cells)))),
  );
  for (const one of own) one.onclick = () => choosing.close();
}

/** @param {Catalogue} catalogue */
function limits({ usual, most }) {
  /** @type {(name: "seconds" | "megabytes", steps: number[], said: (amount: number) => string) => HTMLElement} */
  function chooser(name, steps, said) {
    const now = Math.min(preferences[name] || usual[name], most[name]);
    const amounts = [...new Set([...steps.filter((amount) => amount <= most[name]), now])].sort((a, b) => a - b);
    return select(
      amounts.map((amount) => [`${amount}`, said(amount)]),
      `${now}`,
      (amount) => prefer({ [name]: Math.ceil(Number(amount)) }),
    );
  }
  const time = (/** @type {number} */ seconds) =>
    seconds < 120 ? `${seconds} s` : seconds < 7200 ? `${seconds / 60} minutes` : `${seconds / 3600} hours`;
  dialog(
    "Limits",
    say("A statement that reaches a limit stops and says so. It never guesses."),
    make(
      "div",
      "fields",
      labelled("Time for each statement", chooser("seconds", [1, 10, 60, 600, 3600, most.seconds], time)),
      labelled(
        "Memory",
        chooser("megabytes", [128, 256, 512, 1024, 2048, 4096, 8192, most.megabytes], (amount) => `${amount} MiB`),
      ),
    ),
  );
}

/** @type {(id: string | undefined, catalogue: Catalogue) => Promise<Sheet>} */
async function sheetFor(id, catalogue) {
  const all = await kept("worksheet");
  const is_there = last && (!last.work.record.stamp || all.some((record) => record.id === last?.work.record.id));
  if (!id && last && is_there) return last;
  if (!id && all.length === 0) {
    const work = Work.begin("worksheet", EXAMPLES[0][0], { cells: EXAMPLES[0][1] });
    to_run = work.record.id;
    return new Sheet(work, catalogue);
  }
  const work = await reopen("worksheet", id ?? all[0].id);
  return [...opened].find((sheet) => sheet.work.record.stamp === work.record.stamp) ?? new Sheet(work, catalogue);
}

/** @type {(visit: Visit) => Promise<Page>} */
export async function worksheet({ path: [id], catalogue, signal }) {
  const sheet = (last = await sheetFor(id, catalogue));
  const { work } = sheet;
  if (!opened.has(sheet)) recallResults(sheet);
  opened.add(sheet);
  sheet.onchange = saver(work, signal);
  const runs = to_run === work.record.id || history.state?.is_new;
  to_run = undefined;
  if (work.record.stamp && !signal.aborted) settle(addressOf(work.record));
  if (runs) sheet.runAll();

  const name = make("input", {
    value: work.record.name,
    className: "title",
    ariaLabel: "The worksheet's name",
    maxLength: 80,
  });
  name.oninput = () => ((work.record.name = name.value), sheet.onchange());
  const pointAtCopy = work.onfork;
  work.onfork = () => ((name.value = work.record.name), pointAtCopy());
  /** @param {boolean} is_shown */
  function showHelp(is_shown) {
    panel.hidden = !is_shown;
    helper.ariaExpanded = `${is_shown}`;
    (is_shown ? panel.querySelector("input") : helper)?.focus();
  }
  /** @param {string} expression */
  function tryOut(expression) {
    const cell = (sheet.current = sheet.add(expression, sheet.current));
    // On a narrow screen the help lies over the cells.
    if (getComputedStyle(panel).position === "fixed") showHelp(false);
    cell.element.scrollIntoView({ block: "center" });
    cell.run();
  }
  const panel = help(catalogue.functions, tryOut, () => showHelp(false));
  const helper = Object.assign(
    button("Help", () => showHelp(panel.hidden)),
    { ariaExpanded: "false" },
  );
  const tools = row(
    sheet.runner,
    button("New", () => newWorksheet("Untitled", [""], false)),
    button("Open", chooseWorksheet),
    button("Save as a file", () => download(`${fileName(work.record.name)}.upt`, fileOf(sheet.texts()))),
    button("Limits", () => limits(catalogue)),
    helper,
  );
  const cells = make("div", {}, sheet.element, row(button("Add a cell", () => sheet.add("").code.area.focus())));
  return {
    title: work.record.name || "Worksheet",
    element: make(
      "div",
      "worksheet",
      make("h1", "unseen", "Worksheet"),
      make("div", "head", name, tools),
      make("div", "desk", cells, panel),
    ),
    shared: () => ({ page: "worksheet", name: work.record.name, cells: sheet.texts() }),
  };
}
