// Moves and turns in words.

import { count, listed, seatName, signed } from "../ui/words.js";

export const FORFEITS = { resigned: "resigned", timeout: "ran out of time" };

/**
 * What a seat did, to follow its name.
 * @param {Table.Skin} skin
 * @param {Table.Entry} entry
 */
export function deed(skin, { kind, cell, played, removed, move }) {
  const [tile, prize] = [played, removed].map((name) => name && skin.tileLabel(name));
  if (kind === "place") return `placed ${tile} on ${cell}${prize ? `, capturing ${prize}` : ""}`;
  if (kind === "take") return `took ${prize} from ${cell}`;
  if (kind === "mark") return `chose the ${move.split(":")[1]}`;
  return `${kind === "discard" ? "discarded" : "exchanged"} ${tile}`;
}

/**
 * What a move would bring about.
 * @param {Table.Skin} skin
 * @param {Api.LegalMove} move
 */
export function effects(skin, { kind, tile, captures, chips, lines, points }) {
  return [
    kind === "take" && tile && `takes ${skin.tileLabel(tile)}`,
    captures && `captures ${skin.tileLabel(captures)}`,
    chips && `${chips > 0 ? "earns" : "costs"} ${count(Math.abs(chips), "chip")}`,
    lines.length && `scores the ${listed(lines.map(({ direction }) => direction))}`,
    points ? `${signed(points)} ${Math.abs(points) === 1 ? "point" : "points"}` : "no change in points",
  ].filter(Boolean).join(", ");
}

/** @param {Api.Game} game */
export function outcome(game) {
  const winners = game.score.winners.map((seat) => seatName(game, seat));
  if (!winners.length) return "The game was called off";
  return winners.length === 1 ? `${winners[0]} wins` : `${listed(winners)} share the win`;
}

/**
 * Where a game stands, in a few words.
 * @param {Api.Game} game
 * @param {boolean} shared Whether several players share this screen, so that "you" would be unclear.
 */
export function headline(game, shared) {
  if (game.status === "waiting") return "Waiting for players";
  if (game.to_move === null) {
    return !shared && game.score.winners.join() === String(game.you) ? "You win" : outcome(game);
  }
  return game.legal_moves.length && !shared ? "Your turn" : `${seatName(game, game.to_move)}’s turn`;
}
