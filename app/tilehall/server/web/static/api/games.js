// One function for each operation on games. Those without a signal go on when their page is left.

import { addressOf, isRefusal, randomSecret, send } from "./http.js";
import { insist, PROMPTLY, sendWithCopies } from "./insist.js";

/** @typedef {string | null} Token */

const THINKING_SECONDS = 120;
const HINT_PATIENCE_SECONDS = 10;
/** @type {Api.GameStatus[]} */
export const STATUSES = ["waiting", "playing", "finished"];

/** @param {string} id */
const at = (id) => ({ game_id: id });

/** @param {string} id */
export const recordAddress = (id) => addressOf("GET /v1/games/{game_id}/record", { path: at(id) });

/** @param {AbortSignal} signal */
export const listRulesets = async (signal) => (await insist("GET /v1/rulesets", { signal })).rulesets;

/** @type {(status: Api.GameStatus, cursor: string | undefined, signal: AbortSignal) => Promise<Api.GameList>} */
export const listGames = (status, cursor, signal) => insist("GET /v1/games", { query: { status, cursor }, signal });

/** @type {(body: Api.CreateGame, token: Token, createKey: Token, secret: string) => Promise<Api.CreatedGame>} */
export const createGame = (body, token, createKey, secret) =>
  insist("POST /v1/games", { body, token, createKey, secret, ...PROMPTLY });

/** @type {(body: Api.GameRecord, token: Token, createKey: Token) => Promise<{game: Api.Game}>} */
export const importRecord = (body, token, createKey) =>
  insist("POST /v1/records", { body, token, createKey, secret: randomSecret() });

/** @type {(id: string, body: Api.JoinGame, token: Token) => Promise<Api.JoinedGame>} */
export const joinGame = (id, body, token) =>
  insist("POST /v1/games/{game_id}/join", { path: at(id), body, token, ...PROMPTLY });

/** @type {(id: string, token: Token) => Promise<unknown>} */
export const leaveGame = (id, token) => insist("POST /v1/games/{game_id}/leave", { path: at(id), token });

/** @type {(id: string, token: Token) => Promise<unknown>} */
export const cancelGame = (id, token) => insist("POST /v1/games/{game_id}/cancel", { path: at(id), token });

/** @type {(id: string, token: Token) => Promise<{game: Api.Game}>} */
export const rematch = (id, token) => insist("POST /v1/games/{game_id}/rematch", { path: at(id), token, ...PROMPTLY });

/** @type {(id: string, token: Token, signal?: AbortSignal, ply?: number) => Promise<Api.Game>} */
export const getGame = (id, token, signal, ply) =>
  insist("GET /v1/games/{game_id}", { path: at(id), query: { ply }, token, signal, ...PROMPTLY });

/**
 * A spectator's view. Null without an id, and if the game has been pruned.
 * @type {(id: string | null | undefined, signal: AbortSignal) => Promise<Api.Game | null>}
 */
export const getGameIfAny = async (id, signal) => (id
  ? getGame(id, null, signal).catch((error) => (isRefusal(error, "game_not_found") ? null : Promise.reject(error)))
  : null);

/**
 * A batch item without a move only reads, so one request looks at many games.
 * @type {(items: Api.MoveItem[], signal?: AbortSignal) => Promise<Api.MoveResults>}
 */
export const getGames = (items, signal) => insist("POST /v1/batch/moves", { body: { items }, signal, ...PROMPTLY });

/** @type {(id: string, token: Token, signal: AbortSignal) => Promise<Api.LegalMoveList>} */
export const listLegalMoves = (id, token, signal) =>
  insist("GET /v1/games/{game_id}/legal-moves", { path: at(id), token, signal, ...PROMPTLY });

/** @type {(id: string, fromPly: number, signal: AbortSignal) => Promise<Api.MoveList>} */
export const listMoves = (id, fromPly, signal) =>
  insist("GET /v1/games/{game_id}/moves", { path: at(id), query: { from_ply: fromPly }, signal, ...PROMPTLY });

/** @type {(id: string, token: Token, body: Api.PlayMove, options: import("./insist.js").Options) => Promise<Api.Game>} */
export const playMove = (id, token, body, options) =>
  insist("POST /v1/games/{game_id}/moves", { path: at(id), body, token, ...options });

/** @type {(id: string, token: Token) => Promise<Api.Game>} */
export const resign = (id, token) => insist("POST /v1/games/{game_id}/resign", { path: at(id), token });

/** @type {(id: string, token: Token, signal: AbortSignal) => Promise<Api.Hint>} */
export const getHint = (id, token, signal) => sendWithCopies("GET /v1/games/{game_id}/hint",
  { path: at(id), token, signal, seconds: THINKING_SECONDS, patience: HINT_PATIENCE_SECONDS });

/** @type {(id: string, signal: AbortSignal) => Promise<Api.Analysis>} */
export const getAnalysis = (id, signal) =>
  send("GET /v1/games/{game_id}/analysis", { path: at(id), signal, seconds: THINKING_SECONDS });

/** @type {(id: string, signal: AbortSignal) => Promise<Api.GameRecord>} */
export const getRecord = (id, signal) => insist("GET /v1/games/{game_id}/record", { path: at(id), signal });

/** @type {(id: string, ply: number, signal: AbortSignal) => Promise<Api.Replay>} */
export const getReplay = (id, ply, signal) =>
  insist("GET /v1/games/{game_id}/replay", { path: at(id), query: { ply }, signal });
