// Takes and gives up seats. A join's token is our own, stored before it is sent: a lost answer cannot lose the seat.

import { cancelGame, getGame, getGames, joinGame, leaveGame } from "../api/games.js";
import { ApiError, isRefusal, randomSecret } from "../api/http.js";
import { playAgain } from "./rematch.js";
import { hostToken, invitedToken, isInvited, ownSeats, playerKey, tokenFor } from "./seats.js";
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

/** @param {string} id */
export async function acceptInvitation(id) {
  const { rematchOf } = holding(id);
  await (rematchOf ? playAgain(await getGame(rematchOf, null)) : joinAsPlayer(id));
}

/**
 * Sends the stored claim, if there is one, be it new or left from before a reload.
 * @param {string} id
 */
export async function settleClaim(id) {
  const { claim } = holding(id);
  if (!claim) return;
  try {
    closeClaim(id, claim, (await joinGame(id, claim, null)).seat);
  } catch (error) {
    if (error instanceof ApiError && !isRefusal(error, "game_not_found")) closeClaim(id, claim, null);
    throw error;
  }
}

/**
 * Asks whether the stored claim has got a seat yet. The join's own answer waits for the bots, or may be lost,
 * and a view must not be shown before it is known which of its seats are ours.
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function checkClaim(id, signal) {
  const { claim } = holding(id);
  if (!claim) return;
  const { results: [{ game }] } = await getGames([{ game_id: id, tokens: [claim.token ?? null] }], signal);
  if (game) closeClaim(id, claim, game.you);
}

/**
 * Only the first news of a claim counts. By the second, the seat may be given up or another claim made.
 * @param {string} id
 * @param {Api.JoinGame} claim
 * @param {number | null} seat Null if it was refused.
 */
function closeClaim(id, { token }, seat) {
  if (holding(id).claim?.token !== token) return;
  if (seat !== null) holdToken(id, seat, token ?? null);
  hold(id, { claim: undefined });
}

/**
 * Gives up every seat at this screen, or declines an invitation.
 * @param {Api.Game} game
 */
export async function leave(game) {
  if (isInvited(game)) return leaveGame(game.id, invitedToken(game));
  for (const seat of ownSeats(game)) {
    await leaveGame(game.id, tokenFor(game, seat));
    holdToken(game.id, seat, null);
  }
}

/** @param {Api.Game} game */
export const callOff = (game) =>
  cancelGame(game.id, hostToken(game.id) ?? tokenFor(game, ownSeats(game)[0] ?? null));
