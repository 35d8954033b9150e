// Makes a request that is safe to repeat outlast a dead connection and an outage.

import { probeConnections, setFailing } from "./connection.js";
import { NoAnswer, send } from "./http.js";
import { pause } from "./pause.js";

const USUAL_PATIENCE_SECONDS = 4;
/** Short, because a clock that an outage stopped may have only 10 seconds left when the server is back. */
const LONGEST_PAUSE_SECONDS = 1.25;

/** For a request that a running clock may be waiting on. */
export const PROMPTLY = { patience: 1.5 };

/**
 * @typedef {object} Haste
 * @property {number} [patience] The seconds without an answer after which a copy is sent.
 * @property {() => void} [onOverdue] Called before each copy.
 */
/** @typedef {import("./http.js").Options & Haste} Options */

/**
 * Repeats a request until the server accepts or refuses it, or the signal aborts.
 * @template {Api.Route} R
 * @param {R} route
 * @param {Api.Input<R> & Options} options
 * @returns {Promise<Api.Answer<R>>}
 */
export async function insist(route, options) {
  const longest = Math.min(LONGEST_PAUSE_SECONDS, options.patience ?? Infinity);
  try {
    for (let seconds = 0.5; ; seconds = Math.min(seconds * 2, longest)) {
      try {
        return await sendWithCopies(route, options);
      } catch (error) {
        if (!(error instanceof NoAnswer)) throw error;
        setFailing(options, true);
        // The random part keeps a restarted server's clients from all returning at once.
        await pause(Math.max(error.retryAfter || 0, seconds) + Math.random() / 2, options.signal);
      }
    }
  } finally {
    setFailing(options, false);
  }
}

/**
 * Gives the first answer, to the request or to a copy. Only the copies are given up early, because on a network
 * that is merely slow nothing would ever be answered.
 * @template {Api.Route} R
 * @param {R} route
 * @param {Api.Input<R> & Options} options
 * @returns {Promise<Api.Answer<R>>}
 */
export async function sendWithCopies(route, options) {
  const { patience = USUAL_PATIENCE_SECONDS, onOverdue } = options;
  const over = new AbortController();
  const signal = AbortSignal.any([over.signal, options.signal ?? over.signal]);

  /** @type {(resolve: (answer: Api.Answer<R>) => void, reject: (error: unknown) => void) => Promise<void>} */
  async function sendCopies(resolve, reject) {
    for (;;) {
      await pause(patience, signal);
      onOverdue?.();
      const isReachable = await probeConnections();
      signal.throwIfAborted();
      if (!isReachable) setFailing(over, true);
      // A limit that refuses a copy may have been filled by the request itself.
      send(route, { ...options, signal, seconds: patience })
        .then(resolve, (error) => error instanceof NoAnswer || error.status === 429 || reject(error));
    }
  }

  return new Promise((resolve, reject) => {
    send(route, { ...options, signal }).then(resolve, reject);
    sendCopies(resolve, reject).catch(reject);
  }).finally(() => {
    over.abort();
    setFailing(over, false);
  });
}
