// Numbers and names as they are written for people.

const LONGEST_NAME = 24;
const SEGMENTER = new Intl.Segmenter();

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {(number: number, noun: string) => string} */
export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** @param {number} number */
export const figure = (number) => String(number).replace("-", "−");

/** @param {number} number */
export const signed = (number) => (number > 0 ? `+${number}` : figure(number));

/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);

/** @param {string} bot */
export const botName = (bot) => `${capitalised(bot)} bot`;

/** @param {number} seconds */
export function duration(seconds) {
  if (seconds >= 86400) return count(Math.round(seconds / 86400), "day");
  if (seconds >= 3600) return count(Math.round(seconds / 3600), "hour");
  return seconds % 60 ? count(seconds, "second") : count(seconds / 60, "minute");
}

/** @param {string} name */
function shortened(name) {
  if (name.length <= LONGEST_NAME) return name;
  const letters = Array.from(SEGMENTER.segment(name), ({ segment }) => segment);
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
}

/**
 * Seats that would have the same name are told apart by their number.
 * @param {{seats: Api.SeatSetup[]}} game
 * @param {number} seat
 */
export function seatName({ seats }, seat) {
  const names = seats.map(({ name, bot, open }, index) =>
    shortened(name?.trim() ?? "") || (bot ? botName(bot) : open ? "Open seat" : `Player ${index + 1}`));
  const isShared = names.filter((name) => name === names[seat]).length > 1;
  return isShared ? `${names[seat]} ${seat + 1}` : names[seat];
}
