// Saved work. Each worksheet, game, board or edit is a record of its own, which only its user deletes. A tab saves over
// no version that it has not seen: it goes on in a copy.

import { IS_STATIC } from "./api.js";
import { notify } from "./dom.js";
import * as local from "./storage/local.js";
import * as server from "./storage/server.js";

export const VERSION = 2;
/** So many of a record's own stamps are kept, in case the answers to its last saves were lost. */
const SEEN = 500;

const { shelf } = IS_STATIC ? local : server;
/** @type {Map<string, Kept>} What could not be saved, which at least lasts as long as this tab. */
const unsaved = new Map();

const fresh = () => [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");

addEventListener("beforeunload", (event) => void (unsaved.size > 0 && event.preventDefault()));

/** @template Content */
export class Work {
  /** Called when it gets a new id. */
  onfork = () => {};

  /** @param {Kept<Content>} record */
  constructor(record) {
    this.record = record;
    this.content = record.content;
    this.seen = [record.stamp];
  }

  /**
   * New work, which is not kept until it is first saved.
   * @template Content
   * @param {string} kind
   * @param {string} name
   * @param {Content} content
   * @returns {Work<Content>}
   */
  static begin(kind, name, content) {
    return new Work({ version: VERSION, id: fresh(), kind, name, stamp: "", time: 0, content });
  }

  /** @returns {Promise<boolean>} Whether it is safe. */
  async save() {
    const { record } = this;
    Object.assign(record, { stamp: fresh(), time: Date.now(), content: this.content });
    this.seen = [this.seen[0], ...this.seen.slice(1).slice(-SEEN), record.stamp];
    const { id } = record;
    try {
      const is_made = await shelf.apply({ id, record: structuredClone(record), seen: this.seen });
      unsaved.delete(id);
      if (is_made || id !== record.id) return true;
    } catch {
      unsaved.set(id, record);
      const cause = IS_STATIC
        ? "This browser is not saving your work: its storage is full or switched off."
        : "The server is not saving your work. Is “uptimal serve” still running?";
      notify(`${cause} Save a file or copy a link to keep it.`, { lasting: true });
      return false;
    }
    Object.assign(record, { id: fresh(), name: `${record.name} (copy)` });
    notify(`Another tab has changed this too. Both are kept, and this one is “${record.name}”.`);
    const saving = this.save();
    this.onfork();
    return saving;
  }

  /** @returns {Promise<boolean>} It stays if another tab has changed it meanwhile. */
  remove() {
    unsaved.delete(this.record.id);
    return shelf.apply({ id: this.record.id, record: null, seen: this.seen }).catch(() => false);
  }
}

/** @type {(kind?: string) => Promise<Kept[]>} The records, the latest first. */
export async function kept(kind) {
  const listed = await shelf.list().catch(() => {
    notify("Your saved work could not be read.");
    return [];
  });
  if (listed.some((record) => record?.version > VERSION))
    notify("Work that a later version of Uptimal saved is kept, but not shown.");
  return [...unsaved.values(), ...listed.filter((record) => !unsaved.has(record?.id))]
    .filter((record) => record?.version === VERSION && (!kind || record.kind === kind))
    .sort((a, b) => b.time - a.time);
}

/** @type {(kind: string, id: string) => Promise<Work<any>>} */
export async function reopen(kind, id) {
  const record = (await kept(kind)).find((record) => record.id === id);
  if (record) return new Work(record);
  throw new Error(
    "This address names work that is not saved here. It may be on someone else's device: ask them for the link that Copy link gives.",
  );
}

/** @returns {Promise<void>} Saves what an earlier visit could not get to the server. */
export async function recover() {
  /** @type {(change: Change) => Promise<void>} */
  async function resend(change) {
    const { record, seen } = change;
    // It keeps its stamp, since the tab that made it may still be open, and would take another for a rival's.
    if (!record || (await shelf.apply(change))) return;
    if (!(await Object.assign(new Work(record), { seen }).save())) throw new Error();
  }
  if (!IS_STATIC) await server.recover(resend).catch(() => {});
}
