// The ladder has a pool for each game and number of players.

import { skins } from "../games/skins.js";
import { h } from "../ui/dom.js";
import { figure } from "../ui/words.js";

/** @param {import("../api/players.js").Pool} pool */
export const poolName = ({ game, seats }) => `${skins[game].title} for ${seats}`;

/** @param {Api.Ruleset} ruleset */
export const seatCounts = ({ min_seats, max_seats }, most = max_seats) =>
  Array.from({ length: most - min_seats + 1 }, (_, index) => min_seats + index);

/**
 * The pool that an address names, or the nearest to it.
 * @param {Api.Ruleset[]} rulesets
 * @param {string | undefined} game
 * @param {number} seats
 */
export function poolOf(rulesets, game, seats) {
  const ruleset = rulesets.find((each) => each.game === game) ?? rulesets[0];
  return { game: ruleset.game, seats: seatCounts(ruleset).includes(seats) ? seats : ruleset.min_seats };
}

/** @param {number} rating */
export const rounded = (rating) => figure(Math.round(rating));

/** @param {{rating: number, deviation: number}} rated */
export const ratingText = ({ rating, deviation }) =>
  [rounded(rating), deviation > 0 && h("span.deviation", {}, ` ± ${Math.round(deviation)}`)];

/**
 * How a rated game moved a seat's rating. Null for a built-in bot, whose rating is fixed.
 * @param {Api.Seat} seat
 */
export function ratingChange({ rating, bot }) {
  if (!rating || bot) return null;
  return `${rounded(rating.before)} → ${rating.after === null ? "not counted yet" : rounded(rating.after)}`;
}

export const RATING_NOTE = "A rating is an estimate, and ± says how far off it may well be. More games make it surer.";
