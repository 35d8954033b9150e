// Whether the server is answering, as far as this tab's requests and its event stream can tell.

/** @type {Set<unknown>} */
const failing = new Set();
/** @type {(connected: boolean) => void} */
let report = () => {};
let current = new AbortController();

export const isConnected = () => failing.size === 0;

/** @param {typeof report} listener */
export function watchConnection(listener) {
  report = listener;
}

/**
 * @param {unknown} source A request or a stream.
 * @param {boolean} fails
 */
export function setFailing(source, fails) {
  if (fails) failing.add(source);
  else if (!failing.delete(source)) return;
  report(isConnected());
}

/** Aborts when the connection is next found dead. */
export const untilConnectionDies = () => current.signal;

/** Requests that are under way would otherwise wait out their own timeouts. */
export function declareConnectionDead() {
  current.abort();
  current = new AbortController();
}
