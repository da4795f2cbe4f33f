// What survives a reload, and what a link carries. Both have a version.

import { notify } from "./dom.js";

const VERSION = 1;
const KEY = "uptimal";
const MAX_EARLIER = 30;

/**
 * @typedef {object} Game
 * @property {string} expression
 * @property {boolean} misere
 * @property {boolean} right_first
 * @property {string} computer The side that it plays, or nothing.
 * @property {number[]} moves
 */

export const state = {
  version: VERSION,
  page: "worksheet",
  source: "describe(domineering(3, 3) + nim(5, 2, 4) + {2|0})",
  /** Worksheets that an example or a link took the place of. */
  earlier: /** @type {string[]} */ ([]),
  /** Whether the worksheet was run to its end, so that it is safe to run on a reload. */
  has_run: true,
  /** @type {Game} */
  game: {
    expression: "nim(3, 4, 5)",
    misere: false,
    right_first: false,
    computer: "Right",
    moves: [],
  },
  step: 0,
  finding: "",
  /** The findings' scripts that have been edited. */
  scripts: /** @type {Record<string, string>} */ ({}),
  is_large: false,
};

/** @type {(target: Record<string, any>, given: any) => void} Takes the fields that have the right type. */
function adopt(target, given) {
  for (const [name, usual] of Object.entries(target)) {
    const value = given?.[name];
    if (name === "game") adopt(usual, value);
    else if (
      typeof value === typeof usual &&
      value !== null &&
      Array.isArray(value) === Array.isArray(usual)
    )
      target[name] = value;
  }
}

/** The state as this tab last read or wrote it. */
let known = structuredClone(state);

/** @type {(stored: Record<string, any>, before: Record<string, any>, now: Record<string, any>) => void} */
function applyChanges(stored, before, now) {
  for (const name of Object.keys({ ...before, ...now })) {
    if (JSON.stringify(before[name]) !== JSON.stringify(now[name])) stored[name] = now[name];
  }
}

/** @returns {void} Writes only what this tab has changed, so that another tab's work is not lost. */
export function save() {
  try {
    const stored = structuredClone(state);
    const saved = JSON.parse(localStorage.getItem(KEY) ?? "null");
    if (saved?.version === VERSION) adopt(stored, saved);
    const { source, scripts, earlier } = stored;
    const is_displaced = source !== known.source && state.source !== known.source;
    state.earlier = [
      ...new Set([...(is_displaced ? [source] : []), ...state.earlier, ...earlier]),
    ].slice(0, MAX_EARLIER);
    applyChanges(scripts, known.scripts, state.scripts);
    applyChanges(stored, known, state);
    localStorage.setItem(KEY, JSON.stringify({ ...stored, scripts }));
    known = structuredClone(state);
  } catch {
    notify("This browser is not saving your work. Copy a link to keep it.");
  }
}

/** @type {(source: string) => void} */
export function replaceSource(source) {
  const kept = [state.source, ...state.earlier].filter((text) => text.trim() && text !== source);
  state.earlier = [...new Set(kept)].slice(0, MAX_EARLIER);
  state.source = source;
}

/** @returns {void} */
export function load() {
  try {
    const text = localStorage.getItem(KEY);
    if (text === null) return;
    const saved = JSON.parse(text);
    if (saved.version === VERSION) {
      adopt(state, saved);
      known = structuredClone(state);
    } else {
      localStorage.setItem(`${KEY}-${saved.version}`, text);
      notify("Work that a later version saved has been put aside, unopened.");
    }
  } catch {
    notify("The saved work could not be read.");
  }
}

/** @returns {string} A link to the page that is open, as it stands. */
export function link() {
  const { page, source, game, step, finding, scripts } = state;
  const shown = {
    worksheet: { source },
    play: { game },
    lesson: { step },
    findings: { finding, script: scripts[finding] },
  }[page];
  return `${location.origin}/#${encodeURIComponent(JSON.stringify({ version: VERSION, page, ...shown }))}`;
}

/** @returns {void} Takes in the link that the page was opened by. The work that it displaces is kept. */
export function followLink() {
  if (!location.hash) return;
  try {
    const { version, page, source, game, step, finding, script } = JSON.parse(
      decodeURIComponent(location.hash.slice(1)),
    );
    if (version !== VERSION) return notify("This link is from a later version of Uptimal.");
    adopt(state, { page, game, step, finding });
    if (typeof source === "string") {
      replaceSource(source);
      state.has_run = true;
    }
    if (typeof script === "string") {
      state.earlier.unshift(
        ...[state.scripts[state.finding]].filter((old) => old && old !== script),
      );
      state.scripts[state.finding] = script;
    }
    save();
    history.replaceState(null, "", "/");
  } catch {
    notify("This link is damaged: it may have been cut short.");
  }
}
