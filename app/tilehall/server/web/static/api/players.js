// One function for each operation on players and the ladder.

import { insist, PROMPTLY, sendWithCopies } from "./insist.js";

/** @typedef {string | null} Key */
/** @typedef {Api.Input<"GET /v1/players/{name}/games">["query"]} GamesQuery */
/** @typedef {{game: Api.GameName, seats: number}} Pool */

const RATINGS_SHOWN = 100;

/** @type {(name: string, createKey: Key, secret: string) => Promise<Api.CreatedPlayer>} */
export const createPlayer = (name, createKey, secret) =>
  insist("POST /v1/players", { body: { name }, createKey, secret });

/** @param {Key} token */
export const getMe = (token) => sendWithCopies("GET /v1/me", { token, ...PROMPTLY });

/** @type {(token: Key, secret: string) => Promise<Api.PlayerKey>} */
export const rotateKey = (token, secret) => insist("POST /v1/me/key", { token, secret });

/** @type {(token: Key, signal?: AbortSignal) => Promise<Api.Turns>} */
export const listTurns = (token, signal) => insist("GET /v1/me/turns", { token, signal, ...PROMPTLY });

/** @type {(name: string, signal: AbortSignal) => Promise<Api.Player>} */
export const getPlayer = (name, signal) => insist("GET /v1/players/{name}", { path: { name }, signal });

/** @type {(name: string, query: GamesQuery, token: Key, signal: AbortSignal) => Promise<Api.GameList>} */
export const listPlayerGames = (name, query, token, signal) =>
  insist("GET /v1/players/{name}/games", { path: { name }, query, token, signal });

/** @type {(name: string, pool: Pool, signal: AbortSignal) => Promise<Api.RatingList>} */
export const listRatings = (name, { game, seats }, signal) =>
  insist("GET /v1/players/{name}/ratings", { path: { name }, query: { game, seats, limit: RATINGS_SHOWN }, signal });

/** @type {(pool: Pool, token: Key, signal: AbortSignal) => Promise<unknown>} */
export const seek = (body, token, signal) => insist("PUT /v1/me/seek", { body, token, signal });

/** @param {Key} token */
export const stopSeeking = (token) => insist("DELETE /v1/me/seek", { token, keepalive: true });

/** @type {(pool: Pool, cursor: string | undefined, signal: AbortSignal) => Promise<Api.Leaderboard>} */
export const getLeaderboard = (pool, cursor, signal) =>
  insist("GET /v1/leaderboard", { query: { ...pool, cursor }, signal });

/** @param {Key} token */
export const deleteMe = (token) => insist("DELETE /v1/me", { token });
