// Whose turn it is, and the means to take it.

import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { seatName } from "../ui/words.js";
import { clock } from "./clock.js";
import { hand, prompt } from "./hand.js";
import { FORFEITS, headline } from "./phrases.js";
import { needsHand } from "./picker.js";

/**
 * @param {Table.Position} position
 * @param {import("./picker.js").Picker} picker
 * @param {boolean} shared
 * @param {(() => void) | null} reveal Given while the hand must stay hidden from the others at this screen.
 */
export function turnPanel(position, picker, shared, reveal) {
  const { game } = position;
  return h("section.card.panel.turn", { class: { mine: picker.options.length } },
    h("header", {}, h("h2", {}, headline(game, shared)), clock(game)),
    game.you === null ? h("p.muted", {}, "You are watching.") : seatControls(position, game.you, picker, reveal));
}

/**
 * @param {Table.Position} position
 * @param {number} seat
 * @param {import("./picker.js").Picker} picker
 * @param {(() => void) | null} reveal
 */
function seatControls(position, seat, picker, reveal) {
  const { skin, game } = position;
  const { forfeit } = game.seats[seat];
  const name = seatName(game, seat);
  if (forfeit) return h("p.muted", {}, `${name} ${FORFEITS[forfeit]}, and a bot plays on with those tiles.`);
  if (!reveal) return [hand(position, seat, picker), prompt(skin, picker)];

  // Taking from the table needs no hand, so the screen need not be passed round for it.
  const mustLook = picker.options.some(needsHand);
  return [
    h("div.curtain", {},
      button(`Show ${name}’s tiles`, reveal, { class: { primary: mustLook }, "data-refocus": true })),
    mustLook ? h("div.prompt", {}, h("p", {}, `Pass the screen to ${name}.`)) : prompt(skin, picker),
  ];
}
