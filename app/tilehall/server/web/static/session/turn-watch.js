// Notices, on any page, that a short clock is running for one of our seats at a table that is not in view.

import { pause } from "../api/pause.js";
import { secondsLeft } from "../table/clock.js";
import { addressParts } from "../ui/links.js";
import { holdsToken, loadHeldGames, loadTurns } from "./own-games.js";
import { preference } from "./storage.js";

/** Under a second, because a hidden tab's timers are rounded up to whole ones. */
const POLL_SECONDS = 0.9;
const AFTER_REFUSAL_SECONDS = 30;
const SHORT_CLOCK_SECONDS = 3600;

/**
 * A bank of any size can run low.
 * @param {Api.Game} game
 */
const mayBeUrgent = ({ status, seconds_per_move, bank_seconds }) =>
  status !== "finished" && Boolean(seconds_per_move ?? bank_seconds) && (seconds_per_move ?? 0) <= SHORT_CLOCK_SECONDS;

/** @param {Api.Game} game */
const isUrgent = (game) => game.legal_moves.length > 0 && (secondsLeft(game) ?? Infinity) <= SHORT_CLOCK_SECONDS;

/** @param {string} id */
function isInView(id) {
  const [section, shownId, part] = addressParts();
  return section === "games" && shownId === id && part !== "replay";
}

/** @param {(turns: Api.Game[]) => void} show */
export async function watchTurns(show) {
  /** @type {Set<string>} Games that need no second look. */
  const calm = new Set();
  /** @type {Api.Game[]} */
  let turns = [];
  const showOthers = () => show(turns.filter(({ id }) => !isInView(id)));
  addEventListener("hashchange", showOthers);

  /** Gives whether the server accepted all that was asked. */
  async function look() {
    const isWatched = (/** @type {string} */ id) => holdsToken(id) && !calm.has(id) && !isInView(id);
    const [held, awaiting] = await Promise.all([loadHeldGames(isWatched), loadTurns()]);
    for (const id of held.missing) calm.add(id);
    for (const game of held.games) if (!mayBeUrgent(game)) calm.add(game.id);
    turns = [...held.games, ...(awaiting?.turns ?? [])].filter(isUrgent);
    showOthers();
    return !preference("account")?.isRefused;
  }

  // The lobby reports refusals. Here they only slow the asking down.
  for (;;) await pause(await look().catch(() => false) ? POLL_SECONDS : AFTER_REFUSAL_SECONDS);
}
