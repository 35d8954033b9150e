// A game's event stream. It is read with `fetch`, because EventSource hides the heartbeats that show it to be alive.

import { probeConnections } from "./connection.js";
import { addressOf, NoAnswer } from "./http.js";

/** The server sends a heartbeat every 4 seconds. */
const LONGEST_SILENCE_SECONDS = 5;

/**
 * Yields each event past `after`, until the game ends. Throws `NoAnswer` if the stream breaks or falls silent.
 * @param {string} id
 * @param {number} after
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<{id: number, event: Api.GameEvent}>}
 */
export async function* readEvents(id, after, signal) {
  const address = addressOf("GET /v1/games/{game_id}/events", { path: { game_id: id }, query: { after } });
  for await (const line of readLines(address, signal)) {
    // Ids count up with no gaps.
    if (line.startsWith("data:")) yield { id: ++after, event: JSON.parse(line.slice("data:".length)) };
  }
}

/**
 * @param {string} address
 * @param {AbortSignal} signal
 */
async function* readLines(address, signal) {
  const closing = new AbortController();
  let silence = 0;
  function expectMore() {
    clearTimeout(silence);
    silence = setTimeout(() => {
      closing.abort();
      probeConnections();
    }, LONGEST_SILENCE_SECONDS * 1000);
  }

  try {
    expectMore();
    const response = await fetch(address, { cache: "no-store", signal: AbortSignal.any([signal, closing.signal]) });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    for (let unfinished = "", chunk; (chunk = await reader?.read()) && !chunk.done; ) {
      expectMore();
      const lines = (unfinished + chunk.value).split("\n");
      unfinished = lines.pop() ?? "";
      yield* lines;
    }
  } catch {
    signal.throwIfAborted();
    throw new NoAnswer("the event stream broke");
  } finally {
    clearTimeout(silence);
    closing.abort();
  }
}
