// Who sits where in a new game.

import { nameInput, select, withControl } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { botName } from "../ui/words.js";

/** @typedef {{who: string, name: string}} SeatChoice `who` is "here", "open" or a bot's name. */

/**
 * Bots are listed weakest first, and the weakest is no opponent.
 * @param {string[]} bots
 */
export const defaultBot = (bots) => bots[1] ?? bots[0];

/**
 * @param {SeatChoice} choice
 * @returns {Api.SeatSetup}
 */
export function newSeat({ who, name }) {
  if (who === "here") return { name: name.trim() || null };
  return who === "open" ? { open: true } : { bot: who };
}

/**
 * @param {Api.Ruleset} ruleset
 * @param {SeatChoice[]} seats Edited in place.
 * @param {() => void} redraw
 */
export function seatList({ bots, min_seats, max_seats }, seats, redraw) {
  /** @type {[string, string][]} */
  const choices = [["here", "At this screen"], ["open", "A friend, by link"]];
  for (const bot of bots) choices.push([bot, botName(bot)]);
  /** @param {(control: HTMLInputElement) => unknown} edit */
  const editing = (edit) => withControl((control) => {
    edit(control);
    redraw();
  });

  return h("fieldset.seats", {},
    h("legend", {}, "Players, in order of play"),
    seats.map((seat, index) => h("div.seat", {},
      h("span.seat-number", { "aria-hidden": true }, index + 1),
      select(choices, {
        value: seat.who,
        "aria-label": `Player ${index + 1}`,
        "data-refocus": true,
        onchange: editing(({ value }) => (seat.who = value)),
      }),
      seat.who === "here" && nameInput({
        value: seat.name,
        placeholder: "Name",
        "aria-label": `Name of player ${index + 1}`,
        oninput: editing(({ value }) => (seat.name = value)),
      }),
      seats.length > min_seats && h("button.button.quiet.remove", {
        type: "button",
        "aria-label": `Remove player ${index + 1}`,
        onclick: editing(() => seats.splice(index, 1)),
      }, "×"))),
    seats.length < max_seats && h("button.button.quiet", {
      type: "button",
      onclick: editing(() => seats.push({ who: defaultBot(bots), name: "" })),
    }, "+ Add a player"));
}
