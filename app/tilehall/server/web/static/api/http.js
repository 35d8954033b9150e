// JSON over HTTP, with problems turned into errors.

import { learnServerTime } from "./server-time.js";

const READ_SECONDS = 8;
/** A write is answered only when the bots have replied. */
const WRITE_SECONDS = 30;

/** The server refused the request. */
export class ApiError extends Error {
  /** @param {Api.Problem} problem */
  constructor(problem) {
    super(problem.detail);
    this.status = problem.status;
    this.code = problem.code;
    this.reason = problem.reason;
    this.fields = problem.errors ?? [];
  }
}

/** @type {(error: unknown, ...codes: Api.ErrorCode[]) => boolean} */
export const isRefusal = (error, ...codes) => error instanceof ApiError && codes.includes(error.code);

/** The request may or may not have had its effect. */
export class NoAnswer extends Error {
  /** @param {string} message */
  constructor(message, retryAfter = 0) {
    super(message);
    this.retryAfter = retryAfter;
  }
}

/**
 * @typedef {object} Options
 * @property {string | null} [token]
 * @property {string | null} [createKey]
 * @property {string} [secret] The Idempotency-Key, with which a creation can be repeated and makes nothing twice.
 * @property {number} [seconds] How long to wait for an answer.
 * @property {boolean} [keepalive] Whether the request outlives the tab.
 * @property {AbortSignal} [signal]
 */

/** Not `crypto.randomUUID`, which plain http does not have. */
export function randomSecret() {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * It is relative, so the server may sit under any prefix.
 * @template {Api.Route} R
 * @param {R} route
 * @param {Api.Input<R>} input
 */
export function addressOf(route, { path, query }) {
  const filled = route.split(" /")[1].replace(/{(\w+)}/g, (_, name) => encodeURIComponent(Object(path)[name]));
  const given = Object.entries(query ?? {}).filter(([, value]) => value !== undefined && value !== null);
  return given.length ? `${filled}?${new URLSearchParams(given.map(([name, value]) => [name, `${value}`]))}` : filled;
}

/**
 * Sends a request once.
 * @template {Api.Route} R
 * @param {R} route
 * @param {Api.Input<R> & Options} options
 * @returns {Promise<Api.Answer<R>>}
 */
export async function send(route, options) {
  const [method] = route.split(" ");
  const { body, token, createKey, secret, keepalive, signal } = options;
  const seconds = options.seconds ?? (method === "GET" ? READ_SECONDS : WRITE_SECONDS);
  const request = new Request(addressOf(route, options), {
    method,
    body: JSON.stringify(body),
    headers: {
      ...(body === undefined ? {} : { "Content-Type": "application/json" }),
      ...(token ? { Authorization: `Bearer ${token}` } : {}),
      ...(createKey ? { "X-Create-Key": createKey } : {}),
      ...(secret ? { "Idempotency-Key": secret } : {}),
    },
    // A browser would make equal requests of several tabs queue for its cache.
    cache: "no-store",
    keepalive,
    signal: AbortSignal.any([AbortSignal.timeout(seconds * 1000), ...(signal ? [signal] : [])]),
  });
  let response, answer;
  try {
    const sentAt = Date.now();
    response = await fetch(request);
    learnServerTime(response, sentAt);
    answer = response.status === 204 ? {} : await response.json();
  } catch {
    signal?.throwIfAborted();
    const what = response ? `gave no usable answer (HTTP ${response.status})` : "cannot be reached";
    throw new NoAnswer(`the server ${what}`);
  }
  if (response.ok) return answer;
  // A proxy's own errors need not be problems.
  const problem = { ...answer, status: response.status, detail: answer?.detail ?? `HTTP ${response.status}` };
  // A limit on creating can last an hour, and the player must hear of it.
  const isTemporary = problem.status >= 500 || (problem.status === 429 && problem.code !== "limit_reached" && !secret);
  if (!isTemporary) throw new ApiError(problem);
  throw new NoAnswer(problem.detail, Number(response.headers.get("Retry-After")));
}
