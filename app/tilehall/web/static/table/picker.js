// A move in the making: pick a tile, aim at a cell, then play. Hovering aims, so a mouse needs one click
// on the cell. A finger needs two taps, and sees what the move does between them.

export class Picker {
  /** @type {Api.LegalMove[]} */
  options = [];
  /** @type {{tile: string, slot: number} | null} The slot is needed because a hand may hold two alike. */
  picked = null;
  /** @type {Api.LegalMove | null} */
  aimed = null;
  hovering = false;
  /** @type {Api.LegalMove | null} The move that awaits the server's answer. */
  sent = null;
  #ply = -1;
  #send;
  #redraw;

  /**
   * @param {(move: string, ply: number) => Promise<unknown>} send
   * @param {() => void} redraw
   */
  constructor(send, redraw) {
    this.#send = send;
    this.#redraw = redraw;
  }

  /**
   * The choices made so far outlive a refresh, but not the turn.
   * @param {number} ply
   * @param {Api.LegalMove[]} options
   */
  offer(ply, options) {
    if (ply !== this.#ply || !options.length) this.picked = this.aimed = this.sent = null;
    this.#ply = ply;
    this.options = options;
  }

  /** The moves that the picked tile allows, and those that need no tile from the hand. */
  get available() {
    if (this.sent) return [];
    return this.options.filter((move) => !needsHand(move) || move.tile === this.picked?.tile);
  }

  /** @param {string} cell */
  targetAt(cell) {
    return this.available.find((move) => move.cell === cell) ?? null;
  }

  /** @param {string} tile */
  canPlay(tile) {
    return !this.sent && this.options.some((move) => needsHand(move) && move.tile === tile);
  }

  /** @param {Picker["picked"]} choice */
  pick(choice) {
    this.picked = choice;
    this.aimed = null;
    this.#redraw();
  }

  /** @param {Api.LegalMove | null} move */
  aim(move, hovering = false) {
    if (this.sent || (move === this.aimed && hovering === this.hovering)) return;
    this.aimed = move;
    this.hovering = hovering;
    this.#redraw();
  }

  /**
   * @param {string} cell
   * @param {number} clicks More than one is a double click, whose first half has played a move already.
   */
  async press(cell, clicks) {
    const move = this.targetAt(cell);
    if (!move || move.move !== this.aimed?.move) this.aim(move);
    else if (!this.hovering || clicks < 2) await this.play(move);
  }

  /** @param {Api.LegalMove} move */
  async play(move) {
    if (this.sent) return;
    this.sent = move;
    this.aimed = null;
    this.#redraw();
    try {
      await this.#send(move.move, this.#ply);
    } finally {
      this.sent = null;
      this.#redraw();
    }
  }
}

/** @param {Api.LegalMove} move */
export const needsHand = (move) => move.kind !== "take" && move.kind !== "mark";
