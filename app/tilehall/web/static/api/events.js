// A game's event stream. It is public, so it needs no token, which EventSource could only put in the URL.

import { gamePath } from "./client.js";
import { pause } from "./pause.js";

const EVENT_TYPES = ["join", "move", "forfeit", "finished"];
/** EventSource hides heartbeats, so a connection that died silently is noticed only by replacing it. */
const LIFETIME_SECONDS = 45;

/**
 * Reports the id of each event past `after`. Resolves once the stream is closed: it ended, broke or
 * grew old, or the tab was hidden. The caller reopens it, because EventSource itself gives up on a 503.
 * @param {string} id
 * @param {number} after
 * @param {(eventId: number) => void} onEvent
 * @param {AbortSignal} signal
 */
export async function listen(id, after, onEvent, signal) {
  const source = new EventSource(`${gamePath(id)}/events?after=${after}`);
  for (const type of EVENT_TYPES) source.addEventListener(type, (event) => onEvent(Number(event.lastEventId)));
  const ended = new Promise((resolve) => source.addEventListener("error", resolve));
  try {
    await Promise.race([ended, pause(LIFETIME_SECONDS, signal)]);
  } finally {
    source.close();
  }
}
