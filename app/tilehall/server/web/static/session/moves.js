// Sends moves. Each is stored until it is answered, so it outlasts leaving the table, a reload and an outage.

import { playMove } from "../api/games.js";
import { isRefusal } from "../api/http.js";
import { messageOf, notify } from "../ui/notices.js";
import { playerKey } from "./seats.js";
import { heldGames, hold, holding } from "./storage.js";

/** @type {Map<string, Promise<Api.Game | null>>} By game and ply. */
const underWay = new Map();

export const isSendingMove = () => underWay.size > 0;

/**
 * Resolves with the view after the move, or with null once the player has been told of its refusal.
 * @param {string} id
 * @param {Api.PlayMove & {seat: number}} move
 */
export function sendMove(id, move) {
  const key = `${id} ${move.ply}`;
  const answer = underWay.get(key) ?? deliver(id, move).finally(() => underWay.delete(key));
  underWay.set(key, answer);
  return answer;
}

/** Sends the moves that were still unanswered when their tab was closed. */
export function resendMoves() {
  for (const { id, unanswered } of heldGames()) if (unanswered) sendMove(id, unanswered);
}

/**
 * @param {string} id
 * @param {Api.PlayMove & {seat: number}} unanswered
 */
async function deliver(id, unanswered) {
  const { seat, move, ply } = unanswered;
  hold(id, { unanswered });
  let game = null;
  try {
    game = await playMove(id, holding(id).tokens[seat] ?? playerKey(), { move, ply });
  } catch (error) {
    // It is kept for when the game's database is back.
    if (isRefusal(error, "game_not_found")) return null;
    notify(`Your move was not played. ${messageOf(error)}`);
  }
  if (holding(id).unanswered?.ply === ply) hold(id, { unanswered: undefined });
  return game;
}
