// Work that version 1 of the page saved, which was all under one key. That is left as it is.

import { notify } from "../dom.js";
import { prefer } from "../preferences.js";
import { address, addressOf } from "../routes.js";
import { gameOf, shaped } from "../shape.js";
import { splitCells } from "../sheet/files.js";
import { Work } from "../state.js";

const KEY = "uptimal";
/** The text that has been brought over, so that this is done once. */
const DONE = "uptimal/migrated";

/** @returns {Promise<string | undefined>} The address of the page that was open, if there was work to bring over. */
export async function migrate() {
  let text, saved;
  try {
    text = localStorage.getItem(KEY);
    if (text === null || text === localStorage.getItem(DONE)) return;
    saved = JSON.parse(text);
  } catch {
    if (text) notify("What an earlier version saved could not be read, and is left as it is.");
    return;
  }
  if (saved?.version !== 1) return;
  const { page, source, step, finding, is_large } = shaped(
    { page: "", source: "", step: 0, finding: "", is_large: false },
    saved,
  );
  /** @type {(name: string, source: unknown) => Work<any>} */
  const sheet = (name, source) => Work.begin("worksheet", name, { cells: splitCells(`${source}`) });
  const earlier = Array.isArray(saved.earlier) ? [...saved.earlier] : [];
  const edits = Object.entries(saved.scripts ?? {}).map(([finding, script]) =>
    Work.begin("edit", finding, { finding, script: `${script}`, has_run: true }),
  );
  const game = gameOf(saved.game);
  const [played, current] = [Work.begin("game", game.expression, game), sheet("My worksheet", source)];
  const all = [...earlier.map((text, place) => sheet(`Earlier work ${place + 1}`, text)), ...edits];
  for (const work of [...all, played, current]) if (!(await work.save())) return;
  prefer({ is_large, step });
  try {
    localStorage.setItem(DONE, text);
  } catch {
    // At worst it is all brought over again.
  }
  notify("What you saved before is under My work.");
  const edit = edits.find((work) => work.content.finding === finding);
  return {
    play: addressOf(played.record),
    lesson: address("lesson"),
    findings: edit ? addressOf(edit.record) : address("findings", finding),
    worksheet: addressOf(current.record),
  }[page];
}
