// One function for each operation that the client uses. All but `createGame` are safe to repeat.

import { insist, send } from "./http.js";

/** @param {string} id */
export const gamePath = (id) => `v1/games/${encodeURIComponent(id)}`;

/** @param {string} id */
export const recordPath = (id) => `${gamePath(id)}/record`;

/** @type {(signal: AbortSignal) => Promise<{rulesets: Api.Ruleset[]}>} */
export const listRulesets = (signal) => insist("v1/rulesets", { signal });

/** @type {(status: Api.Status, limit: number, cursor: string | null, signal: AbortSignal) => Promise<Api.GameList>} */
export const listGames = (status, limit, cursor, signal) =>
  insist(`v1/games?${new URLSearchParams({ status, limit: `${limit}`, ...(cursor && { cursor }) })}`, { signal });

/** @type {(body: Api.NewGame, key: string | null) => Promise<{game: Api.Game, tokens: Api.Tokens}>} */
export const createGame = (body, key) => send("v1/games", { body, headers: key ? { "X-Create-Key": key } : {} });

/** @type {(id: string, claim: Api.Claim, signal: AbortSignal) => Promise<{seat: number, token: string}>} */
export const joinGame = (id, claim, signal) => insist(`${gamePath(id)}/join`, { body: claim, signal });

/** @type {(id: string, token: string | null, signal: AbortSignal) => Promise<Api.Game>} */
export const getGame = (id, token, signal) => insist(gamePath(id), { token, signal });

/**
 * A batch item without a move only reads, so one request looks at many games.
 * @type {(items: {game_id: string, tokens: Api.Tokens}[], signal: AbortSignal) => Promise<Api.BatchResults>}
 */
export const getGames = (items, signal) => insist("v1/batch/moves", { body: { items }, signal });

/** @type {(id: string, token: string | null, signal: AbortSignal) => Promise<{ply: number, moves: Api.LegalMove[]}>} */
export const listLegalMoves = (id, token, signal) => insist(`${gamePath(id)}/legal-moves`, { token, signal });

/** @type {(id: string, fromPly: number, signal: AbortSignal) => Promise<{moves: Api.PlayedMove[]}>} */
export const listMoves = (id, fromPly, signal) => insist(`${gamePath(id)}/moves?from_ply=${fromPly}`, { signal });

/** @type {(id: string, token: string | null, move: string, ply: number, signal: AbortSignal) => Promise<Api.Game>} */
export const playMove = (id, token, move, ply, signal) =>
  insist(`${gamePath(id)}/moves`, { body: { move, ply }, token, signal });

/** @type {(id: string, token: string | null, signal: AbortSignal) => Promise<Api.Game>} */
export const resign = (id, token, signal) => insist(`${gamePath(id)}/resign`, { body: {}, token, signal });

/** @type {(id: string, signal: AbortSignal) => Promise<Api.GameRecord>} */
export const getRecord = (id, signal) => insist(recordPath(id), { signal });

/** @type {(id: string, ply: number, signal: AbortSignal) => Promise<Api.Replay>} */
export const getReplay = (id, ply, signal) => insist(`${gamePath(id)}/replay?ply=${ply}`, { signal });
