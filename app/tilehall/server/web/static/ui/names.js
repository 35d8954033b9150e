// Players' names. Anybody can send any name, so those at one table are made to differ where they are shown.

import { FieldFault } from "./forms.js";
import { capitalised } from "./words.js";

const LONGEST_NAME = 24;
const SEGMENTER = new Intl.Segmenter();
/** With the blank Braille pattern, which counts as a symbol. */
const INVISIBLE = /[\s\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]/gu;
const SPACING = /[\s\p{Cc}\u2800]+/gu;

/** @param {string} bot */
export const botName = (bot) => `${capitalised(bot)} bot`;

/**
 * Is equal for names that differ only in case, spacing or what cannot be seen.
 * @param {string} name
 */
const appearance = (name) => name.normalize("NFKC").replace(INVISIBLE, "").toLowerCase();

/**
 * Null if nothing of it can be seen. Direction marks go, because they would turn the words around it too.
 * @param {string} name
 */
export function tidyName(name) {
  const isBlank = !appearance(name).replace(/\p{M}/gu, "");
  return isBlank ? null : name.toWellFormed().replace(/\p{Bidi_Control}/gu, "").replace(SPACING, " ").trim();
}

/** @param {string} name */
function shortened(name) {
  if (name.length <= LONGEST_NAME) return name;
  const letters = Array.from(SEGMENTER.segment(name), ({ segment }) => segment);
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
}

/**
 * @param {Api.Seat} seat
 * @param {number} index
 */
function ownName({ name, bot, open, player, invited }, index) {
  const given = bot ? name !== bot && name : (player ?? invited ?? name);
  return shortened(tidyName(given || "") ?? (bot ? botName(bot) : open ? "Open seat" : `Player ${index + 1}`));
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
