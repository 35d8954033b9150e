// All that has happened in a game so far.

import { readEvents } from "../api/events.js";
import { getGameIfAny, listMoves } from "../api/games.js";
import { NoAnswer } from "../api/http.js";
import { holding } from "./storage.js";

/**
 * @typedef {object} History
 * @property {Api.LoggedMove[]} moves
 * @property {Api.Forfeit[]} forfeits
 * @property {Api.Game | null} origin The game that it was forked from, which only the browser that made the fork knows.
 */

/** @type {History} */
const NOTHING = { moves: [], forfeits: [], origin: null };

/**
 * The history that leads to a view. Only what is not known yet is asked for.
 * @param {Api.Game} game
 * @param {AbortSignal} signal
 * @returns {Promise<History>}
 */
export async function historyOf(game, signal, known = NOTHING) {
  const forfeited = game.seats.filter(({ forfeit }) => forfeit).length;
  const [newer, forfeits, origin] = await Promise.all([
    game.ply > known.moves.length ? listMoves(game.id, known.moves.length, signal) : NOTHING,
    forfeited > known.forfeits.length ? readForfeits(game, signal) : known.forfeits,
    getGameIfAny(holding(game.id).origin?.id, signal),
  ]);
  return { moves: [...known.moves, ...newer.moves].slice(0, game.ply), forfeits, origin };
}

/**
 * A view says who has forfeited, but only the events say when. If they break off, the next view tries again.
 * @param {Api.Game} game
 * @param {AbortSignal} signal
 */
async function readForfeits(game, signal) {
  const forfeits = [];
  try {
    for await (const { id, event } of readEvents(game.id, 0, signal)) {
      if (event.type === "forfeit") forfeits.push(event);
      if (id >= game.last_event_id) break;
    }
  } catch (error) {
    if (!(error instanceof NoAnswer)) throw error;
  }
  return forfeits;
}
