// A view and its history, made ready for drawing.

import { skins } from "../games/skins.js";

/** However many moves arrive at once, the last one waits no longer than this many beats. */
const MOST_BEATS = 6;

/**
 * @param {Api.Game} game
 * @param {Api.PlayedMove[]} history Every move up to the game's ply.
 * @param {number} freshFrom
 * @returns {Table.Position}
 */
export function position(game, history, freshFrom) {
  const skin = skins[game.rules.game];
  const entries = skin.entries(game, history);
  // A spectator's view names only the last move, though several may have arrived together.
  const recentFrom = Math.min(game.recent_moves[0]?.ply ?? game.ply, game.you === null ? freshFrom : game.ply);
  return { skin, game, entries, recent: entries.slice(recentFrom), freshFrom };
}

/**
 * When a fresh move is shown, counted in beats from its arrival.
 * @param {Table.Position} position
 * @param {number} ply
 */
export function beatOf({ game, freshFrom }, ply) {
  return ply > freshFrom ? (ply - freshFrom) * Math.min(1, MOST_BEATS / (game.ply - freshFrom)) : 0;
}
