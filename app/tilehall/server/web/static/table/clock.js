// The time that a seat has left: the free time for this move, and then its bank.

import { connectionState } from "../api/connection.js";
import { serverNow } from "../api/server-time.js";
import { h } from "../ui/dom.js";

const URGENT_SECONDS = 10;
const MOST_HOURS = 100;
/** After an outage a seat has this long, however short its clock. */
const RECONNECT_SECONDS = 10;

/** @param {Api.Game} game */
export const moversBank = ({ seats, to_move }) => (to_move === null ? 0 : seats[to_move].bank_left ?? 0);

/**
 * Rounded down, so that it never promises time that is not there.
 * @param {number} seconds
 */
function reading(seconds) {
  const hours = Math.floor(seconds / 3600);
  if (hours >= MOST_HOURS) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  const rest = new Date(seconds * 1000).toISOString().slice(14, 19);
  return hours ? `${hours}:${rest}` : rest.replace(/^0/, "");
}

/**
 * While the server may be down, and so may give the time back, what a clock shows is only the least that is left.
 * @param {number[]} parts
 */
function runningReading(parts) {
  const text = parts.map(reading).join(" + ");
  if (connectionState() !== "doubtful") return text;
  return parts.some((part) => part >= 1) ? `≥ ${text}` : "?:??";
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
  const text = runningReading(parts);
  const urgent = left <= URGENT_SECONDS && connectionState() !== "doubtful";
  return h("span.clock", { role: "timer", "aria-label": `${text} left`, class: { urgent } },
    text.split(/ (?=\+)/).map((part, index) => [index > 0 && " ", h("span", {}, part)]));
}

/**
 * What is in a seat's bank just now. Bots are never charged, so theirs is not shown.
 * @param {Api.Game} game
 * @param {number} seat
 */
export function bankTag(game, seat) {
  const { bank_left, bot, forfeit } = game.seats[seat];
  if (bank_left === null || bot || forfeit) return null;
  const left = seat === game.to_move ? secondsLeft(game) : null;
  return h("span.tag.bank", {}, `bank ${left !== null && left < bank_left ? runningReading([left]) : reading(bank_left)}`);
}
