// A script with its results, each under its statement.

import { Latest, ask, lines } from "./api.js";
import { completion } from "./completion.js";
import { button, download, figure, make, row } from "./dom.js";

/** @typedef {{index: number, line: number, statement: string}} Statement */

const EXPORTS = [
  ["SVG", "svg", "svg"],
  ["CSV", "csv", "csv"],
  ["LaTeX", "latex", "tex"],
];

export class Sheet {
  latest = new Latest();
  results = make("div", { className: "results", ariaLive: "polite" });
  status = make("span", { className: "muted", role: "status" });
  stopper = button("Stop", () => this.stop());
  /** @type {Statement | undefined} */
  running;
  /** @type {(has_run: boolean) => void} */
  onrun = () => {};

  /**
   * @param {import("./api.js").Catalogue} catalogue
   * @param {(source: string) => void} onedit
   * @param {HTMLElement[]} tools
   */
  constructor(catalogue, onedit, ...tools) {
    this.editor = make("textarea", {
      ariaLabel: "Script",
      spellcheck: false,
      autocapitalize: "off",
    });
    this.editor.addEventListener("input", () => {
      this.fit();
      onedit(this.editor.value);
    });
    this.editor.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey || event.shiftKey)) return;
      event.preventDefault();
      this.run();
    });
    this.stopper.disabled = true;
    const runner = Object.assign(
      button("Run", () => this.run(), "primary"),
      { title: "Ctrl+Enter" },
    );
    const help = completion(this.editor, catalogue.functions);
    this.element = make(
      "div",
      {},
      this.editor,
      row(runner, this.stopper, ...tools, this.status),
      help,
      this.results,
    );
  }

  /** @returns {void} */
  fit() {
    this.editor.rows = Math.min(Math.max(this.editor.value.split("\n").length + 1, 4), 24);
  }

  /** @param {string} source */
  show(source) {
    this.stop();
    this.editor.value = source;
    this.results.replaceChildren();
    this.fit();
  }

  /** @returns {void} */
  stop() {
    this.latest.restart();
    if (this.running) this.results.append(failure(this.running, { ok: false, error: "Stopped." }));
    this.await(undefined);
  }

  /** @param {Statement | undefined} statement */
  await(statement) {
    this.running = statement;
    this.stopper.disabled = !statement;
    this.status.textContent = statement ? `Working on line ${statement.line}…` : "";
  }

  /** @returns {Promise<void>} */
  async run() {
    const [source, signal] = [this.editor.value, this.latest.restart()];
    let statement = { index: 0, line: 1, statement: "" };
    this.results.replaceChildren();
    this.await(statement);
    this.onrun(false);
    for await (const line of lines("/api/run", { source }, signal)) {
      if ("statement" in line) this.await((statement = line));
      else
        this.results.append(
          line.ok ? result(source, statement, line) : failure(statement, line, source),
        );
    }
    if (signal.aborted) return;
    this.await(undefined);
    this.onrun(true);
  }
}

/** @type {(source: string, statement: Statement, answer: {type: string, text: string, svg: string | null, warnings: string[]}) => HTMLElement} */
function result(source, { index, statement }, { type, text, svg, warnings }) {
  const complaint = make("span", { className: "error", role: "status" });
  /** @type {(format: string, extension: string) => Promise<void>} */
  async function fetchFile(format, extension) {
    const answer =
      format === "svg" && svg
        ? { ok: true, text: svg }
        : await ask("/api/run", { source, only: [index, format] });
    complaint.textContent = answer.ok ? "" : answer.error;
    if (answer.ok) download(`uptimal.${extension}`, `${answer.text.trimEnd()}\n`);
  }
  const formats = EXPORTS.filter(([, format]) => type !== "figure" || format !== "csv");
  return make(
    "section",
    { className: "result" },
    make("pre", { className: "muted" }, statement),
    ...(type === "figure"
      ? []
      : [make("pre", { className: text.includes("\n") ? "answer" : "answer single" }, text)]),
    ...warnings.map((warning) => make("p", { className: "error" }, `Warning: ${warning}`)),
    ...(svg ? [figure(svg, 1.1)] : []),
    row(
      ...formats.map(([name, format, extension]) =>
        button(name, () => fetchFile(format, extension)),
      ),
      complaint,
    ),
  );
}

/** @type {(statement: Statement, failure: import("./api.js").Failure, source?: string) => HTMLElement} */
function failure({ statement }, { error, line, column }, source = "") {
  // The server counts characters, and not the halves that JavaScript splits some into.
  const letters = [...(source.split("\n")[(line ?? 0) - 1] ?? "")];
  const at = (column ?? 1) - 1;
  const marked = [
    letters.slice(0, at).join(""),
    make("mark", {}, letters[at] ?? " "),
    letters.slice(at + 1).join(""),
  ];
  return make(
    "section",
    { className: "result failed" },
    make("pre", { className: "muted" }, ...(line ? marked : [statement])),
    make("p", { className: "error" }, line ? `Line ${line}, column ${column}: ${error}` : error),
  );
}
