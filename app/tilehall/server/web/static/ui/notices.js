// Messages that float over every page, and those that only a screen reader gets.

import { byId, h, render } from "./dom.js";
import { capitalised } from "./words.js";

const BRIEF_MS = 8000;
let expiry = 0;

/**
 * A first word such as `moves.3:` names a field, and keeps its case.
 * @param {string} text
 */
export const sentence = (text) => text.replace(/^[a-z]+ /, capitalised).replace(/\.?$/, ".");

/** @param {unknown} error */
export const messageOf = (error) => sentence(error instanceof Error ? error.message : String(error));

/**
 * Stays until it is dismissed, on whatever page.
 * @param {string} message
 */
export function notify(message) {
  clearTimeout(expiry);
  expiry = 0;
  render(byId("notice"), h("p.notice", {},
    h("span", {}, message),
    h("button", { type: "button", "aria-label": "Dismiss", onclick: () => render(byId("notice")) }, "×")));
}

/**
 * For what is soon out of date.
 * @param {string} message
 */
export function notifyBriefly(message) {
  notify(message);
  expiry = setTimeout(clearBriefNotice, BRIEF_MS);
}

export function clearBriefNotice() {
  if (expiry) render(byId("notice"));
}

/**
 * @param {boolean} connected
 * @param {boolean} isSendingMove
 */
export function showConnection(connected, isSendingMove) {
  render(byId("connection"), !connected && h("p.notice.reconnecting", {},
    "Reconnecting to the server…",
    isSendingMove && " Your move is kept, and will be sent."));
}

/** @param {string} message */
export const announce = (message) => render(byId("announcer"), message);
