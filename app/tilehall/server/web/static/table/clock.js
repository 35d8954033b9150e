// The time that a seat has left: the free time for this move, and then its bank.

import { serverNow } from "../api/http.js";
import { h } from "../ui/dom.js";
import { duration } from "../ui/words.js";

const URGENT_SECONDS = 10;
/** After an outage a seat has this long, however short its clock. */
const RECONNECT_SECONDS = 10;

/** @param {Api.Game} game */
export const moversBank = ({ seats, to_move }) => (to_move === null ? 0 : seats[to_move].bank_left ?? 0);

/** @param {number} seconds */
function reading(seconds) {
  const whole = Math.ceil(seconds);
  if (whole >= 86400) return duration(whole);
  return new Date(whole * 1000).toISOString().slice(11, 19).replace(/^(00:)?0?/, "");
}

/**
 * Null if no clock is running.
 * @param {Api.Game} game
 */
export function secondsLeft(game) {
  if (!game.deadline) return null;
  const most = Math.max((game.seconds_per_move ?? 0) + moversBank(game), RECONNECT_SECONDS);
  return Math.min(most, Math.max(0, (Date.parse(game.deadline) - serverNow()) / 1000));
}

/** @param {Api.Game} game */
export function clock(game) {
  const left = secondsLeft(game);
  if (left === null) return null;
  const bank = moversBank(game);
  const parts = game.seconds_per_move && bank && left > bank ? [left - bank, bank] : [left];
  const text = parts.map(reading).join(" + ");
  const urgent = left <= URGENT_SECONDS;
  return h("span.clock", { role: "timer", "aria-label": `${text} left`, class: { urgent } }, text);
}

/**
 * What is in a seat's bank just now. Bots are never charged, so theirs is not shown.
 * @param {Api.Game} game
 * @param {number} seat
 */
export function bankTag(game, seat) {
  const { bank_left, bot, forfeit } = game.seats[seat];
  if (bank_left === null || bot || forfeit) return null;
  const left = seat === game.to_move ? secondsLeft(game) ?? bank_left : bank_left;
  return h("span.tag.bank", {}, `bank ${reading(Math.min(bank_left, left))}`);
}
