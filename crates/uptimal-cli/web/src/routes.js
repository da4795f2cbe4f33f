// Addresses. All are after the `#`, so the site works under any path, and Back stays inside it.

import { Work } from "./state.js";

/** @type {(...path: (string | number)[]) => string} */
export const address = (...path) => `#/${path.map(encodeURIComponent).join("/")}`;

/** @type {(hash: string) => void} */
export function go(hash) {
  if (location.hash === hash) dispatchEvent(new PopStateEvent("popstate"));
  else location.hash = hash;
}

/** @type {(hash: string, state?: unknown) => void} Changes the address of the page that is open, and opens nothing. */
export const settle = (hash, state = null) => history.replaceState(state, "", hash);

/** @type {(record: Kept) => string} */
export function addressOf({ kind, id, content }) {
  if (kind === "edit") return address("findings", content.finding, id);
  if (kind === "board") return address("edit", content.game, id);
  return address({ game: "game", design: "invent" }[kind] ?? "worksheet", id);
}

/** @type {(kind: string, name: string, content: object) => Promise<string>} Saves new work, and gives its address. */
export async function keep(kind, name, content) {
  const work = Work.begin(kind, name, content);
  await work.save();
  return addressOf(work.record);
}

/**
 * Gives a function that saves `work`, and keeps the address pointing at it for as long as its page is open.
 * @type {(work: Work<any>, leaving: AbortSignal) => () => void}
 */
export function saver(work, leaving) {
  const point = () => {
    const hash = addressOf(work.record);
    if (!leaving.aborted && location.hash !== hash) settle(hash);
  };
  work.onfork = point;
  return () => {
    work.save();
    point();
  };
}
