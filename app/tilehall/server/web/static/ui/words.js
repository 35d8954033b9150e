// Numbers and times as they are written for people.

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {(number: number, noun: string) => string} */
export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** @param {number} number */
export const figure = (number) => String(number).replace("-", "−");

/** @param {number} number */
export const signed = (number) => (number > 0 ? `+${number}` : figure(number));

/** @param {number} points */
export const pointsChange = (points) =>
  (points ? `${signed(points)} ${Math.abs(points) === 1 ? "point" : "points"}` : "no change in points");

/** @type {(items: string[], type?: Intl.ListFormatType) => string} */
export const listed = (items, type) => new Intl.ListFormat("en-GB", { type }).format(items);

/** @type {[name: string, seconds: number][]} */
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60]];

/**
 * In the largest unit that gives it exactly: 36 hours, 90 seconds.
 * @param {number} seconds
 */
export function duration(seconds) {
  const [unit, size] = UNITS.find(([, size]) => seconds % size === 0) ?? ["second", 1];
  return count(seconds / size, unit);
}

/** @param {number} share From 0 to 1. */
export const percent = (share) => `${Math.round(share * 100)}%`;

/** @param {number} rank */
export function ordinal(rank) {
  const endings = { one: "st", two: "nd", few: "rd" };
  return `${rank}${Object(endings)[new Intl.PluralRules("en", { type: "ordinal" }).select(rank)] ?? "th"}`;
}

/**
 * The time of day if it is today's, and the date too if not.
 * @param {string} timestamp
 */
export function when(timestamp) {
  const time = new Date(timestamp);
  const isToday = time.toDateString() === new Date().toDateString();
  return time.toLocaleString(undefined, { dateStyle: isToday ? undefined : "medium", timeStyle: "short" });
}
