/**
 * Resolves after a while, or sooner if the tab is shown or hidden or the network returns.
 * Rejects when the signal aborts.
 * @param {number} seconds
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */
export function pause(seconds, signal) {
  const over = new AbortController();
  const untilOver = { signal: over.signal };
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const wake = () => resolve(undefined);
    setTimeout(wake, seconds * 1000);
    addEventListener("online", wake, untilOver);
    document.addEventListener("visibilitychange", wake, untilOver);
    signal?.addEventListener("abort", () => reject(signal.reason), untilOver);
  }).finally(() => over.abort());
}

/**
 * Does something now, and again every few seconds while the tab is in view, until the signal aborts.
 * @param {number} seconds
 * @param {AbortSignal} signal
 * @param {() => Promise<unknown>} refresh
 */
export async function keepRefreshing(seconds, signal, refresh) {
  await refresh();
  for (;;) {
    await pause(seconds, signal);
    if (!document.hidden) await refresh();
  }
}
