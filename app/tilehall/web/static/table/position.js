import { skins } from "../games/skins.js";

/**
 * @param {Api.Game} game
 * @param {Api.PlayedMove[]} history Every move up to the game's ply.
 * @param {number} freshFrom
 * @returns {Table.Position}
 */
export function position(game, history, freshFrom) {
  const skin = skins[game.rules.game];
  const entries = skin.entries(game, history);
  return { skin, game, entries, recent: entries.slice(game.recent_moves[0]?.ply ?? game.ply), freshFrom };
}
