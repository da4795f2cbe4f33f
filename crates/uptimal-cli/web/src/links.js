// Links that carry work to someone else. What one brings is saved as new work, so it displaces nothing.

import { dialog, make, notify, say } from "./dom.js";
import { prefer, preferences } from "./preferences.js";
import { address, keep } from "./routes.js";
import { gameOf, shaped } from "./shape.js";
import { splitCells } from "./sheet/files.js";
import { VERSION } from "./state.js";

/** The pixels across the narrowest projector. */
const PROJECTOR = 1000;

/** @type {(page: Page) => Promise<void>} Copies a link to `page` as it stands. */
export async function share(page) {
  const content = page.shared?.() ?? { page: "address", hash: location.hash };
  const is_plain = !page.shared && !preferences.is_large;
  const carried = JSON.stringify({ version: VERSION, ...content, is_large: preferences.is_large });
  const text = location.href.split("#")[0] + (is_plain ? location.hash : `#${encodeURIComponent(carried)}`);
  const is_local = ["127.0.0.1", "localhost"].includes(location.hostname);
  try {
    await navigator.clipboard.writeText(text);
    notify(`Link copied.${is_local ? " It opens only on this computer." : ""}`);
  } catch {
    // A site without HTTPS has no clipboard.
    const box = make("input", { value: text, readOnly: true, ariaLabel: "Link", className: "wide" });
    dialog("Copy this link", say("It opens this page just as it stands."), box);
    box.select();
  }
}

/**
 * Takes in what a link carries, and gives the address to go on to, with the state to open it in.
 * Version 1 has `source` for `cells`, and no names.
 * @type {(hash: string) => Promise<[string, unknown?]>}
 */
export async function follow(hash) {
  let link;
  try {
    link = JSON.parse(decodeURIComponent(hash.slice(1)));
  } catch {
    link = null;
  }
  if (typeof link?.version !== "number") throw new Error("This link is damaged: it may have been cut short.");
  if (link.version > VERSION) throw new Error("This link is from a later version of Uptimal.");
  // What suits the projector that a link came from does not suit a phone.
  if (link.is_large === true && innerWidth >= PROJECTOR) prefer({ is_large: true });
  const name = typeof link.name === "string" ? link.name : "From a link";
  switch (link.page) {
    case "worksheet": {
      const cells = typeof link.source === "string" ? splitCells(link.source) : shaped([""], link.cells);
      return [await keep("worksheet", name, { cells }), { is_new: true }];
    }
    case "play":
      return [await keep("game", `${link.name ?? gameOf(link.game).expression.slice(0, 60)}`, gameOf(link.game))];
    case "lesson":
      return [address("lesson", shaped(0, link.step) + 1), link.state];
    case "findings": {
      const edit = { finding: `${link.finding}`, script: link.script, has_run: true };
      if (typeof link.script === "string") return [await keep("edit", name, edit)];
      return [address("findings", edit.finding)];
    }
    case "edit":
      return [await keep("board", name, link.board ?? {})];
    case "invent":
      return [await keep("design", name, link.design ?? {})];
    default:
      return [`${link.hash}`.startsWith("#/") ? link.hash : address()];
  }
}
