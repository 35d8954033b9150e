import { serverNow } from "../api/http.js";
import { h } from "../ui/dom.js";
import { duration } from "../ui/words.js";

const URGENT_SECONDS = 10;
/** After an outage a seat has this long, however short its clock. */
const RECONNECT_SECONDS = 10;

/**
 * The time left for the move, if a clock is running.
 * @param {Api.Game} game
 */
export function clock({ deadline, seconds_per_move }) {
  if (!deadline || !seconds_per_move) return null;
  const most = Math.max(seconds_per_move, RECONNECT_SECONDS);
  const left = Math.ceil(Math.min(most, Math.max(0, (Date.parse(deadline) - serverNow()) / 1000)));
  const text = left >= 3600 ? duration(left) : `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  const urgent = left <= URGENT_SECONDS;
  return h("span.clock", { role: "timer", "aria-label": `${text} left`, class: { urgent } }, text);
}
