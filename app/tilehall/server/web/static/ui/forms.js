// Forms. A refusal is shown by the field at fault, and goes as soon as anything in the form is changed.

import { ApiError } from "../api/http.js";
import { whileBusy } from "./controls.js";
import { h, render } from "./dom.js";
import { messageOf, sentence } from "./notices.js";

/** What a form's action throws to refuse one field. */
export class FieldFault extends Error {
  /**
   * @param {string} path The field's name, which is its path in the request: `seats.1.name`.
   * @param {string} message
   */
  constructor(path, message) {
    super(message);
    this.path = path;
  }
}

/**
 * Where the faults of a field and its parts appear. The empty path takes those that have no other place.
 * @param {string} path
 */
export const faultSlot = (path) => h("p.fault", { role: "alert", "data-slot": path });

/**
 * @param {string} label
 * @param {Ui.Node} control
 * @param {Ui.Content} [help]
 */
export const field = (label, control, help) => h("div", { key: label },
  h("label.field", {}, label, control),
  help && h("small", {}, help),
  faultSlot(control.props.name));

/**
 * A form that is not submitted again by a double click, nor while its action is still running.
 * @param {string} selector
 * @param {(data: FormData) => unknown} action
 * @param {Ui.Content[]} content With a `faultSlot("")`.
 */
export function form(selector, action, ...content) {
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    const element = /** @type {HTMLFormElement} */ (event.target);
    event.preventDefault();
    whileBusy(event, async () => {
      clearFaults(event);
      try {
        await action(new FormData(element));
      } catch (error) {
        if (!element.isConnected) throw error;
        showFault(element, error);
      }
    });
  }

  /** @param {MouseEvent} event */
  function onclick(event) {
    if (!(event.target instanceof HTMLButtonElement)) return;
    if (event.detail > 1) event.preventDefault();
    else clearFaults(event);
  }
  return h(selector, { onsubmit, onclick, oninput: clearFaults }, content);
}

/** @param {Event} event */
function clearFaults(event) {
  const element = /** @type {HTMLFormElement} */ (event.currentTarget);
  for (const slot of element.querySelectorAll(".fault")) render(slot);
  for (const control of element.elements) control.ariaInvalid = null;
}

/**
 * @param {HTMLFormElement} element
 * @param {unknown} error
 */
function showFault(element, error) {
  const named = error instanceof ApiError ? error.fields[0] : error instanceof FieldFault ? error : null;
  const parts = named?.path.split(".") ?? [];
  const paths = parts.map((_, index) => parts.slice(0, index + 1).join("."));
  const slot = paths.map((path) => element.querySelector(`.fault[data-slot="${CSS.escape(path)}"]`)).findLast(Boolean);
  const control = element.elements.namedItem(named?.path ?? "");
  slot?.closest("details")?.setAttribute("open", "");
  if (control instanceof HTMLElement) {
    control.ariaInvalid = "true";
    control.focus();
  }
  // Away from its field, a fault needs the whole sentence that names the field.
  if (slot && named) render(slot, sentence(named.message));
  else for (const general of element.querySelectorAll('.fault[data-slot=""]')) render(general, messageOf(error));
}
