// One function for each operation on tournaments.

import { addressOf, randomSecret } from "./http.js";
import { insist } from "./insist.js";

/** @typedef {(id: string, key: string | null) => Promise<Api.Tournament>} Command */

/** @param {string} id */
const at = (id) => ({ tournament_id: id });

/** @type {(body: Api.CreateTournament, key: string | null) => Promise<Api.Tournament>} */
export const createTournament = (body, token) => insist("POST /v1/tournaments", { body, token, secret: randomSecret() });

/** @type {(cursor: string | undefined, signal: AbortSignal) => Promise<Api.TournamentList>} */
export const listTournaments = (cursor, signal) => insist("GET /v1/tournaments", { query: { cursor }, signal });

/** @type {(id: string, signal: AbortSignal) => Promise<Api.Tournament>} */
export const getTournament = (id, signal) => insist("GET /v1/tournaments/{tournament_id}", { path: at(id), signal });

/** @type {(id: string, signal: AbortSignal) => Promise<Api.Standings>} */
export const getStandings = (id, signal) =>
  insist("GET /v1/tournaments/{tournament_id}/standings", { path: at(id), signal });

/** @param {string} id */
export const sheetAddress = (id) =>
  addressOf("GET /v1/tournaments/{tournament_id}/standings", { path: at(id), query: { format: "csv" } });

/** @type {(id: string, body: Api.UpdateTournament, key: string | null) => Promise<Api.Tournament>} */
export const update = (id, body, token) => insist("PATCH /v1/tournaments/{tournament_id}", { path: at(id), body, token });

/** @type {(id: string, name: string, key: string | null) => Promise<Api.Tournament>} */
export const removeEntrant = (id, name, token) =>
  insist("DELETE /v1/tournaments/{tournament_id}/entrants/{name}", { path: { ...at(id), name }, token });

/** @type {(id: string, cursor: string | undefined, signal: AbortSignal) => Promise<Api.GameList>} */
export const listTournamentGames = (id, cursor, signal) =>
  insist("GET /v1/tournaments/{tournament_id}/games", { path: at(id), query: { cursor }, signal });

/** @type {Command} */
export const enter = (id, token) => insist("POST /v1/tournaments/{tournament_id}/entry", { path: at(id), token });

/** @type {Command} */
export const withdraw = (id, token) => insist("DELETE /v1/tournaments/{tournament_id}/entry", { path: at(id), token });

/** @type {Command} */
export const start = (id, token) => insist("POST /v1/tournaments/{tournament_id}/start", { path: at(id), token });

/** @type {Command} */
export const cancel = (id, token) => insist("POST /v1/tournaments/{tournament_id}/cancel", { path: at(id), token });
