// A worksheet's results outlast a reload of its tab. They are kept apart from the saved work, which large figures could
// crowd out, and they never come from a link or a file, which could claim anything.

/** @typedef {import("../sheet.js").Sheet} Sheet */

/** @type {(sheet: Sheet) => string} */
const keyOf = ({ work, catalogue }) => `uptimal/results/${catalogue.version}/${work.record.id}`;

/** @param {Sheet} sheet */
export function keepResults(sheet) {
  const runs = sheet.cells.map(({ ran, is_running }) => (is_running ? null : ran));
  try {
    sessionStorage.setItem(keyOf(sheet), JSON.stringify({ texts: sheet.texts(), runs }));
  } catch {
    // They can be computed again.
  }
}

/** @param {Sheet} sheet */
export function recallResults(sheet) {
  try {
    const { texts, runs } = JSON.parse(sessionStorage.getItem(keyOf(sheet)) ?? "{}");
    if (JSON.stringify(texts) !== JSON.stringify(sheet.texts())) return;
    sheet.cells.forEach((cell, place) => runs[place] && cell.show(runs[place]));
    sheet.refresh();
  } catch {
    // A browser may allow no storage at all.
  }
}
