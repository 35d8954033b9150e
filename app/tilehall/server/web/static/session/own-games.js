// The games of this browser and of the player who is signed in.

import { getGames, STATUSES } from "../api/games.js";
import { gamesOf, PagedList } from "../api/paging.js";
import { listPlayerGames, listTurns } from "../api/players.js";
import { tryKey } from "./account.js";
import { holdRematch } from "./rematch.js";
import { signedIn } from "./seats.js";
import { heldGames, hold, holding, preference } from "./storage.js";

const MAX_BATCH = 512;

/** A finished game can still get a rematch, or lose a player's name. The newest are read each time, the rest seldom. */
const ALWAYS_READ = 10;
const CACHED_MS = 60_000;

/** @type {Map<string, Api.Game>} */
const finished = new Map();
setInterval(() => finished.clear(), CACHED_MS);

/**
 * The views of the games that this browser holds, and the ids of those that the server does not have.
 * @param {(id: string) => boolean} isWanted
 * @param {AbortSignal} [signal]
 * @returns {Promise<{games: Api.Game[], missing: string[]}>}
 */
export async function loadHeldGames(isWanted, signal) {
  const held = heldGames().filter(({ id }) => isWanted(id));
  const unread = held.filter(({ id }, index) => index < ALWAYS_READ || !finished.has(id)).slice(0, MAX_BATCH);
  const known = new Map(finished);
  const items = unread.map(({ id, tokens }) => ({ game_id: id, tokens }));
  const { results } = items.length ? await getGames(items, signal) : { results: [] };
  const read = new Map(results.map((result, index) => [items[index].game_id, result]));
  for (const { game } of results) if (game?.status === "finished") finished.set(game.id, game);
  const games = held.flatMap(({ id }) => (read.has(id) ? read.get(id)?.game : known.get(id)) ?? []);
  if (games.filter(holdRematch).length) return loadHeldGames(isWanted, signal);
  return { games, missing: held.map(({ id }) => id).filter((id) => read.get(id)?.error?.code === "game_not_found") };
}

/** @param {string} id */
export const holdsToken = (id) => Boolean(holding(id).hostToken) || holding(id).tokens.some(Boolean);

/**
 * What awaits the player who is signed in. Null for a guest, and while the server refuses the stored key.
 * @param {AbortSignal} [signal]
 */
export async function loadTurns(signal) {
  const account = preference("account");
  return account && tryKey(account.key, (key) => listTurns(key, signal));
}

/**
 * @typedef {object} OwnGames
 * @property {(Api.Game | Api.GameSummary)[]} games
 * @property {string[]} missing
 * @property {Api.TournamentSummary[]} tournaments Those that the player is invited to.
 */

/**
 * @param {number} wanted At least this many are read, if there are so many.
 * @param {AbortSignal} signal
 * @returns {Promise<OwnGames>}
 */
export async function loadOwnGames(wanted, signal) {
  const [{ games, missing }, awaiting] = await Promise.all([loadHeldGames(() => true, signal), loadTurns(signal)]);
  const account = signedIn();
  const listed = await Promise.all(STATUSES.map(async (status) => {
    if (!account || !awaiting) return [];
    const list = new PagedList(wanted, (cursor) =>
      listPlayerGames(account.name, { status, cursor }, account.key, signal).then(gamesOf));
    await list.load();
    return list.items;
  }));
  signal.throwIfAborted();
  const awaited = [...listed.flat(), ...(awaiting?.invitations ?? [])].filter(({ status }) => status === "waiting");
  for (const { id } of awaited) hold(id, { awaited: true });
  // Of several entries for one game the last counts, and so the one that knows whose turn it is.
  const all = [...listed, games, awaiting?.invitations ?? [], awaiting?.turns ?? []].flat();
  const tournaments = awaiting?.tournament_invitations ?? [];
  return { games: [...new Map(all.map((game) => [game.id, game])).values()], missing, tournaments };
}
