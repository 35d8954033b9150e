// Whose turn it is, and the means to take it.
// Only the words at its end vary in height, so nothing that the player may touch next is ever moved or covered.

import { button, PRIMARY, QUIET } from "../ui/controls.js";
import { h, REFOCUS } from "../ui/dom.js";
import { seatName } from "../ui/names.js";
import { hand } from "./hand.js";
import { FORFEITS } from "./phrases.js";
import { needsHand } from "./picker.js";
import { movePrompt, prompt } from "./prompt.js";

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
  return h("section.card.panel.turn", { class: { mine: controls.picker.options.length } },
    h("header", {}, h("h2", REFOCUS, title), clock),
    isSeated ? seatControls(position, controls) : idle("You are watching.", controls));
}

/** @param {Controls} controls */
const tools = ({ skip, hint, hideHand }) => [
  hideHand && button("Hide", hideHand, { ...QUIET, "aria-label": "Hide tiles" }),
  skip && button("Skip", skip, QUIET),
  hint && button("Hint", hint, QUIET),
];

/** @type {(text: string, controls: Controls) => Ui.Node} */
const idle = (text, controls) => h("div.idle", {}, h("p.muted", {}, text), tools(controls));

/**
 * @param {Table.Position} position
 * @param {Controls} controls
 */
function seatControls(position, controls) {
  const { picker, showHand } = controls;
  const { game } = position;
  const seat = game.you;
  if (seat === null) return [h("div.curtain"), prompt(tools(controls), null)];
  const { forfeit } = game.seats[seat];
  const name = seatName(game, seat);
  if (forfeit) return idle(`${name} ${FORFEITS[forfeit]}, and a stand-in plays on with those tiles.`, controls);

  // Taking from the table needs no hand, so the screen need not be passed round for it.
  const mustPass = showHand && picker.options.some(needsHand);
  return [
    showHand
      ? h("div.curtain", {}, button(`Show ${name}’s tiles`, showHand, mustPass ? PRIMARY : {}))
      : hand(position, seat, picker),
    mustPass ? prompt([], `Pass the screen to ${name}.`) : movePrompt(position, picker, tools(controls)),
  ];
}
