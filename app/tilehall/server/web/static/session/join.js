// Takes and gives up seats. A join's token is our own, stored before it is sent: a lost answer cannot lose the seat.

import { cancelGame, joinGame, leaveGame } from "../api/games.js";
import { ApiError, isRefusal, randomSecret } from "../api/http.js";
import { hostToken, isInvited, ownSeats, playerKey, tokenFor } from "./seats.js";
import { hold, holding, holdToken } from "./storage.js";

/**
 * @param {string} id
 * @param {string | null} name
 */
export function joinAsGuest(id, name) {
  hold(id, { claim: holding(id).claim ?? { name, token: randomSecret() } });
  return settleClaim(id);
}

/**
 * The key holds the seat, so there is nothing to store.
 * @param {string} id
 */
export const joinAsPlayer = (id) => joinGame(id, {}, playerKey());

/**
 * Sends the stored claim, if there is one, be it new or left from before a reload.
 * @param {string} id
 */
export async function settleClaim(id) {
  const { claim } = holding(id);
  if (!claim) return;
  try {
    holdToken(id, (await joinGame(id, claim, null)).seat, claim.token ?? null);
    hold(id, { claim: undefined });
  } catch (error) {
    if (error instanceof ApiError && !isRefusal(error, "game_not_found")) hold(id, { claim: undefined });
    throw error;
  }
}

/**
 * Gives up every seat at this screen, or declines an invitation.
 * @param {Api.Game} game
 */
export async function leave(game) {
  if (isInvited(game)) await leaveGame(game.id, playerKey());
  for (const seat of ownSeats(game)) {
    await leaveGame(game.id, tokenFor(game, seat));
    holdToken(game.id, seat, null);
  }
}

/** @param {Api.Game} game */
export const callOff = (game) =>
  cancelGame(game.id, hostToken(game.id) ?? tokenFor(game, ownSeats(game)[0] ?? null));
