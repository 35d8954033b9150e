// Moves and turns in words.

import { holding } from "../session/storage.js";
import { seatName } from "../ui/names.js";
import { listed, pointsChange } from "../ui/words.js";

/** @type {Record<Api.ForfeitReason, string>} */
export const FORFEITS = {
  resigned: "resigned",
  timeout: "ran out of time",
  withdrawn: "withdrew",
  error: "crashed",
  illegal_move: "made an illegal move",
  limit: "went over a limit",
};

/**
 * What a seat did, to follow its name.
 * @param {Table.Skin} skin
 * @param {Table.Move} move
 */
export function deed(skin, { kind, cell, played, removed, lines }) {
  const [tile, prize] = [played, removed].map((name) => name && skin.tileLabel(name));
  if (kind === "place") return `placed ${tile} on ${cell}${prize ? `, capturing ${prize}` : ""}`;
  if (kind === "take") return `took ${prize} from ${cell}`;
  if (kind === "mark") return `chose the ${lines[0].direction}`;
  return `${kind === "discard" ? "discarded" : "exchanged"} ${tile}`;
}

/** @type {(position: Table.Position, move: Api.LegalMove) => Table.Outcome} */
export const outcomeOf = ({ skin, game }, { effects }) => skin.outcome(game, game.you ?? 0, effects);

/**
 * The change in the mover's points, with the best of the takes if one must follow.
 * @param {Table.Position} position
 * @param {Api.LegalMove} move
 */
export function worth(position, move) {
  const { nextTakes } = outcomeOf(position, move);
  return move.points + (nextTakes.length ? Math.max(...nextTakes) : 0);
}

/**
 * What a move would bring about, and why.
 * @param {Table.Position} position
 * @param {Api.LegalMove} move
 */
export function preview(position, move) {
  const { skin, game } = position;
  const { removed, nextTakes } = outcomeOf(position, move);
  const gist = [
    removed && `${move.kind === "take" ? "takes" : "captures"} ${skin.tileLabel(removed)}`,
    // "No change" would mislead, if a take must follow.
    (move.points || !nextTakes.length) && pointsChange(move.points),
  ].filter(Boolean).join(", ");
  return [gist && `${gist}.`, ...skin.prospects(move.effects, (seat) => seatName(game, seat))].join(" ").trim();
}

/**
 * Whether the game came whole from a record. The server checks its moves, but nothing can prove its names.
 * A file can also claim that it was forked at its end, which is believed only of a fork that this browser made.
 * @param {Api.Game | Api.GameSummary} game
 */
export function isClaimed(game) {
  const { id, source, status, forked_at, imported_plies } = game;
  const wasPlayedOn = "ply" in game ? game.ply > imported_plies : forked_at === imported_plies;
  return source === "imported" && status === "finished" && !wasPlayedOn && !holding(id).origin;
}

/** @param {Api.Game | Api.GameSummary} game A finished one. */
export function verdict(game) {
  const { winners, reason } = "score" in game ? game.score : game;
  const names = winners.map((seat) => seatName(game, seat));
  if (!names.length) return reason === "forfeits" ? "Nobody wins" : "The game was called off";
  const result = names.length === 1 ? `${names[0]} wins` : `${listed(names)} share the win`;
  return isClaimed(game) ? `${result}, as the file claims` : result;
}

/**
 * Null unless the game ended before it began.
 * @param {Api.Game | Api.GameSummary} game
 */
export function whyCancelled(game) {
  const { cancellation } = "score" in game ? game.score : game;
  if (!cancellation) return null;
  const who = cancellation.seat === null ? "Its creator" : seatName(game, cancellation.seat);
  return { called_off: `${who} called it off`, declined: `${who} declined`, expired: "It expired" }[cancellation.cause];
}

/**
 * @param {Api.Game | Api.GameSummary} game One with a seat that is kept for us.
 * @param {string | null} host Null if no registered player made it.
 */
export function invitationFrom(game, host) {
  const first = game.seats.findIndex(({ open, reserved, bot }) => !open && !reserved && !bot);
  const sender = host ?? (first >= 0 && seatName(game, first));
  return `You are invited${holding(game.id).rematchOf ? " to a rematch" : ""}${sender ? ` by ${sender}` : ""}`;
}

/**
 * Why a finished game ended.
 * @param {Api.Game} game
 */
export function endReason(game) {
  const forfeits = game.seats.flatMap(({ forfeit }, seat) =>
    (forfeit ? `${seatName(game, seat)} ${FORFEITS[forfeit]}` : []));
  const left = ["nobody was left", "only one player was left"][game.seats.length - forfeits.length]
    ?? "only bots were left";
  return {
    played_out: "The last tile has been played.",
    forfeits: `${listed(forfeits)}, so ${left}.`,
    exchanges: "Two full rounds went by with nothing but exchanges.",
    cancelled: `${whyCancelled(game) ?? "It was cancelled"} before it began.`,
    expired: "Its seats were not filled in time.",
  }[game.score.reason ?? "played_out"];
}

/**
 * Where a game stands, in a few words.
 * @param {Api.Game} game
 * @param {boolean} shared Whether several players share this screen, so that "you" would be unclear.
 */
export function headline(game, shared) {
  if (game.status === "waiting") return "Waiting for players";
  if (game.to_move === null) {
    return !shared && game.score.winners.join() === String(game.you) ? "You win" : verdict(game);
  }
  const mover = seatName(game, game.to_move);
  if (game.seats[game.to_move].forfeit) return `A stand-in moves for ${mover}`;
  return game.to_move === game.you && !shared ? "Your turn" : `${mover}’s turn`;
}
