// Controls that several pages use.

import { h } from "./dom.js";

/**
 * A button that ignores the second half of a double click, which would land on whatever replaced the
 * first button, and all clicks while its action is still running.
 * @param {Ui.Content} label
 * @param {() => unknown} action
 * @param {Ui.Props} [props]
 */
export function button(label, action, props = {}) {
  /** @param {MouseEvent} event */
  const onclick = (event) => event.detail < 2 && whileBusy(event, action);
  return h("button.button", { type: "button", onclick, ...props }, label);
}

/**
 * A form that is not submitted again by a double click, nor while its action is still running.
 * @param {string} selector
 * @param {(data: FormData) => unknown} action
 * @param {Ui.Content[]} content
 */
export function form(selector, action, ...content) {
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    whileBusy(event, () => action(new FormData(/** @type {HTMLFormElement} */ (event.target))));
  };
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (event.detail > 1 && event.target instanceof HTMLButtonElement) event.preventDefault();
  };
  return h(selector, { onsubmit, onclick }, content);
}

/**
 * @param {Event} event
 * @param {() => unknown} action
 */
async function whileBusy(event, action) {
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
