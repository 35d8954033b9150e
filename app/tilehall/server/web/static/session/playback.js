// Shows moves that arrive together one after the other, each in the position that it really led to.

import { pause } from "../api/pause.js";
import { serverNow } from "../api/server-time.js";
import { moversBank, secondsLeft } from "../table/clock.js";
import { tokenFor } from "./seats.js";

const STEP_SECONDS = 0.9;
/** However many moves are waiting, the last is shown this soon after it arrived. */
const LONGEST_SECONDS = 12;
/** The most of a player's own clock that watching may use. */
const SHARE_OF_CLOCK = 0.2;
/** A game as young as this is shown from its start, for the sake of the bots that moved first. */
const JUST_CREATED_MS = 5000;

/** @typedef {import("./live-game.js").Snapshot} Snapshot */

export class Playback {
  /** @type {Snapshot | undefined} */
  #latest;
  /** @type {Snapshot | undefined} */
  #shown;
  #shownAt = 0;
  #arrivedAt = 0;
  #running = false;
  #viewAt;
  #onShow;
  #signal;

  /**
   * @param {(game: Api.Game, ply: number) => Promise<Api.Game>} viewAt
   * @param {(shown: Snapshot, latest: Snapshot) => void} onShow
   * @param {AbortSignal} signal
   */
  constructor(viewAt, onShow, signal) {
    this.#viewAt = viewAt;
    this.#onShow = onShow;
    this.#signal = signal;
  }

  /** @param {Snapshot} latest */
  async add(latest) {
    if (latest.game.ply !== this.#latest?.game.ply) this.#arrivedAt = performance.now();
    this.#latest = latest;
    if (this.#running) return;
    this.#running = true;
    try {
      while (this.#shown !== this.#latest) await this.#step(this.#latest);
    } finally {
      this.#running = false;
    }
  }

  skip() {
    if (this.#latest && this.#shown !== this.#latest) this.#show(this.#latest, this.#latest);
  }

  /** @param {Snapshot} latest */
  async #step(latest) {
    const before = this.#shown;
    const ply = before ? before.game.ply + 1 : firstPly(latest);
    const spare = Math.min(LONGEST_SECONDS - secondsSince(this.#arrivedAt), spareOfClock(latest));
    const seconds = Math.min(STEP_SECONDS, spare / (latest.game.ply - ply + 1));
    if (ply > latest.game.ply || seconds <= 0 || document.hidden) return this.skip();

    const move = latest.history.moves[ply - 1];
    const isOwnMove = move?.by === "player" && tokenFor(latest.game, move.seat);
    const left = isOwnMove ? 0 : seconds - secondsSince(this.#shownAt);
    const [game] = await Promise.all([
      ply < latest.game.ply ? this.#viewAt(latest.game, ply) : null,
      before && left > 0 && pause(left, this.#signal),
    ]);
    if (this.#shown !== before) return;
    const newest = this.#latest ?? latest;
    if (game) this.#show({ ...latest, game, options: [] }, newest);
    else this.#show(newest.game.ply === ply ? newest : latest, newest);
  }

  /**
   * @param {Snapshot} snapshot
   * @param {Snapshot} latest
   */
  #show(snapshot, latest) {
    if (snapshot.game.ply !== this.#shown?.game.ply) this.#shownAt = performance.now();
    this.#shown = snapshot;
    this.#onShow(snapshot, latest);
  }
}

/** @param {Snapshot} snapshot */
function firstPly({ game, history }) {
  const isNew = serverNow() - Date.parse(game.created_at) < JUST_CREATED_MS;
  return isNew && history.moves.every(({ by }) => by !== "player") ? game.imported_plies : game.ply;
}

/**
 * The seconds that watching may still take from our own clock. It never takes any from the bank.
 * @param {Snapshot} latest
 */
function spareOfClock({ game, options }) {
  const left = secondsLeft(game);
  if (!options.length || left === null) return Infinity;
  return left - moversBank(game) - (game.seconds_per_move ?? 0) * (1 - SHARE_OF_CLOCK);
}

/** @param {number} moment */
const secondsSince = (moment) => (performance.now() - moment) / 1000;
