// Keeps one game up to date. Events only say that something happened; the view always comes from the server.

import * as api from "../api/client.js";
import { listen } from "../api/events.js";
import { pause } from "../api/pause.js";
import { settleClaim } from "./join.js";
import { heldSeats, holding } from "./storage.js";

const REOPEN_SECONDS = 1;
/** A browser allows six connections to a server, so a hidden tab gives up its stream and only looks in. */
const HIDDEN_POLL_SECONDS = 20;

/**
 * @typedef {object} Snapshot
 * @property {Api.Game} game The mover's view if that seat is ours.
 * @property {Api.PlayedMove[]} history Every move so far.
 * @property {Api.LegalMove[]} options Our moves with their effects; empty off turn.
 */

export class LiveGame {
  #id;
  #signal;
  #onChange;
  /** @type {Snapshot | undefined} */
  #latest;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {string} id
   * @param {AbortSignal} signal
   * @param {(snapshot: Snapshot) => void} onChange
   */
  constructor(id, signal, onChange) {
    this.#id = id;
    this.#signal = signal;
    this.#onChange = onChange;
  }

  /** Runs until the game ends. */
  async follow() {
    for (;;) {
      const { game } = await this.refresh();
      if (game.status === "finished") return;
      if (document.hidden) {
        await pause(HIDDEN_POLL_SECONDS, this.#signal);
      } else {
        await listen(this.#id, game.last_event_id, (eventId) => this.#catchUp(eventId), this.#signal);
        await pause(REOPEN_SECONDS, this.#signal);
      }
    }
  }

  refresh() {
    return this.#inTurn(() => this.#load());
  }

  /** @type {(seat: number, move: string, ply: number) => Promise<Snapshot>} */
  play(seat, move, ply) {
    return this.#act(() => api.playMove(this.#id, this.#token(seat), move, ply, this.#signal));
  }

  /** @param {number} seat */
  resign(seat) {
    return this.#act(() => api.resign(this.#id, this.#token(seat), this.#signal));
  }

  /** @param {() => Promise<Api.Game>} request */
  #act(request) {
    return this.#inTurn(async () => this.#complete(await request()));
  }

  /** @param {number} eventId */
  #catchUp(eventId) {
    this.#inTurn(async () => eventId > (this.#latest?.game.last_event_id ?? 0) && this.#load());
  }

  /**
   * One exchange at a time, so that an old view can never overtake a newer one.
   * @template T
   * @param {() => Promise<T>} task
   */
  async #inTurn(task) {
    const result = this.#queue.then(task);
    this.#queue = Promise.allSettled([result]);
    return await result;
  }

  /** @param {number | null} seat */
  #token(seat) {
    return seat === null ? null : (holding(this.#id).tokens[seat] ?? null);
  }

  async #load() {
    await settleClaim(this.#id, this.#signal);
    const seat = this.#latest?.game.you ?? heldSeats(this.#id)[0] ?? null;
    return this.#complete(await api.getGame(this.#id, this.#token(seat), this.#signal));
  }

  /**
   * Adds what a view lacks, and publishes the whole.
   * @param {Api.Game} game
   * @returns {Promise<Snapshot>}
   */
  async #complete(game) {
    const moverToken = this.#token(game.to_move);
    if (moverToken && game.to_move !== game.you) {
      return this.#complete(await api.getGame(this.#id, moverToken, this.#signal));
    }
    const known = this.#latest?.history ?? [];
    const [played, legal] = await Promise.all([
      game.ply > known.length ? api.listMoves(this.#id, known.length, this.#signal) : null,
      game.legal_moves.length ? api.listLegalMoves(this.#id, moverToken, this.#signal) : null,
    ]);
    // If the game has moved on meanwhile, its event will bring us back here.
    const history = [...known, ...(played?.moves ?? [])].slice(0, game.ply);
    this.#latest = { game, history, options: legal?.ply === game.ply ? legal.moves : [] };
    this.#onChange(this.#latest);
    return this.#latest;
  }
}
