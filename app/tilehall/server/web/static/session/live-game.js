// Keeps one game up to date. Events only say that something happened; the view always comes from the server.

import { readEvents } from "../api/events.js";
import { getGame, getGameIfAny, listLegalMoves } from "../api/games.js";
import { isRefusal, NoAnswer } from "../api/http.js";
import { pause } from "../api/pause.js";
import { StreamQuota } from "../api/stream-quota.js";
import { notify } from "../ui/notices.js";
import { historyOf } from "./history.js";
import { checkClaim } from "./join.js";
import { confirmMove } from "./moves.js";
import { loadTurns } from "./own-games.js";
import { secondsBetweenLooks } from "./polling.js";
import { holdRematch } from "./rematch.js";
import { isInvited, isMe, isShared, ownSeats, tokenFor } from "./seats.js";
import { holding, holdToken } from "./storage.js";

/** Under a second, because a hidden tab's timers are rounded up to whole ones. */
const POLL_SECONDS = 0.7;

/**
 * @typedef {object} Snapshot
 * @property {Api.Game} game The mover's view if that seat is ours.
 * @property {import("./history.js").History} history
 * @property {Api.LegalMove[]} options Our moves with their effects; empty off turn.
 * @property {Api.Game | null} rematch The last one offered, as a spectator sees it.
 * @property {string | null} inviter The registered player who has invited us, while the game waits for our answer.
 */

export class LiveGame {
  #id;
  #signal;
  #onChange;
  /** @type {Snapshot | undefined} */
  #latest;
  #loadedAt = 0;
  #facts = "";
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {Set<string | null>} Tokens that the server does not know. They stay stored, in case it does later. */
  #refused = new Set();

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

  /** Runs until the page is left. */
  async follow() {
    await this.refresh();
    addEventListener("online", () => this.refresh(), { signal: this.#signal });
    await Promise.all([this.#stream(), this.#poll()]);
  }

  async #stream() {
    const playing = new AbortController();
    const quota = new StreamQuota(AbortSignal.any([this.#signal, playing.signal]));
    try {
      for (let game = this.#latest?.game; game && game.status !== "finished"; { game } = await this.refresh()) {
        const soonest = pause(POLL_SECONDS, this.#signal);
        await Promise.all([soonest, quota.signal.aborted || this.#listen(game.last_event_id, quota.signal)]);
      }
    } finally {
      playing.abort();
    }
  }

  async #poll() {
    while (this.#latest) {
      await pause(POLL_SECONDS, this.#signal);
      if (performance.now() - this.#loadedAt >= secondsBetweenLooks(this.#latest) * 1000) await this.refresh();
    }
  }

  refresh() {
    return this.#inTurn(() => this.#load());
  }

  /**
   * Takes in the view that a request was answered with, unless the stream has been quicker.
   * @param {Api.Game} game
   */
  async accept(game) {
    await this.#inTurn(async () => this.#isNews(game.last_event_id) && this.#complete(game));
  }

  /**
   * An earlier view. On a shared screen it shows nobody's hand.
   * @param {Api.Game} game
   * @param {number} ply
   */
  viewAt(game, ply) {
    return this.#read(isShared(game) ? null : this.#token(game, game.you), ply);
  }

  /**
   * @param {number} after
   * @param {AbortSignal} quota
   */
  async #listen(after, quota) {
    try {
      for await (const { id, event } of readEvents(this.#id, after, AbortSignal.any([this.#signal, quota]))) {
        if (event.type === "move") confirmMove(this.#id, event);
        this.#inTurn(async () => this.#isNews(id) && this.#load());
      }
    } catch (error) {
      if (!(error instanceof NoAnswer) && !quota.aborted) throw error;
    }
  }

  /** @param {number} eventId */
  #isNews(eventId) {
    return eventId > (this.#latest?.game.last_event_id ?? -1);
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

  /**
   * @param {Api.Game} game
   * @param {number | null} seat
   */
  #token(game, seat) {
    const token = tokenFor(game, seat);
    return this.#refused.has(token) ? null : token;
  }

  /**
   * @param {string | null} token
   * @param {number} [ply]
   * @returns {Promise<Api.Game>}
   */
  async #read(token, ply) {
    try {
      return await getGame(this.#id, token, this.#signal, ply);
    } catch (error) {
      if (!token || !isRefusal(error, "invalid_token")) throw error;
      this.#refused.add(token);
      const game = await this.#read(null, ply);
      // A new key ends its player's seat tokens, and holds their seats itself.
      const seat = holding(this.#id).tokens.indexOf(token);
      if (isMe(game.seats[seat]?.player)) holdToken(this.#id, seat, null);
      // Leaving a waiting game ends a token too, and that is no news.
      else if (game.status === "playing") notify("The server does not accept this browser’s seat, so you are watching.");
      return game;
    }
  }

  async #load() {
    const before = this.#latest?.game;
    const token = before ? this.#token(before, before.you) : holding(this.#id).tokens.find(Boolean);
    return this.#complete(await this.#read(token ?? null));
  }

  /**
   * Adds what a view lacks, and publishes the whole.
   * @param {Api.Game} view
   */
  async #complete(view) {
    await checkClaim(this.#id, this.#signal);
    const seat = [view.to_move, view.you, ...ownSeats(view)].find((each) => this.#token(view, each)) ?? null;
    const token = this.#token(view, seat);
    // If the game has moved on meanwhile, its event will bring us back here.
    const game = seat === view.you ? view : await this.#read(token);
    const [history, options, rematch, awaiting] = await Promise.all([
      historyOf(game, this.#signal, this.#latest?.history),
      this.#optionsFor(game, token),
      getGameIfAny(game.rematch_id, this.#signal),
      game.status === "waiting" && isInvited(game) ? loadTurns(this.#signal) : null,
    ]);
    const inviter = awaiting?.invitations.find(({ id }) => id === this.#id)?.host ?? null;
    holdRematch(game);
    for (const logged of history.moves) confirmMove(this.#id, logged);
    this.#loadedAt = performance.now();
    // Most looks find nothing new, and drawing the table again would only use up a phone's battery.
    const snapshot = { game, history, options, rematch, inviter };
    const facts = JSON.stringify([snapshot, holding(this.#id)]);
    if (this.#latest && facts === this.#facts) return this.#latest;
    this.#facts = facts;
    this.#latest = snapshot;
    this.#onChange(this.#latest);
    return this.#latest;
  }

  /**
   * @param {Api.Game} game
   * @param {string | null} token
   */
  async #optionsFor(game, token) {
    if (!game.legal_moves.length) return [];
    if (game.ply === this.#latest?.game.ply && this.#latest.options.length) return this.#latest.options;
    const { ply, moves } = await listLegalMoves(this.#id, token, this.#signal);
    return ply === game.ply ? moves : [];
  }
}
