// Why a move of M did what it did, or would, in words. Every reason comes from the server.

import { count, listed, pointsChange, signed } from "../../ui/words.js";
import { tileLabel } from "./art.js";

/** @typedef {(seat: number) => string} Namer */

/** @param {Api.ScoredLine} line */
function cause({ reason, cells, matches }) {
  const likenesses = matches.map(({ tile, features }) => `${tileLabel(tile)} in ${listed(features)}`);
  return listed([
    ...(reason === "match" ? [] : [`it is ${cells.length} tiles long`]),
    ...(reason === "length" ? [] : [`the tile matches ${listed(likenesses)}`]),
  ]);
}

/** @type {(effects: Api.MEffects, ending: string) => string | false} */
const earnings = ({ kind, touched, chips_owed }, ending) =>
  kind === "place" && chips_owed > 0 && `Touching ${touched.length} tiles earns ${count(chips_owed, "chip")}${ending}`;

/** @param {Api.MEffects} effects */
function scoring({ kind, lines, must_choose }) {
  if (kind !== "place") return [];
  return [
    ...lines.map((line) => `The ${line.direction} ${must_choose ? "could score" : "scores"}, as ${cause(line)}.`),
    must_choose && "Only one of them can be chosen.",
  ];
}

/** @param {Api.MEffects} effects */
function endOfTaking({ taking_ended, untaken }) {
  return taking_ended && `That ends the taking: ${{
    all_taken: "no tile of the line is left",
    would_split: `removing ${listed(untaken, "disjunction")} would split the layout`,
    last_tile: "the last tile on the table stays",
  }[taking_ended]}.`;
}

/** @param {(string | false | null)[]} sentences */
const present = (sentences) => sentences.flatMap((sentence) => sentence || []);

/**
 * For the log.
 * @param {Api.MEffects} effects
 * @param {number} seat
 * @param {Namer} name
 */
export function consequences(effects, seat, name) {
  const { chips, chips_unpaid, kind, marked, passed_over } = effects;
  return present([
    earnings(effects, "."),
    passed_over.length > 0 && `${listed(passed_over.map(name))} had no chip to pay.`,
    ...chips.map(({ from_seat, to_seat, count: paid, owed, reason }) =>
      `${name(from_seat)} paid ${count(paid, "chip")} to ${name(to_seat)}`
      + `${reason === "exchange" ? " for the exchange" : ""}${paid < owed ? ", and had no more" : ""}.`),
    chips_unpaid > 0 && (kind === "exchange"
      ? "With no chip, the exchange was free."
      : `${count(chips_unpaid, "chip")} went unpaid, as nobody else had any left.`),
    ...scoring(effects),
    marked.length > 0 && `Its ${marked.length} tiles are up for taking, and ${name(seat)} must begin.`,
    endOfTaking(effects),
  ]);
}

/**
 * For the player who is about to make the move.
 * @param {Api.MEffects} effects
 * @param {Namer} name
 */
export function prospects(effects, name) {
  const { chips, chips_unpaid, kind, passed_over } = effects;
  const sources = [
    ...passed_over.map((seat) => `${name(seat)} has none`),
    ...chips.map(({ from_seat, count: paid }) => `${name(from_seat)} pays ${paid}`),
    ...(chips_unpaid ? [`${chips_unpaid} would go unpaid`] : []),
  ];
  return present([
    earnings(effects, `: ${listed(sources)}.`),
    kind === "exchange" && (chips.length ? `You pay ${name(chips[0].to_seat)} a chip.` : "With no chip, it is free."),
    ...scoring(effects),
    nextTake(effects),
    endOfTaking(effects),
  ]);
}

/** @param {Api.MEffects} effects */
function nextTake({ must_take }) {
  if (!must_take.length) return null;
  const points = must_take.map((take) => take.points);
  const [least, most] = [Math.min(...points), Math.max(...points)];
  const what = must_take.length === 1 ? tileLabel(must_take[0].tile) : "a tile";
  return `You must then take ${what}: ${least < most ? `${signed(least)} to ${signed(most)} points` : pointsChange(most)}.`;
}

/**
 * The tiles that made a placement score or earn chips.
 * @param {Api.MEffects} effects
 * @returns {Table.Cause[]}
 */
export function causes({ kind, touched, chips_owed, lines }) {
  if (kind !== "place") return [];
  const matches = new Map(lines.flatMap((line) => line.matches).map((match) => [match.cell, match]));
  return [
    ...(chips_owed ? touched : []).map((cell) => ({ cell, sign: /** @type {const} */ ("chip"), label: "touched" })),
    ...Array.from(matches.values(), ({ cell, features }) =>
      ({ cell, sign: /** @type {const} */ ("match"), label: `matches in ${listed(features)}` })),
  ];
}
