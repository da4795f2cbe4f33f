// The manual, which is the folder `docs`. Its `README.md` lists the pages.

import { ask, sentence } from "./api.js";
import { button, fill, link, make, say } from "./dom.js";
import { address, go } from "./routes.js";
import { coloured } from "./sheet/code.js";
import { definedIn, tokens } from "./sheet/tokens.js";
import { scrolling } from "./typeset.js";
import { newWorksheet } from "./worksheet.js";

const CONTENTS = "README";
const MOST_FOUND = 30;

/** @type {Map<string, HTMLElement> | undefined} */
let pages;

/** @type {(heading: string) => string} As GitHub makes it, so that one link serves both there and here. */
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_ -]/gu, "")
    .replaceAll(" ", "-");

/** @type {(html: string, name: string) => HTMLElement} */
function pageOf(html, name) {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const heading of body.querySelectorAll("h1, h2, h3, h4"))
    heading.setAttribute("data-anchor", anchorOf(heading.textContent ?? ""));
  for (const one of body.querySelectorAll("a")) {
    const [target, anchor] = (one.getAttribute("href") ?? "").split("#");
    const finding = target.match(/findings\/([\w-]+)\.upt$/)?.[1];
    if (finding) one.href = address("findings", finding);
    else if (/^([\w-]+\.md)?$/.test(target))
      one.href = address("manual", target.replace(".md", "") || name, ...(anchor ? [decodeURIComponent(anchor)] : []));
    // The site has no copy of the source.
    else if (!target.startsWith("http")) one.replaceWith(...one.childNodes);
  }
  return body;
}

/** @type {(transcript: string) => string[]} What is typed after each prompt. */
const typedIn = (transcript) => [...transcript.matchAll(/^> (.*)/gm)].map((found) => found[1]);

/** @type {(page: HTMLElement, catalogue: Catalogue) => HTMLElement} */
function dressed(page, { functions }) {
  const copy = make("article", "prose", ...document.importNode(page, true).childNodes);
  const builtins = new Set(functions.map(({ name }) => name));
  const title = page.querySelector("h1")?.textContent ?? "";
  for (const table of copy.querySelectorAll("table")) {
    const spot = make("div");
    table.replaceWith(spot);
    spot.replaceWith(scrolling(table, "Table"));
  }
  for (const listing of copy.querySelectorAll("pre")) listing.tabIndex = 0;
  const examples = [...copy.querySelectorAll("code.language-uptimal")];
  const typed = examples.map((code) => typedIn(code.textContent ?? ""));
  examples.forEach((code, place) => {
    const lines = (code.textContent ?? "").split(/(?<=\n)/);
    fill(
      code,
      ...lines.map((line) => (line.startsWith("> ") ? make("span", "typed", ...coloured(line, builtins)) : line)),
    );
    // An example may use the names that those before it on its page have defined.
    const open = () => newWorksheet(title, [...needed(typed.slice(0, place).flat(), typed[place]), ...typed[place]]);
    code.parentElement?.after(make("div", "try", button("Try it in a worksheet", open, "quiet")));
  });
  return copy;
}

/** @type {(earlier: string[], cells: string[]) => string[]} Those of the `earlier` statements that `cells` rest on. */
function needed(earlier, cells) {
  const wordsOf = (/** @type {string} */ source) => tokens(source).map(({ text }) => text);
  const words = new Set(cells.flatMap(wordsOf));
  const isUsed = (/** @type {string} */ source) => definedIn(source).some((name) => words.has(name));
  return earlier
    .toReversed()
    .filter((source) => isUsed(source) && wordsOf(source).map((word) => words.add(word)))
    .reverse();
}

/** @type {(all: Map<string, HTMLElement>, query: string) => HTMLElement[]} The sections that have every word. */
function search(all, query) {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const has = (/** @type {string} */ text) => words.every((word) => text.toLowerCase().includes(word));
  const sections = [...all].flatMap(([name, page]) =>
    [...page.querySelectorAll("[data-anchor]")].map((heading) => {
      let text = "";
      for (
        let next = heading.nextElementSibling;
        next && !next.matches("[data-anchor]");
        next = next.nextElementSibling
      )
        text += ` ${next.textContent}`;
      const title = page.querySelector("h1")?.textContent;
      return {
        heading: heading.textContent ?? "",
        title,
        text,
        href: address("manual", name, heading.getAttribute("data-anchor") ?? ""),
      };
    }),
  );
  const phrase = words.join(" ");
  /** @type {(section: typeof sections[0]) => number} */
  const rank = ({ heading, text }) => (has(heading) ? 0 : text.toLowerCase().includes(phrase) ? 1 : 2);
  const found = sections.filter(({ heading, text }) => has(heading + text)).sort((a, b) => rank(a) - rank(b));
  const items = found.slice(0, MOST_FOUND).map(({ heading, title, text, href }) => {
    const lower = text.toLowerCase();
    const start = Math.max(lower.indexOf(lower.includes(phrase) ? phrase : words[0]) - 60, 0);
    return make(
      "li",
      {},
      make("div", {}, link(heading, href), make("small", {}, `${title}: …${text.slice(start, start + 180)}…`)),
    );
  });
  return [
    make("h1", {}, "Search"),
    make("p", { role: "status" }, `${found.length} found.`),
    make("ul", "entries", ...items),
  ];
}

/** @type {(visit: Visit) => Promise<Page>} */
export async function manual({ path: [name = CONTENTS, anchor], catalogue }) {
  if (!pages) {
    const answer = await ask({ job: "manual" });
    if (!answer.ok) throw new Error(sentence(answer));
    pages = new Map(Object.entries(answer.pages).map(([file, html]) => [file, pageOf(html, file)]));
  }
  const [all, page] = [pages, pages.get(name)];
  if (!page) throw new Error("The manual has no such page.");
  const text = dressed(page, catalogue);
  const body = make("div", {}, text);
  const box = make("input", { type: "search", placeholder: "Search the manual", ariaLabel: "Search the manual" });
  box.oninput = () => fill(body, ...(box.value.trim() ? search(all, box.value) : [text]));
  // A link to the section that is open already changes no address.
  body.onclick = ({ target }) =>
    void (target instanceof HTMLAnchorElement && target.hash === location.hash && go(target.hash));
  const items = [...(all.get(CONTENTS)?.querySelectorAll("h2, td:first-child a") ?? [])].map((item) => {
    if (item.tagName === "H2") return make("p", "kicker", item.textContent);
    const href = item.getAttribute("href") ?? "";
    return Object.assign(link(item.textContent, href), {
      ariaCurrent: href === address("manual", name) ? "page" : null,
    });
  });
  const side = make(
    "nav",
    { ariaLabel: "The manual" },
    box,
    say(link("Contents", address("manual"))),
    make("div", "pages", ...items),
  );
  const headings = [...text.querySelectorAll("[data-anchor]")];
  return {
    title: page.querySelector("h1")?.textContent ?? "Manual",
    element: make("div", "manual", side, body),
    onshow: () => headings.find((heading) => heading.getAttribute("data-anchor") === anchor)?.scrollIntoView(),
  };
}
