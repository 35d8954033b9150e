// Who sits where in a new game.

import { checkedPlayerName } from "../session/account.js";
import { signedIn } from "../session/seats.js";
import { button, nameInput, QUIET, select, withControl } from "../ui/controls.js";
import { h, REFOCUS } from "../ui/dom.js";
import { faultSlot, FieldFault } from "../ui/forms.js";
import { botName, checkedName } from "../ui/names.js";

/** @typedef {{key: number, who: "here" | "open" | "invited" | Api.BotName, name: string}} SeatChoice */

/**
 * Bots are listed weakest first, and the weakest is no opponent.
 * @param {Api.BotName[]} bots
 */
export const defaultBot = (bots) => bots[1] ?? bots[0];

/** @type {(who: SeatChoice["who"], name?: string) => SeatChoice} */
export const seatChoice = (who, name = "") => ({ key: Math.random(), who, name });

/**
 * The first seat at this screen is that of the player who is signed in.
 * @param {SeatChoice[]} seats
 * @param {SeatChoice} seat
 */
const accountAt = (seats, seat) => (seat === seats.find(({ who }) => who === "here") ? signedIn() : null);

/**
 * Throws a `FieldFault` for seats that would make no game, or players who could not be told apart.
 * @param {SeatChoice[]} seats
 * @returns {Api.SeatSetup[]}
 */
export function seatSetups(seats) {
  const me = signedIn()?.name;
  const taken = me && seats.some(({ who }) => who === "here") ? [me] : [];
  const setups = seats.map((seat, index) => {
    const { who } = seat;
    if (who === "open") return { open: true };
    if (who !== "here" && who !== "invited") return { bot: who };
    if (accountAt(seats, seat)) return { player: me };
    const path = pathOf(seat, index);
    const name = checkedName(path, who === "invited" ? checkedPlayerName(path, seat.name) : seat.name, taken);
    if (name) taken.push(name);
    return who === "invited" ? { player: name } : { name };
  });
  if (setups.every((setup) => "bot" in setup)) throw new FieldFault("seats", "At least one player must be a person.");
  return setups;
}

/** @type {(seat: SeatChoice, index: number) => string} */
const pathOf = ({ who }, index) => `seats.${index}.${who === "invited" ? "player" : "name"}`;

/**
 * @param {import("./options.js").RulesChoice} choice
 * @param {SeatChoice[]} all Edited in place. Those past the game's last seat are kept for another game.
 * @param {() => void} redraw
 */
export function seatList({ ruleset: { bots, min_seats }, mostSeats }, all, redraw) {
  const seats = all.slice(0, mostSeats);
  /** @type {[string, string][]} */
  const choices = [["here", "At this screen"], ["open", "A friend, by link"]];
  if (signedIn()) choices.push(["invited", "A player, by name"]);
  for (const bot of bots) choices.push([bot, botName(bot)]);

  /** @param {SeatChoice[]} changed */
  function setSeats(changed) {
    all.splice(0, all.length, ...changed);
    redraw();
  }

  /** @type {(seat: SeatChoice, index: number) => Ui.Node} */
  function row(seat, index) {
    const account = accountAt(seats, seat);
    /** @param {"who" | "name"} part */
    const editing = (part) => withControl(({ value }) => {
      Object.assign(seat, { [part]: value });
      redraw();
    });
    return h("div", { key: seat.key },
      h("div.seat", {},
        h("span.seat-number", { "aria-hidden": true }, index + 1),
        select(choices, { value: seat.who, "aria-label": `Player ${index + 1}`, onchange: editing("who") }),
        account ? h("b", {}, account.name) : ["here", "invited"].includes(seat.who) && nameInput({
          name: pathOf(seat, index),
          value: seat.name,
          placeholder: "Name",
          "aria-label": `Name of player ${index + 1}`,
          oninput: editing("name"),
        }),
        seats.length > min_seats && button("×", () => setSeats(seats.toSpliced(index, 1)), {
          class: { quiet: true, remove: true },
          "aria-label": `Remove player ${index + 1}`,
        })),
      faultSlot(`seats.${index}`));
  }

  return h("fieldset.seats", {},
    h("legend", REFOCUS, "Players, in order of play"),
    seats.map(row),
    faultSlot("seats"),
    seats.length < mostSeats
      && button("+ Add a player", () => setSeats([...seats, seatChoice(defaultBot(bots))]), QUIET));
}
