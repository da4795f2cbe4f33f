// The list of all that a user has saved.

import { IS_STATIC } from "./api.js";
import { button, counted, dialog, link, make, notify, row, say } from "./dom.js";
import { address, addressOf, go } from "./routes.js";
import { Work, kept } from "./state.js";

const KINDS = [
  ["worksheet", "Worksheets"],
  ["game", "Games"],
  ["design", "Games that you invented"],
  ["board", "Boards that you set up"],
  ["edit", "Findings that you edited"],
];

/** @type {(record: Kept) => string} */
function detail({ kind, content, time }) {
  const when = new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const opening = `${content.cells?.[0] ?? Object.values(content.values ?? {}).join(" ")}`
    .trim()
    .split("\n")[0]
    .slice(0, 60);
  const what = kind === "game" ? counted(content.moves?.length ?? 0, "move") : opening;
  return [when, what].filter(Boolean).join(" · ");
}

/** @type {(records: Kept[], what: string) => void} */
function confirmDeletion(records, what) {
  async function remove() {
    const done = await Promise.all(records.map((record) => new Work(record).remove()));
    if (done.includes(false)) notify("Some of it is still here: it has just changed, or could not be deleted.");
    go(address("work"));
  }
  const asking = dialog(
    `Delete ${what}?`,
    say("This cannot be undone."),
    row(
      button("Keep", () => asking.close()),
      button("Delete", remove, "danger"),
    ),
  );
}

/** @type {(record: Kept, ...tools: Child[]) => HTMLElement} */
export const entry = (record, ...tools) =>
  make(
    "li",
    {},
    make("div", {}, link(record.name || "Untitled", addressOf(record)), make("small", {}, detail(record))),
    ...tools,
  );

/** @type {(visit: Visit) => Promise<Page>} */
export async function myWork() {
  const records = await kept();
  /** @type {(record: Kept) => HTMLElement} */
  function deletable(record) {
    const remove = button("Delete", () => confirmDeletion([record], `“${record.name}”`), "quiet");
    return entry(record, Object.assign(remove, { ariaLabel: `Delete ${record.name}` }));
  }
  const sections = KINDS.map(([kind, title]) => {
    const own = records.filter((record) => record.kind === kind);
    const clear = () => confirmDeletion(own, `all ${own.length} games`);
    return (
      own.length > 0 &&
      make(
        "section",
        {},
        make("h2", {}, title),
        make("ul", "entries", ...own.map(deletable)),
        kind === "game" && own.length > 3 && button("Delete all games", clear, "quiet"),
      )
    );
  });
  const where = IS_STATIC
    ? "Everything is saved as you go, in this browser only. To keep it safe from a browser that clears its storage, or to move it to another device, save a file or copy a link."
    : "Everything is saved as you go, in the folder .uptimal_work of your home folder, unless UPTIMAL_WORK names another.";
  const nothing = records.length === 0 && say("There is nothing here yet.");
  const head = [make("h1", {}, "My work"), make("p", "lead", where)];
  return { title: "My work", element: make("div", "column", ...head, ...sections, nothing) };
}
