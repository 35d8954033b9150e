// The games of this browser and of the player who is signed in.

import { getGames, STATUSES } from "../api/games.js";
import { isRefusal } from "../api/http.js";
import { listPlayerGames, listTurns } from "../api/players.js";
import { playerKey } from "./seats.js";
import { heldGames, preference } from "./storage.js";

const MAX_BATCH = 512;

/** @type {Map<string, Api.Game>} These never change, so they are read once. */
const finished = new Map();

/**
 * The views of the games that this browser holds, and the ids of those that the server does not have.
 * @param {(id: string) => boolean} isWanted
 * @param {AbortSignal} [signal]
 */
export async function loadHeldGames(isWanted, signal) {
  const held = heldGames().filter(({ id }) => isWanted(id));
  const unread = held.filter(({ id }) => !finished.has(id)).slice(0, MAX_BATCH);
  const items = unread.map(({ id, tokens }) => ({ game_id: id, tokens }));
  const { results } = items.length ? await getGames(items, signal) : { results: [] };
  const read = new Map(results.map((result, index) => [items[index].game_id, result]));
  for (const { game } of results) if (game?.status === "finished") finished.set(game.id, game);
  return {
    games: held.flatMap(({ id }) => finished.get(id) ?? read.get(id)?.game ?? []),
    missing: held.map(({ id }) => id).filter((id) => read.get(id)?.error?.code === "game_not_found"),
  };
}

/**
 * What awaits the player who is signed in. Null if the server refuses their key.
 * @param {AbortSignal} [signal]
 */
export async function loadTurns(signal) {
  const key = playerKey();
  try {
    return key ? await listTurns(key, signal) : { turns: [], invitations: [] };
  } catch (error) {
    if (isRefusal(error, "invalid_token")) return null;
    throw error;
  }
}

/**
 * @typedef {object} OwnGames
 * @property {(Api.Game | Api.GameSummary)[]} games
 * @property {string[]} missing
 * @property {boolean} isKeyRefused
 */

/**
 * @param {AbortSignal} signal
 * @returns {Promise<OwnGames>}
 */
export async function loadOwnGames(signal) {
  const account = preference("account");
  const [{ games, missing }, awaiting] = await Promise.all([loadHeldGames(() => true, signal), loadTurns(signal)]);
  const listed = account && awaiting
    ? await Promise.all(STATUSES.map((status) => listPlayerGames(account.name, { status }, account.key, signal)))
    : [];
  // Of several entries for one game the last counts, and so the one that knows whose turn it is.
  const all = [...listed.map((list) => list.games), games, awaiting?.invitations ?? [], awaiting?.turns ?? []].flat();
  return { games: [...new Map(all.map((game) => [game.id, game])).values()], missing, isKeyRefused: !awaiting };
}
