// Why a tile or a cell cannot be chosen. The page knows no rules, so it sends the move and repeats the refusal.

import { playMove } from "../api/games.js";
import { ApiError } from "../api/http.js";
import { tokenFor } from "../session/seats.js";
import { sentence } from "../ui/notices.js";

/**
 * @param {Api.Game} game
 * @param {Api.LegalMove[]} options
 * @param {string | null} tile
 * @param {string | null} cell
 * @param {AbortSignal} signal
 */
export async function whyNot(game, options, tile, cell, signal) {
  const kind = options[0]?.kind;
  if (!kind) return "It is not your turn.";
  if (kind === "mark") return "First choose the row or the column.";
  if (kind === "take" && !cell) return "First take a tile from the board.";
  if (kind !== "take" && !tile) return "First pick a tile from your hand.";

  const move = cell ? `${kind === "take" ? kind : tile}@${cell}` : `discard:${tile}`;
  // Asking must never make a move.
  if (game.legal_moves.includes(move)) return "";
  try {
    await playMove(game.id, tokenFor(game, game.you), { move, ply: game.ply }, { signal });
    return "";
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (!cell && error.reason !== "colour_closed") return "This tile fits nowhere. Try a cell to see why.";
    // The page writes `red-30-cross` as “red 30 cross”.
    return sentence(error.message.replace(/(?<=\w)-(?=\w)/g, " "));
  }
}
