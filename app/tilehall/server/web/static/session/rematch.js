// Offers, accepts and declines a rematch. The old tokens work in it, but each seat has moved on by one.

import { leaveGame, rematch } from "../api/games.js";
import { links } from "../ui/links.js";
import { ownSeats, tokenFor } from "./seats.js";
import { hold, holding } from "./storage.js";

/**
 * Passes this browser's tokens on to a game's rematch as soon as there is one, whoever offered it and whether or
 * not an answer arrives. Gives whether it was news.
 * @param {Pick<Api.Game, "id" | "seats" | "rematch_id">} finished
 */
export function holdRematch(finished) {
  const { id, seats, rematch_id } = finished;
  const { tokens, hostToken, hostedBy, knownRematch } = holding(id);
  if (!rematch_id || rematch_id === knownRematch || !ownSeats(finished).length) return false;
  const moved = seats.map((_, seat) => tokens[(seat + seats.length - 1) % seats.length] ?? null);
  hold(rematch_id, { tokens: moved, hostToken, hostedBy, rematchOf: id });
  hold(id, { knownRematch: rematch_id });
  return true;
}

/**
 * Offers or accepts for every seat at this screen, and goes to the new table.
 * @param {Api.Game} finished
 */
export async function playAgain(finished) {
  let id = null;
  for (const seat of ownSeats(finished)) {
    id = (await rematch(finished.id, tokenFor(finished, seat))).game.id;
    holdRematch({ ...finished, rematch_id: id });
  }
  if (id) location.hash = links.table(id);
}

/** @type {(finished: Api.Game, seat: number, rematchId: string) => Promise<unknown>} */
export const declineRematch = (finished, seat, rematchId) => leaveGame(rematchId, tokenFor(finished, seat));
