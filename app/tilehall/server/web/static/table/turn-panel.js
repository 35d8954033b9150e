// Whose turn it is, and the means to take it.

import { button, PRIMARY, QUIET } from "../ui/controls.js";
import { h, REFOCUS } from "../ui/dom.js";
import { seatName } from "../ui/names.js";
import { hand, prompt } from "./hand.js";
import { FORFEITS } from "./phrases.js";
import { needsHand } from "./picker.js";

/**
 * @typedef {object} Controls Each action is given only while it can be taken.
 * @property {import("./picker.js").Picker} picker
 * @property {(() => unknown) | false} skip
 * @property {(() => unknown) | false} hint
 * @property {(() => unknown) | false} showHand While it is hidden from the others at this screen.
 * @property {(() => unknown) | false} hideHand
 */

/**
 * @param {Table.Position} position
 * @param {string} title
 * @param {Ui.Content} clock
 * @param {boolean} isSeated
 * @param {Controls} controls
 */
export function turnPanel(position, title, clock, isSeated, controls) {
  const { picker, skip, hint, hideHand } = controls;
  return h("section.card.panel.turn", { class: { mine: picker.options.length } },
    h("header", {},
      h("h2", REFOCUS, title),
      skip && button("Skip", skip, QUIET),
      hideHand && button("Hide", hideHand, { ...QUIET, "aria-label": "Hide tiles" }),
      hint && button("Hint", hint, QUIET),
      clock),
    isSeated ? seatControls(position, controls) : h("p.muted", {}, "You are watching."));
}

/**
 * @param {Table.Position} position
 * @param {Controls} controls
 */
function seatControls(position, { picker, showHand }) {
  const { game } = position;
  const seat = game.you;
  if (seat === null) return [h("div.curtain"), h("div.prompt")];
  const { forfeit } = game.seats[seat];
  const name = seatName(game, seat);
  if (forfeit) return h("p.muted", {}, `${name} ${FORFEITS[forfeit]}, and a stand-in plays on with those tiles.`);
  if (!showHand) return [hand(position, seat, picker), prompt(position, picker)];

  // Taking from the table needs no hand, so the screen need not be passed round for it.
  const mustLook = picker.options.some(needsHand);
  return [
    h("div.curtain", {}, button(`Show ${name}’s tiles`, showHand, mustLook ? PRIMARY : {})),
    mustLook ? h("div.prompt", {}, h("p", {}, `Pass the screen to ${name}.`)) : prompt(position, picker),
  ];
}
