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

const OUTAGES = {
  offline: { cause: "You are offline.", clocks: "The clock keeps running." },
  doubtful: { cause: "The connection is in doubt.", clocks: "The clock runs unless the server is down." },
};

/**
 * @param {"connected" | keyof typeof OUTAGES} state
 * @param {boolean} isSendingMove
 */
export function showConnection(state, isSendingMove) {
  render(byId("connection"), state !== "connected" && h("p.notice.reconnecting", {},
    `${OUTAGES[state].cause} Reconnecting…`,
    isSendingMove && " Your move is kept.",
    document.querySelector(".clock") && ` ${OUTAGES[state].clocks}`));
}

/** @param {string} message */
export const announce = (message) => render(byId("announcer"), message);
