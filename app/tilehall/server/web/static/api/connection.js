// Whether the server is answering, as far as this tab's requests can tell.

/** A browser keeps up to six connections to a server, and the request that is overdue holds one. */
const MOST_IDLE_CONNECTIONS = 5;
const PROBE_MS = 500;

/** @type {Set<unknown>} */
const failing = new Set();
let report = () => {};
/** @type {Promise<boolean> | null} */
let probing = null;

/** Unless the device knows that it is offline, a page cannot tell a dead connection from a dead server. */
export const connectionState = () => (!failing.size ? "connected" : navigator.onLine ? "doubtful" : "offline");

/** @param {typeof report} listener */
export function watchConnection(listener) {
  report = listener;
}

/**
 * @param {unknown} request
 * @param {boolean} fails
 */
export function setFailing(request, fails) {
  if (fails) failing.add(request);
  else if (!failing.delete(request)) return;
  report();
}

/**
 * Sends a tiny request down every idle connection, which closes those that do not answer, and gives whether any did.
 * A change of network kills them all in silence, and each would otherwise swallow one more try.
 */
export function probeConnections() {
  const probe = () => fetch("static/icon.svg", { cache: "no-store", signal: AbortSignal.timeout(PROBE_MS) })
    .then((response) => response.blob());
  probing ??= Promise.any(Array.from({ length: MOST_IDLE_CONNECTIONS }, probe))
    .then(() => true, () => false)
    .finally(() => (probing = null));
  return probing;
}
