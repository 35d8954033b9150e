// Controls that several pages use.

import { byId, h, render } from "./dom.js";

const COPIED_MS = 3000;

/**
 * A button that ignores the second half of a double click, which would land on whatever replaced the
 * first button, and all clicks while its action is still running. Its label is its key, so that the
 * focus never stays on a button that has come to do something else.
 * @param {Ui.Content} label
 * @param {() => unknown} action
 * @param {Ui.Props} [props]
 */
export function button(label, action, props = {}) {
  /** @param {MouseEvent} event */
  const onclick = (event) => event.detail < 2 && whileBusy(event, action);
  return h("button.button", { key: label, type: "button", onclick, ...props }, label);
}

export const PRIMARY = { class: { primary: true } };
export const QUIET = { class: { quiet: true } };

/**
 * @param {Event} event
 * @param {() => unknown} action
 */
export async function whileBusy(event, action) {
  const control = /** @type {Element} */ (event.currentTarget);
  if (control.ariaBusy) return;
  control.ariaBusy = "true";
  try {
    await action();
  } finally {
    control.ariaBusy = null;
  }
}

/**
 * @param {[value: string, label: string][]} choices
 * @param {Ui.Props} props
 */
export function select(choices, props) {
  return h("select", props, choices.map(([value, label]) => h("option", { key: value, value }, label)));
}

/** @param {Ui.Props} props */
export const nameInput = (props) => h("input", { type: "text", maxlength: 64, dir: "auto", ...props });

/**
 * An event handler that is given its control.
 * @param {(control: HTMLInputElement) => unknown} handler
 */
export const withControl = (handler) => (/** @type {Event} */ event) =>
  handler(/** @type {HTMLInputElement} */ (event.currentTarget));

/**
 * A text to pass on, with a button that copies it.
 * @param {string} id
 * @param {string} label
 * @param {string} action
 * @param {string} value
 */
export function copyField(id, label, action, value) {
  /** Not `navigator.clipboard`, which plain http does not have. */
  function copy() {
    const status = byId(`${id}-status`);
    /** @type {HTMLInputElement} */ (byId(id)).select();
    render(status, document.execCommand("copy") ? "Copied." : "It is selected: copy it by hand.");
    setTimeout(() => render(status), COPIED_MS);
  }
  return h("div", {},
    h("div.inline", {},
      h("input", { id, readonly: true, value, "aria-label": label, onfocus: withControl((input) => input.select()) }),
      button(action, copy, PRIMARY)),
    h("p.muted", { id: `${id}-status`, role: "status", "data-slot": true }));
}
