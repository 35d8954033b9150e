// A move in the making: pick a tile, aim at a cell, then play. Hovering aims, so a mouse needs one click
// on the cell. A finger needs two taps, and sees what the move does between them.

/**
 * @typedef {object} Referee
 * @property {(move: string, ply: number) => Promise<boolean>} play Whether the move was accepted.
 * @property {(tile: string | null, cell: string | null) => Promise<string>} whyNot
 */

export class Picker {
  /** @type {Api.LegalMove[]} */
  options = [];
  /** @type {{tile: string, slot: number} | null} The slot is needed because a hand may hold two alike. */
  picked = null;
  /** @type {Api.LegalMove | null} */
  aimed = null;
  hovering = false;
  /** @type {Api.LegalMove | null} The move that has been sent, until the next position is shown. */
  sent = null;
  /** @type {{move: Api.LegalMove, winChance: number} | null} */
  hint = null;
  /** Why the last thing tried cannot be done. */
  objection = "";
  #tries = 0;
  #ply = -1;
  #referee;
  #redraw;

  /**
   * @param {Referee} referee
   * @param {() => void} redraw
   */
  constructor(referee, redraw) {
    this.#referee = referee;
    this.#redraw = redraw;
  }

  /**
   * The choices made so far outlive a refresh, but not the turn.
   * @param {number} ply
   * @param {Api.LegalMove[]} options
   * @param {Api.PlayMove} [unanswered] A move that was sent before this page was opened.
   */
  offer(ply, options, unanswered) {
    if (ply !== this.#ply || !options.length) this.picked = this.aimed = this.sent = this.hint = null;
    if (ply !== this.#ply) this.#dropObjection();
    this.#ply = ply;
    this.options = options;
    if (unanswered?.ply === ply) this.sent = options.find(({ move }) => move === unanswered.move) ?? null;
  }

  /** The moves that the picked tile allows, and those that need no tile from the hand. */
  get available() {
    if (this.sent) return [];
    return this.options.filter((move) => !needsHand(move) || move.tile === this.picked?.tile);
  }

  /** The hint's move, unless another tile has been picked since. */
  get hinted() {
    return this.available.find(({ move }) => move === this.hint?.move.move) ?? null;
  }

  /** @param {string} cell */
  targetAt(cell) {
    return this.available.find((move) => move.cell === cell) ?? null;
  }

  /** @param {string} tile */
  canPlay(tile) {
    return !this.sent && this.options.some((move) => needsHand(move) && move.tile === tile);
  }

  /**
   * A tile that fits nowhere can be picked too, to try it on the board.
   * @param {Picker["picked"]} choice
   */
  async pick(choice) {
    if (this.sent) return;
    this.picked = this.options.some(needsHand) ? choice : null;
    this.aimed = null;
    this.#dropObjection();
    this.#redraw();
    if (choice && !this.canPlay(choice.tile)) await this.#object(choice.tile, null);
  }

  /** Forgets all that could give the hand away. */
  conceal() {
    this.hint = null;
    this.pick(null);
  }

  /**
   * @param {Api.Hint} hint
   * @param {string[]} hand
   */
  suggest({ ply, moves: [best] }, hand) {
    const move = this.options.find((option) => option.move === best?.move);
    if (ply !== this.#ply || !move || this.sent) return;
    this.hint = { move, winChance: best.win_chance };
    this.picked = move.tile && needsHand(move) ? { tile: move.tile, slot: hand.indexOf(move.tile) } : null;
    this.aimed = null;
    this.aim(move);
  }

  /** @param {Api.LegalMove | null} move */
  aim(move, hovering = false) {
    if (this.sent || (move === this.aimed && hovering === this.hovering)) return;
    if (move) this.#dropObjection();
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
    if (!move && !this.sent && clicks < 2) await this.#object(this.picked?.tile ?? null, cell);
  }

  /** @param {Api.LegalMove} move */
  async play(move) {
    if (this.sent) return;
    this.sent = move;
    this.aimed = this.hint = null;
    this.#dropObjection();
    this.#redraw();
    if (await this.#referee.play(move.move, this.#ply)) return;
    if (this.sent === move) this.sent = null;
    this.#redraw();
  }

  /**
   * @param {string | null} tile
   * @param {string | null} cell
   */
  async #object(tile, cell) {
    const thisTry = ++this.#tries;
    const objection = await this.#referee.whyNot(tile, cell);
    if (thisTry !== this.#tries) return;
    this.objection = objection;
    this.#redraw();
  }

  /** One that is still on its way is dropped too. */
  #dropObjection() {
    this.objection = "";
    this.#tries++;
  }
}

/** @param {Api.LegalMove} move */
export const needsHand = (move) => move.kind !== "take" && move.kind !== "mark";
