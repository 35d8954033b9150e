// Messages that float over every page, and those that only a screen reader gets.

import { byId, h, render } from "./dom.js";
import { capitalised } from "./words.js";

/** @param {unknown} error */
export function messageOf(error) {
  const message = error instanceof Error ? error.message : String(error);
  // A first word such as `moves.3:` names a field, and keeps its case.
  return message.replace(/^[a-z]+ /, capitalised).replace(/\.?$/, ".");
}

/** @param {string} message */
export function notify(message) {
  render(byId("notice"), h("p.notice", {},
    h("span", {}, message),
    h("button", { type: "button", "aria-label": "Dismiss", onclick: clearNotice }, "×")));
}

export const clearNotice = () => render(byId("notice"));

/** @param {boolean} connected */
export function showConnection(connected) {
  render(byId("connection"), !connected && h("p.notice.reconnecting", {}, "Reconnecting to the server…"));
}

/** @param {string} message */
export const announce = (message) => render(byId("announcer"), message);
