// Which seats are played at this screen: those whose token is stored, and the signed-in player's.

import { holding, preference } from "./storage.js";

/** @typedef {Pick<Api.Game, "id" | "seats">} Seated */

/** Nobody is, while the server refuses the stored key. */
export function signedIn() {
  const account = preference("account");
  return account?.isRefused ? null : account;
}

export const playerKey = () => signedIn()?.key ?? null;

/** @type {(one: string, other: string) => boolean} A player's name is the same in any letter case. */
export const isSamePlayer = (one, other) => one.toLowerCase() === other.toLowerCase();

/** @param {string | null | undefined} player */
export const isMe = (player) => Boolean(player && isSamePlayer(player, signedIn()?.name ?? ""));

/** @param {string} id */
export const hostToken = (id) => holding(id).hostToken ?? (isMe(holding(id).hostedBy) ? playerKey() : null);

/**
 * @param {Seated} game
 * @param {number | null} seat
 */
export function tokenFor({ id, seats }, seat) {
  if (seat === null || seats[seat].open || seats[seat].reserved) return null;
  return holding(id).tokens[seat] ?? (isMe(seats[seat].player) ? playerKey() : null);
}

/** @param {Seated} game */
export const ownSeats = (game) => [...game.seats.keys()].filter((seat) => tokenFor(game, seat));

/**
 * Whether several players take turns at this screen. Somebody whose join is still under way is there already.
 * @param {Seated} game
 */
export const isShared = (game) => ownSeats(game).length > (holding(game.id).claim ? 0 : 1);

/**
 * The token or key for which a seat is kept, if one is kept for this screen.
 * @param {Seated} game
 */
export const invitedToken = ({ id, seats }) => seats
  .map(({ invited, reserved }, seat) => (isMe(invited) ? playerKey() : reserved ? holding(id).tokens[seat] : null))
  .find(Boolean) ?? null;

/** @param {Seated} game */
export const isInvited = (game) => invitedToken(game) !== null;
