// The frame around the pages, and which of them an address opens.

import { IS_STATIC, ask, sentence } from "./api.js";
import { button, link, make, row, say } from "./dom.js";
import { editor } from "./editor.js";
import { explorer } from "./explorer.js";
import { findings } from "./findings.js";
import { gallery } from "./gallery.js";
import { home } from "./home.js";
import { invent } from "./invent.js";
import { lesson } from "./lesson.js";
import { follow, share } from "./links.js";
import { manual } from "./manual.js";
import { myWork } from "./my-work.js";
import { opening, savedGame } from "./play.js";
import { prefer, preferences } from "./preferences.js";
import { address, settle } from "./routes.js";
import { recover } from "./state.js";
import { migrate } from "./storage/migration.js";
import { worksheet } from "./worksheet.js";

/**
 * Each page, with the part of the menu that it belongs to if that is another.
 * @type {Map<string, [Opener, string?]>}
 */
const PAGES = new Map([
  ["", [home]],
  ["lesson", [lesson]],
  ["games", [gallery]],
  ["play", [opening, "games"]],
  ["game", [savedGame, "games"]],
  ["edit", [editor, "games"]],
  ["invent", [invent, "games"]],
  ["worksheet", [worksheet]],
  ["explore", [explorer]],
  ["findings", [findings]],
  ["manual", [manual]],
  ["work", [myWork]],
]);

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const menu = /** @type {HTMLElement} */ (document.getElementById("menu"));
let leaving = new AbortController();
/** @type {Page | undefined} */
let shown;
/** @type {Catalogue | undefined} */
let catalogue;

/** @type {(text: string) => Page} */
const apology = (text) => ({
  title: "This cannot be opened",
  element: make(
    "div",
    "column",
    make("h1", {}, "This cannot be opened"),
    say(text),
    row(link("Front page", address(), "button primary"), button("Try again", open)),
  ),
});

/** @type {(signal: AbortSignal) => Promise<Page>} */
async function build(signal) {
  if (location.hash.length > 1 && !location.hash.startsWith("#/")) settle(...(await follow(location.hash)));
  const [name = "", ...path] = location.hash.split("/").slice(1).map(decodeURIComponent);
  const [opener, section = name] = PAGES.get(name) ?? [];
  for (const item of document.querySelectorAll("header nav a, header .tools a"))
    item.ariaCurrent = item.getAttribute("href") === address(section) ? "page" : null;
  if (!opener) throw new Error("There is no such page.");
  if (!catalogue) {
    const answer = await ask({ job: "catalogue", seconds: null, megabytes: null });
    if (!answer.ok) throw new Error(sentence(answer));
    catalogue = /** @type {Catalogue} */ (answer);
  }
  return opener({ path, catalogue, signal });
}

async function open() {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  menu.ariaExpanded = "false";
  const page = await build(signal).catch((error) => apology(error.message));
  if (signal.aborted) return;
  document.title = page.title ? `${page.title} · Uptimal` : "Uptimal";
  document.body.classList.toggle("fills", Boolean(page.fills));
  main.replaceChildren(page.element);
  // A screen reader starts at the new page. On the first, the menu comes first, as it would anywhere.
  if (shown) main.focus({ preventScroll: true });
  shown = page;
  scrollTo(0, 0);
  page.onshow?.();
}

menu.onclick = () => void (menu.ariaExpanded = `${menu.ariaExpanded !== "true"}`);
/** @type {(id: string, act: () => unknown) => void} */
const onTool = (id, act) =>
  document.getElementById(id)?.addEventListener("click", () => {
    menu.ariaExpanded = "false";
    act();
  });
onTool("large", () => prefer({ is_large: !preferences.is_large }));
onTool("share", () => shown && share(shown));
prefer({});
await recover();
const resumed = await migrate();
if (resumed && !location.hash) settle(resumed);
// Unlike a change of hash, this also comes between two entries with one address, such as a lesson and a link to it.
addEventListener("popstate", open);
await open();
// It waits until now so as not to slow the first visit. Browsers allow it only with HTTPS, or on the same machine.
if (IS_STATIC) navigator.serviceWorker?.register("offline.js").catch(() => {});
