// How often a table looks for what no event tells of.

import { secondsLeft } from "../table/clock.js";
import { ownSeats } from "./seats.js";

/** For time that the server gives back, and because a stream that has died takes seconds to show it. */
const TIMED_POLL_SECONDS = 1.5;
/** For a rating or a rematch. */
const AFTERWARDS_POLL_SECONDS = 2;
/** For a player who was renamed or deleted. */
export const NAMES_POLL_SECONDS = 10;

/** @param {import("./live-game.js").Snapshot} snapshot */
export function secondsBetweenLooks({ game, rematch }) {
  const isTimed = game.status !== "finished" && (game.seconds_per_move ?? game.bank_seconds);
  if (isTimed && ownSeats(game).length) return TIMED_POLL_SECONDS;
  if (document.hidden) return Infinity;
  if (isTimed && (secondsLeft(game) ?? Infinity) <= NAMES_POLL_SECONDS) return TIMED_POLL_SECONDS;
  const isAwaited = game.status === "finished" && (awaitsRating(game) || awaitsRematch(game, rematch));
  return isAwaited ? AFTERWARDS_POLL_SECONDS : NAMES_POLL_SECONDS;
}

/** @param {Api.Game} game */
const awaitsRating = ({ seats }) => seats.some(({ rating, bot }) => !bot && rating?.after === null);

/**
 * One that is called off can be offered again.
 * @param {Api.Game} game
 * @param {Api.Game | null} rematch
 */
function awaitsRematch(game, rematch) {
  if (rematch && rematch.status !== "waiting" && !rematch.score.cancellation) return false;
  const own = ownSeats(game).length;
  return own > 0 && game.score.winners.length > 0 && game.seats.filter(({ bot }) => !bot).length > own;
}
