// Players' names, by the patterns and words that the server's pictures use too (see pictures/names.py).

import { byId } from "./dom.js";
import { FieldFault } from "./forms.js";
import { capitalised } from "./words.js";

const NAMING = JSON.parse(byId("naming").textContent ?? "");
const [DROPPED, SPACING, INVISIBLE, VISIBLE, LETTER] =
  ["dropped", "spacing", "invisible", "visible", "letter"].map((name) => new RegExp(NAMING[name], "gu"));

/** @type {(bot: string) => string} */
export const botName = (bot) => NAMING.bot.replace("{}", capitalised(bot));

/**
 * Is equal for names that differ only in case, spacing or what cannot be seen.
 * @param {string} name
 */
const appearance = (name) => name.normalize("NFKC").replace(INVISIBLE, "").toLowerCase();

/**
 * Null if nothing of it can be seen.
 * @param {string} name
 */
export function tidyName(name) {
  const tidy = name.replace(DROPPED, "").replace(SPACING, " ").trim();
  return tidy.match(VISIBLE) ? tidy : null;
}

/** @param {string} name */
function shortened(name) {
  const letters = name.match(LETTER) ?? [];
  return letters.length > NAMING.longest ? `${letters.slice(0, NAMING.longest - 1).join("")}…` : name;
}

/** @type {(seat: Api.Seat, index: number) => string} */
function ownName({ name, bot, open, player, invited }, index) {
  const given = player ?? invited ?? name ?? "";
  const shown = given !== bot && tidyName(given);
  if (shown) return shortened(shown);
  return bot ? botName(bot) : open ? NAMING.open : NAMING.unnamed.replace("{}", index + 1);
}

/** @type {WeakMap<Api.Seat[], string[]>} */
const namesOfSeats = new WeakMap();

/** @type {(names: string[], name: string) => boolean} */
const isRepeated = (names, name) => names.filter((each) => appearance(each) === appearance(name)).length > 1;

/**
 * Seats that would have the same name are told apart by their number.
 * @param {{seats: Api.Seat[]}} game
 * @param {number} seat
 */
export function seatName({ seats }, seat) {
  let names = namesOfSeats.get(seats);
  if (!names) {
    const own = seats.map(ownName);
    const numbered = own.map((name, index) => (isRepeated(own, name) ? `${name} ${index + 1}` : name));
    // Somebody may be called “Ada 2” already.
    const stillClash = numbered.some((name) => isRepeated(numbered, name));
    names = stillClash ? own.map((name, index) => `${name} ${index + 1}`) : numbered;
    namesOfSeats.set(seats, names);
  }
  return names[seat];
}

/**
 * A name as it was typed, made tidy. Null if it was left empty.
 * @param {string} path The field that it was typed in.
 * @param {string} typed
 * @param {string[]} taken The other players' names.
 */
export function checkedName(path, typed, taken) {
  const name = tidyName(typed);
  if (!name && typed.trim()) throw new FieldFault(path, "Nothing of this name can be seen.");
  if (name && isRepeated([name, ...taken], name)) throw new FieldFault(path, "Another player has this name.");
  return name;
}
