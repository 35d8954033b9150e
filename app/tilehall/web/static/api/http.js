// JSON over HTTP: problems become errors, and requests that are safe to repeat outlast an outage.

import { pause } from "./pause.js";

const TEMPORARY = [429, 502, 503, 504];
const TIMEOUT_SECONDS = 30;
const LONGEST_PAUSE_SECONDS = 5;
/** The Date header has whole seconds and may be one behind, so a small difference means nothing. */
const CLOCK_TOLERANCE_MS = 2500;

/** The server refused the request. */
export class ApiError extends Error {
  /** @param {Api.Problem} problem */
  constructor(problem) {
    super(problem.detail);
    this.status = problem.status;
    this.code = problem.code;
  }
}

/** The request may or may not have had its effect. */
class NoAnswer extends Error {
  /** @param {string} message */
  constructor(message, retryAfter = 0) {
    super(message);
    this.retryAfter = retryAfter;
  }
}

/**
 * @typedef {object} Options
 * @property {unknown} [body] Makes it a POST.
 * @property {string | null} [token]
 * @property {Record<string, string>} [headers]
 * @property {AbortSignal} [signal]
 */

let clockOffset = 0;
/** @type {Set<Options>} */
const stuck = new Set();
/** @type {(connected: boolean) => void} */
let reportConnection = () => {};

/** The time by the server's clock, which is the one that deadlines follow. */
export const serverNow = () => Date.now() + clockOffset;

/** @param {typeof reportConnection} listener */
export function watchConnection(listener) {
  reportConnection = listener;
}

/**
 * Sends a request once. Paths are relative, so the server may sit under any prefix.
 * @param {string} path
 * @param {Options} options
 * @returns {Promise<any>}
 */
export async function send(path, { body, token, headers, signal }) {
  const timeout = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
  const request = new Request(path, {
    method: body ? "POST" : "GET",
    body: JSON.stringify(body),
    headers: {
      ...(body ? { "Content-Type": "application/json" } : {}),
      ...(token ? { Authorization: `Bearer ${token}` } : {}),
      ...headers,
    },
    signal: AbortSignal.any(signal ? [signal, timeout] : [timeout]),
  });
  let response, answer;
  try {
    response = await fetch(request);
    answer = await response.json();
  } catch {
    signal?.throwIfAborted();
    const what = response ? `gave no usable answer (HTTP ${response.status})` : "cannot be reached";
    throw new NoAnswer(`the server ${what}`);
  }
  const offset = Date.parse(response.headers.get("Date") ?? "") - Date.now();
  clockOffset = Math.abs(offset) > CLOCK_TOLERANCE_MS ? offset : 0;
  if (response.ok) return answer;
  // A proxy's own errors need not be problems.
  const problem = { ...answer, status: response.status, detail: answer.detail ?? `HTTP ${response.status}` };
  if (!TEMPORARY.includes(response.status)) throw new ApiError(problem);
  throw new NoAnswer(problem.detail, Number(response.headers.get("Retry-After")));
}

/**
 * Repeats a request until the server accepts or refuses it, or the signal aborts.
 * @param {string} path
 * @param {Options & {signal: AbortSignal}} options
 * @returns {Promise<any>}
 */
export async function insist(path, options) {
  try {
    for (let seconds = 0.5; ; seconds = Math.min(seconds * 2, LONGEST_PAUSE_SECONDS)) {
      try {
        return await send(path, options);
      } catch (error) {
        if (!(error instanceof NoAnswer)) throw error;
        stuck.add(options);
        reportConnection(false);
        // The random part keeps a restarted server's clients from all returning at once.
        await pause(Math.max(error.retryAfter || 0, seconds) + Math.random() / 2, options.signal);
      }
    }
  } finally {
    if (stuck.delete(options)) reportConnection(stuck.size === 0);
  }
}
