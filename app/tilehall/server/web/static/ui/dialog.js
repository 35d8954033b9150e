// Modal dialogs. The browser traps focus, closes them on Escape and gives focus back.

import { h, render } from "./dom.js";
import { faultSlot, form } from "./forms.js";

/**
 * Resolves with what the action gives, or null if the dialog was dismissed. An action that throws keeps it open.
 * @template T
 * @param {string} title
 * @param {string | null} confirm The label of the confirming button; null if there is only "Close".
 * @param {(data: FormData) => T | Promise<T>} action
 * @param {Ui.Content[]} content
 * @returns {Promise<T | null>}
 */
export function ask(title, confirm, action, ...content) {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  const close = () => dialog.close();
  /** @type {T | null} */
  let result = null;

  /** @param {FormData} data */
  async function submit(data) {
    result = await action(data);
    close();
  }

  dialog.ariaLabel = title;
  render(dialog, h("div.behind", { "data-slot": true }), form("form", submit,
    // Without this a long text would open scrolled down to its button.
    h("h2", confirm ? {} : { tabindex: -1, autofocus: true }, title),
    content,
    faultSlot(""),
    h("div.actions", {},
      h("button.button", { type: "button", onclick: close }, confirm ? "Cancel" : "Close"),
      confirm && h("button.button.primary", {}, confirm))));
  addEventListener("hashchange", close);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      resolve(result);
      removeEventListener("hashchange", close);
      dialog.remove();
    };
  });
}

/** @type {(title: string, ...content: Ui.Content[]) => Promise<unknown>} */
export const inform = (title, ...content) => ask(title, null, () => null, content);

/** @type {(title: string, confirm: string, consequence: string) => Promise<boolean | null>} */
export const confirmed = (title, confirm, consequence) => ask(title, confirm, () => true, h("p", {}, consequence));

/**
 * Repeats, at the top of any open dialog, what it must not hide.
 * @param {Ui.Content} content
 */
export function keepAboveDialogs(content) {
  for (const slot of document.querySelectorAll("dialog .behind")) render(slot, content);
}
