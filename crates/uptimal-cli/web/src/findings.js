// The findings, each with its script to edit and rerun.

import { Latest, ask } from "./api.js";
import { button, labelled, make, row, select } from "./dom.js";
import { Sheet } from "./sheet.js";
import { save, state } from "./state.js";

/** @type {import("./main.js").Page} */
export function findings(catalogue) {
  const titles = catalogue.findings.map(({ id, title, holds }) => [
    id,
    holds ? title : `${title} (false)`,
  ]);
  const chooser = select(titles, open);
  const summary = make("div");
  const latest = new Latest();
  const restore = button("Restore the script", () => {
    state.earlier.unshift(...[state.scripts[state.finding]].filter(Boolean));
    delete state.scripts[state.finding];
    open();
  });
  const sheet = new Sheet(
    catalogue,
    (source) => {
      state.scripts[state.finding] = source;
      save();
    },
    restore,
  );

  async function open() {
    const { id, title, claim, holds, script } = catalogue.findings[chooser.selectedIndex];
    state.finding = id;
    save();
    /** @type {(head: string, text: string | HTMLElement) => HTMLElement} */
    const paragraph = (head, text) => make("p", {}, make("strong", {}, head), " ", text);
    const verdict = make("span", {}, holds ? "Holds." : "False.");
    summary.replaceChildren(
      make("h2", {}, title),
      paragraph("Claim.", claim),
      paragraph("Verdict.", verdict),
    );
    sheet.show(state.scripts[id] ?? script);
    sheet.run();
    // Its numbers are computed by the script as it was published.
    const answer = await ask("/api/verdict", { id }, latest.restart());
    if (answer?.ok) verdict.textContent = answer.text;
  }

  chooser.selectedIndex = Math.max(
    titles.findIndex(([id]) => id === state.finding),
    0,
  );
  open();
  return make("div", {}, row(labelled("Finding", chooser)), summary, sheet.element);
}
