// A view and its history, made ready for drawing.

import { skins } from "../games/skins.js";
import { earlierName, storyOf } from "./story.js";

/**
 * @param {Api.Game} view
 * @param {Api.Game} latest The game as it stands, which may be later.
 * @param {import("../session/history.js").History} history
 * @param {boolean} animated Whether the last move is to be seen being made.
 * @returns {Table.Position}
 */
export function position(view, latest, history, animated) {
  // Before a fork, the seats were other people's.
  const game = view.ply >= (latest.forked_at ?? 0) ? view : {
    ...view,
    seats: view.seats.map((seat, index) => ({ ...seat, name: earlierName(history, index), bot: null })),
  };
  const story = storyOf(game, latest, history);
  const moves = story.flatMap(({ move }) => move ?? []);
  const recent = moves.slice(game.recent_moves[0]?.ply ?? game.ply);
  return { skin: skins[game.rules.game], game, story, moves, recent, fresh: (animated && moves.at(-1)) || null };
}
