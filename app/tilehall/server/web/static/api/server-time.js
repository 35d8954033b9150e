// The server's clock, which is the one that deadlines follow.

/** The most that the server's clock can be ahead of this device's. */
let lead = -Infinity;

/** It is never behind the server, so a clock never shows time that the player does not have. */
export const serverNow = () => Date.now() + (Number.isFinite(lead) ? lead : 0);

/**
 * Narrows the lead down. A `Date` header has whole seconds, and was written at some time during its request.
 * @param {Response} response One that has just arrived.
 * @param {number} sentAt
 */
export function learnServerTime(response, sentAt) {
  const date = Date.parse(response.headers.get("Date") ?? "");
  const [least, most] = [date - Date.now(), date + 1000 - sentAt];
  // A lead below the least means that one of the two clocks has been set.
  if (most < lead || lead < least) lead = most;
}
