// Takes an open seat with a token of our own, stored before it is sent: a lost answer cannot lose the seat.

import { joinGame } from "../api/client.js";
import { ApiError } from "../api/http.js";
import { notify } from "../ui/notices.js";
import { hold, holding, prefer } from "./storage.js";

/** Not `crypto.randomUUID`, which plain http does not have. */
function randomToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Notes the wish for a seat, which `settleClaim` then sends.
 * @param {string} id
 * @param {string | null} name
 */
export function stakeClaim(id, name) {
  const { claim, tokens } = holding(id);
  if (!tokens.some(Boolean)) prefer("name", name);
  hold(id, { claim: claim ?? { name, token: randomToken() } });
}

/**
 * Sends the stored claim, if there is one, be it new or left from before a reload.
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function settleClaim(id, signal) {
  const { claim } = holding(id);
  if (!claim) return;
  try {
    const { seat, token } = await joinGame(id, claim, signal);
    const { tokens } = holding(id);
    tokens[seat] = token;
    hold(id, { tokens, claim: undefined });
  } catch (error) {
    if (!(error instanceof ApiError && error.status < 500)) throw error;
    hold(id, { claim: undefined });
    notify(`You did not get a seat: ${error.message}.`);
  }
}
