// Building the page. Text only ever enters it as text nodes, so it is never read as markup.

/** @type {(children: Child[]) => (Node | string)[]} */
const present = (children) => /** @type {(Node | string)[]} */ (children.filter(Boolean));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]> | string} properties A string gives just its classes.
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const given = typeof properties === "string" ? { className: properties } : properties;
  const element = Object.assign(document.createElement(tag), given);
  element.append(...present(children));
  return element;
}

/** @type {(element: Element, ...children: Child[]) => void} */
export const fill = (element, ...children) => element.replaceChildren(...present(children));

/** @type {(text: Child, onclick: () => unknown, className?: string) => HTMLButtonElement} */
export const button = (text, onclick, className = "") =>
  make("button", { type: "button", onclick: () => void onclick(), className }, text);

/**
 * A button with a sign for its name.
 * @type {(sign: Child, label: string, onclick: () => unknown) => HTMLButtonElement}
 */
export const signButton = (sign, label, onclick) =>
  Object.assign(button(sign, onclick, "sign"), { ariaLabel: label, title: label });

/** @type {(text: Child, href: string, className?: string) => HTMLAnchorElement} */
export const link = (text, href, className = "") => make("a", { href, className }, text);

/** @type {(...children: Child[]) => HTMLElement} */
export const row = (...children) => make("div", "row", ...children);

/** @type {(...children: Child[]) => HTMLElement} */
export const say = (...children) => make("p", {}, ...children);

/** @type {(text: string) => Child[]} Text in which backticks stand around code. */
export const prose = (text) => text.split("`").map((piece, place) => (place % 2 ? make("code", {}, piece) : piece));

/** @type {(text: string, control: HTMLElement) => HTMLElement} */
export const labelled = (text, control) => make("label", {}, make("span", {}, text), control);

/** @type {(choices: string[][], chosen: string, onchange: (value: string) => unknown) => HTMLSelectElement} */
export function select(choices, chosen, onchange) {
  const options = choices.map(([value, text]) => make("option", { value, selected: value === chosen }, text ?? value));
  const element = make("select", { onchange: () => void onchange(element.value) }, ...options);
  return element;
}

/** @type {(text: string, checked: boolean, onchange: (checked: boolean) => unknown) => HTMLElement} */
export function checkbox(text, checked, onchange) {
  const box = make("input", { type: "checkbox", checked });
  box.onchange = () => void onchange(box.checked);
  return make("label", {}, box, make("span", {}, text));
}

/**
 * A whole number within bounds. One that is typed outside them is refused aloud, so the box never shows what is not so.
 * @type {(label: string, value: number, bounds: number[], onchange: (value: number) => unknown) => HTMLElement}
 */
export function stepper(label, value, [least, most], onchange) {
  const box = make("input", { inputMode: "numeric", value: `${value}`, ariaLabel: label });
  /** @type {(wanted: number) => void} */
  function set(wanted) {
    if (!Number.isInteger(wanted) || wanted < least || wanted > most)
      notify(`${label} must be a whole number from ${least} to ${most}.`);
    else if (wanted !== value) onchange((value = wanted));
    box.value = `${value}`;
  }
  box.onchange = () => set(box.value.trim() ? Number(box.value) : NaN);
  const less = signButton("−", `${label}: one less`, () => set(value - 1));
  const more = signButton("+", `${label}: one more`, () => set(value + 1));
  return make("span", "stepper", less, box, more);
}

/** @type {(title: string, ...children: Child[]) => HTMLDialogElement} It is open, and goes when it is closed. */
export function dialog(title, ...children) {
  const close = signButton("×", "Close", () => element.close());
  const head = make("div", "head", make("h2", {}, title), close);
  const body = make("div", { className: "body", tabIndex: 0 }, ...children);
  const element = make("dialog", { ariaLabel: title }, head, body);
  element.onclose = () => element.remove();
  element.onpointerdown = (event) => void (event.target === element && element.close());
  document.body.append(element);
  element.showModal();
  return element;
}

/** @type {(name: string, content: BlobPart) => void} */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {(text: string) => string} `text` as the start of a file's name. */
export const fileName = (text) =>
  [...text.replace(/[^\p{L}\p{N}_]+/gu, "-")].slice(0, 60).join("").replace(/^-|-$/g, "") || "result";

/**
 * Shows a notice for a few seconds, or until it is closed if it is `lasting`.
 * @param {string} text
 * @param {{lasting?: boolean, action?: [string, () => unknown]}} options
 */
export function notify(text, { lasting = false, action } = {}) {
  const notices = /** @type {HTMLElement} */ (document.getElementById("notices"));
  for (const other of [...notices.children]) if (other.firstChild?.textContent === text && !action) other.remove();
  const notice = make("div", "notice", make("span", {}, text));
  if (action) notice.append(button(action[0], () => (notice.remove(), action[1]())));
  notice.append(signButton("×", "Close this notice", () => notice.remove()));
  notices.append(notice);
  if (!lasting) setTimeout(() => notice.remove(), action ? 15_000 : 2000 + 50 * text.length);
}

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(count: number) => number[]} */
export const upTo = (count) => [...Array(count).keys()];
