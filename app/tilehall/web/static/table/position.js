// A view and its history, made ready for drawing.

import { skins } from "../games/skins.js";
import { storyOf } from "./story.js";

/**
 * @param {Api.Game} game
 * @param {Api.Game} latest The game as it stands, which may be later.
 * @param {import("../session/history.js").History} history
 * @param {boolean} animated Whether the last move is to be seen being made.
 * @returns {Table.Position}
 */
export function position(game, latest, history, animated) {
  const story = storyOf(game, latest, history);
  const moves = story.flatMap(({ move }) => move ?? []);
  const recent = moves.slice(game.recent_moves[0]?.ply ?? game.ply);
  return { skin: skins[game.rules.game], game, story, moves, recent, fresh: (animated && moves.at(-1)) || null };
}
