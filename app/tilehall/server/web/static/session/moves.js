// Sends moves. Each is stored until it is answered, so it outlasts leaving the table, a reload and an outage.

import { setFailing } from "../api/connection.js";
import { playMove } from "../api/games.js";
import { isRefusal } from "../api/http.js";
import { messageOf, notify } from "../ui/notices.js";
import { playerKey } from "./seats.js";
import { heldGames, hold, holding } from "./storage.js";

/** With the half second that a probe of the connections may take, a move is sent again within two seconds. */
const PATIENCE_SECONDS = 0.8;
const SHORT_CLOCK = { seconds: 10, patience: 0.4 };

/** @typedef {Api.PlayMove & {seat: number}} SeatsMove */

/** @type {Map<string, Delivery>} By game and ply. */
const underWay = new Map();

class Delivery {
  /** Whether the game's events have shown the move. Its own answer comes only when the bots have replied. */
  isConfirmed = false;

  /**
   * @param {string} id
   * @param {SeatsMove} move
   * @param {number} patience
   */
  constructor(id, move, patience) {
    this.move = move.move;
    /** Null if the move was refused, or its answer is no longer needed. */
    this.answer = this.#send(id, move, patience).finally(() => setFailing(this, false));
  }

  confirm() {
    this.isConfirmed = true;
    setFailing(this, false);
  }

  /** @type {(id: string, move: SeatsMove, patience: number) => Promise<Api.Game | null>} */
  async #send(id, unanswered, patience) {
    const { seat, move, ply } = unanswered;
    const needless = new AbortController();
    const onOverdue = () => (this.isConfirmed ? needless.abort() : setFailing(this, true));
    hold(id, { unanswered });
    let game = null;
    try {
      const token = holding(id).tokens[seat] ?? playerKey();
      game = await playMove(id, token, { move, ply }, { patience, onOverdue, signal: needless.signal });
    } catch (error) {
      // It is kept for when the game's database is back.
      if (isRefusal(error, "game_not_found")) return null;
      if (!this.isConfirmed) notify(`Your move was not played. ${messageOf(error)}`);
    }
    if (holding(id).unanswered?.ply === ply) hold(id, { unanswered: undefined });
    return game;
  }
}

export const isSendingMove = () => [...underWay.values()].some(({ isConfirmed }) => !isConfirmed);

/**
 * Gives whether the move was played, and the view after it if that came. The player is told of a refusal.
 * @param {string} id
 * @param {SeatsMove} move
 * @param {number | null} secondsLeft On the mover's clock.
 */
export async function sendMove(id, move, secondsLeft) {
  const key = `${id} ${move.ply}`;
  const patience = (secondsLeft ?? Infinity) <= SHORT_CLOCK.seconds ? SHORT_CLOCK.patience : PATIENCE_SECONDS;
  const delivery = underWay.get(key) ?? new Delivery(id, move, patience);
  underWay.set(key, delivery);
  const game = await delivery.answer.finally(() => underWay.delete(key));
  return { isPlayed: game !== null || delivery.isConfirmed, game };
}

/**
 * Takes note of a move that the server has logged, in case it is one that is being sent.
 * @param {string} id
 * @param {Api.LoggedMove} logged
 */
export function confirmMove(id, { ply, move, by }) {
  const delivery = underWay.get(`${id} ${ply}`);
  if (by === "player" && delivery?.move === move) delivery.confirm();
}

/** Sends the moves that were still unanswered when their tab was closed. */
export function resendMoves() {
  for (const { id, unanswered } of heldGames()) if (unanswered) sendMove(id, unanswered, null);
}
