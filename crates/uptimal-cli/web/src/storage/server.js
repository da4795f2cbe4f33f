// Work in the folder of `uptimal serve`. The browser holds each change until the server has it, so that neither a
// closed tab nor a stopped server loses one.

import { notify } from "../dom.js";
import { entries } from "./local.js";

const PREFIX = "uptimal/unsent/";
const TAB = Math.random().toString(36).slice(2);
/** @type {Map<string, Change>} The newest change to each record that the server does not have yet. */
const waiting = new Map();
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @type {(change?: Change) => Promise<any>} */
async function call(change) {
  const response = await fetch("api/work", change && { method: "POST", body: JSON.stringify(change) });
  const answer = await response.json();
  if (!answer.ok) throw new Error(answer.error);
  return answer;
}

/** @type {(key: string, change?: Change) => void} */
function hold(key, change) {
  try {
    if (change) localStorage.setItem(key, JSON.stringify(change));
    else localStorage.removeItem(key);
  } catch {
    // The server is where work is kept, and it is about to be sent there.
  }
}

/** @type {Shelf} */
export const shelf = {
  async list() {
    await queue;
    const { records, damaged } = await call();
    for (const file of damaged) notify(`${file} could not be read, and has been left as it is.`);
    return records;
  },
  apply(change) {
    const key = `${PREFIX}${TAB}/${change.id}`;
    waiting.set(key, change);
    hold(key, change);
    const sent = queue.then(async () => {
      // A later change holds all that this one does.
      if (waiting.get(key) !== change) return true;
      const { is_made } = await call(change);
      if (waiting.get(key) === change) hold(key);
      return is_made;
    });
    queue = sent.catch(() => {});
    return sent;
  },
};

/** @type {(resend: (change: Change) => Promise<unknown>) => Promise<void>} Hands over what earlier visits left. */
export async function recover(resend) {
  for (const [key, change] of entries(PREFIX)) {
    await resend(change);
    hold(key);
  }
}
