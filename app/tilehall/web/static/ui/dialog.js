// Modal dialogs. The browser traps focus, closes them on Escape and gives focus back.

import { h, render } from "./dom.js";

/**
 * Resolves with the dialog's fields, or null if it was dismissed.
 * @param {string} title
 * @param {string | null} confirm The label of the confirming button; null if there is only "Close".
 * @param {Ui.Content[]} content
 * @returns {Promise<FormData | null>}
 */
export function ask(title, confirm, ...content) {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  const dismiss = () => dialog.close();
  dialog.ariaLabel = title;
  render(dialog, h("form", { method: "dialog" },
    // Without this a long text would open scrolled down to its button.
    h("h2", confirm ? {} : { tabindex: -1, autofocus: true }, title),
    content,
    h("div.actions", {},
      h("button.button", { type: "button", onclick: dismiss }, confirm ? "Cancel" : "Close"),
      confirm && h("button.button.primary", { value: "confirmed" }, confirm))));
  addEventListener("hashchange", dismiss);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      resolve(dialog.returnValue ? new FormData(dialog.querySelector("form") ?? undefined) : null);
      removeEventListener("hashchange", dismiss);
      dialog.remove();
    };
  });
}
