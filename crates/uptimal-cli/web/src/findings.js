// The findings: a list by theme, and each as an article whose verdict this very run computes.

import { Latest, ask, sentence } from "./api.js";
import { button, fill, link, make, prose, row, say } from "./dom.js";
import { address, addressOf, saver } from "./routes.js";
import { shaped } from "./shape.js";
import { Code } from "./sheet/code.js";
import { splitCells } from "./sheet/files.js";
import { definedIn } from "./sheet/tokens.js";
import { Work, kept, reopen } from "./state.js";
import { block, figure, inline } from "./typeset.js";
import { newWorksheet } from "./worksheet.js";

/** @type {(catalogue: Catalogue) => Page} */
function contents({ themes }) {
  /** @type {(finding: Finding) => HTMLElement} */
  const card = ({ id, title, claim }) =>
    make(
      "li",
      "card",
      make("h3", {}, link(title, address("findings", id), "whole")),
      say(make("b", {}, "The claim: "), ...prose(claim)),
    );
  const sections = themes.map(({ title, about, findings }) =>
    make("section", {}, make("h2", {}, title), say(...prose(about)), make("ul", "cards", ...findings.map(card))),
  );
  const lead =
    "Put two games side by side, and what do you know about the pair? Each article tests one claim by machine. Some hold and some are false, and the verdict is computed afresh when you open it.";
  return {
    title: "Findings",
    element: make("div", "broad", make("h1", {}, "Findings"), make("p", "lead", lead), ...sections),
  };
}

/** @type {(article: any) => Child[]} */
function outcome({ holds, verdict, counterexample, svg, caption, figures }) {
  const [kind, heading] =
    holds === null
      ? ["", "No verdict"]
      : holds
        ? ["holds", "The claim holds, as far as it was checked"]
        : ["fails", "The claim is false"];
  const witness = counterexample && say(make("b", {}, "Counterexample: "), inline(counterexample));
  return [
    make("section", `verdict ${kind}`, make("h2", {}, heading), say(...prose(verdict)), witness),
    (svg || caption) && make("figure", {}, svg && figure(svg, 1.25), make("figcaption", {}, ...prose(caption))),
    figures &&
      make("details", {}, make("summary", {}, "What the run found"), make("div", "found", ...figures.map(block))),
  ];
}

/**
 * @type {(finding: Finding, work: Work<{finding: string, script: string, has_run: boolean}>, visit: Visit) =>
 *   HTMLElement[]}
 */
function article(finding, work, { catalogue, signal }) {
  const [edit, save, latest] = [work.content, saver(work, signal), new Latest(signal)];
  const [head, found, badge] = [make("div"), make("div", { ariaLive: "polite" }), make("div")];
  const isEdited = () => code.area.value !== finding.script;
  /** @type {(said: {title: string, claim: string, background?: string[]}) => void} */
  const showHead = ({ title, claim, background = [] }) =>
    fill(
      head,
      make("h1", {}, title),
      ...background.map((text) => say(...prose(text))),
      make("section", "claim", make("h2", {}, "The claim"), say(...prose(claim))),
    );
  const showBadge = () =>
    fill(
      badge,
      isEdited() &&
        make(
          "p",
          "edited",
          make("b", {}, "Edited. "),
          "This is not the published script. ",
          link("See the published finding", address("findings", finding.id)),
        ),
    );
  /** @type {(...words: Child[]) => void} */
  const pending = (...words) => fill(found, make("section", "verdict", row(...words)));
  const again = () => button("Run it", run, "primary");
  /** @type {(has_run: boolean) => void} */
  function keep(has_run) {
    Object.assign(edit, { script: code.area.value, has_run });
    if (isEdited() || work.record.stamp) save();
  }

  async function run() {
    const stop = () => (latest.restart(), pending("Stopped, so there is no verdict.", again()));
    pending("Computing the verdict…", button("Stop", stop));
    if (edit.has_run) keep(false);
    const answer = await ask(
      { job: "article", id: finding.id, edited: isEdited() ? code.area.value : null },
      latest.restart(),
    );
    if (!answer) return;
    keep(true);
    if (answer.ok) showHead(answer);
    if (answer.ok) return fill(found, ...outcome(answer));
    const { line, column } = answer;
    const goTo = () => ((script.open = true), code.goTo(line, column));
    pending(
      make("span", "error", "No verdict. ", ...prose(sentence(answer))),
      line && button(`Line ${line}, column ${column}`, goTo),
      again(),
    );
    code.faulty.add(line);
    code.paint();
  }

  const runAndShow = () => (run(), found.scrollIntoView({ block: "center" }));
  /** @type {Code} */
  const code = new Code(edit.script, catalogue, {
    names: () => definedIn(code.area.value),
    onrun: runAndShow,
    onedit() {
      latest.restart();
      keep(false);
      showBadge();
      pending("The script has changed, so the last verdict is withdrawn.", again());
    },
  });
  code.area.ariaLabel = "The script";
  const tools = row(
    button("Run the script", runAndShow, "primary"),
    button("Copy it to a worksheet", () => newWorksheet(finding.title, splitCells(code.area.value), false)),
  );
  const advice =
    "The claim holds just when the script's `holds` is true. Widen a pool and run it again: your edit is saved apart, and marked.";
  const script = make(
    "details",
    { open: isEdited() },
    make("summary", {}, "The script, to read or change"),
    make("div", "fields", say(...prose(advice)), code.element, tools),
  );
  showHead(finding);
  showBadge();
  if (edit.has_run) run();
  else pending("This edit has not been run to its end.", again());
  return [badge, head, found, script];
}

/** @type {(visit: Visit) => Promise<Page>} */
export async function findings(visit) {
  const [id, edit] = visit.path;
  if (!id) return contents(visit.catalogue);
  const all = visit.catalogue.themes.flatMap((theme) => theme.findings.map((finding) => ({ theme, finding })));
  const place = all.findIndex(({ finding }) => finding.id === id);
  if (place < 0) throw new Error("There is no such finding.");
  const { theme, finding } = all[place];
  const work = edit ? await reopen("edit", edit) : Work.begin("edit", finding.title, {});
  work.content = shaped({ finding: id, script: finding.script, has_run: true }, work.content);
  work.record.name = finding.title;
  const edits = (await kept("edit")).filter((record) => record.content.finding === id && record.id !== edit);
  const own = edits.map((record) => link(new Date(record.time).toLocaleString(), addressOf(record), "button quiet"));
  /** @type {(step: number, words: string) => Child} */
  const neighbour = (step, words) =>
    all[place + step] &&
    link(`${words}: ${all[place + step].finding.title}`, address("findings", all[place + step].finding.id), "button");
  return {
    title: finding.title,
    element: make(
      "article",
      "column finding",
      make("p", "kicker", link("Findings", address("findings")), ` · ${theme.title}`),
      ...article(finding, work, visit),
      own.length > 0 && row("Your edits of this finding:", ...own),
      make("div", "row neighbours", neighbour(-1, "Previous"), neighbour(1, "Next")),
    ),
    shared: () => ({
      page: "findings",
      name: finding.title,
      finding: id,
      script: work.content.script === finding.script ? undefined : work.content.script,
    }),
  };
}
