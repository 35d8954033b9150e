// How Blockers looks and reads.

import { h } from "../../ui/dom.js";
import { count } from "../../ui/words.js";
import { picture, tileRow } from "../pieces.js";
import { tileArt, tileLabel } from "./art.js";
import { layout } from "./layout.js";
import { scoringNote, variants } from "./rules.js";

/** @type {(game: Api.BlockersGame, seat: number) => Api.BlockersGame["state"]["colours"]} */
const coloursOf = (game, seat) => game.state.colours.filter((supply) => supply.seat === seat);

/** @type {Table.Skin<Api.BlockersGame, Api.BlockersEffects, Api.BlockersRules>} */
export const blockers = {
  title: "Blockers",
  tagline: "Keep your tiles together, and get in everyone else’s way.",
  goal: "Fewest points win",
  showcase: ["red-A", "green-star", "blue-7", "yellow-moon"],
  isGain: (points) => points < 0,
  variants,
  scoringNote,
  tileArt,
  tileLabel,
  layout,
  consequences: () => [],
  prospects: () => [],

  fullName: (game, seat, tile) => (tile.includes("-") ? tile : `${coloursOf(game, seat)[0].colour}-${tile}`),

  outcome: (game, seat, { tile, captured }) => ({
    played: blockers.fullName(game, seat, tile),
    removed: captured,
    lines: [],
    payments: [],
    causes: [],
    nextTakes: [],
  }),

  emblem: (game, seat) => coloursOf(game, seat).map(({ colour }) => picture(tileArt(colour), colour)),

  chips: () => null,

  belongings(game, seat) {
    const colours = coloursOf(game, seat);
    const piles = colours.map(({ pile_size }) => pile_size).join(" + ");
    const discarded = colours.flatMap(({ colour, discarded }) => discarded.map((face) => `${colour}-${face}`));
    return [
      h("span", {}, count(game.score.seats[seat].breakdown.groups, "group")),
      h("span", {}, `${piles} to draw`),
      tileRow(blockers, "Captured", game.state.captured[seat]),
      tileRow(blockers, "Discarded", discarded),
    ];
  },

  supplies: () => null,

  explainPoints(game, seat) {
    const { groups, capture_points, captures } = game.score.seats[seat].breakdown;
    const penalty = capture_points ? ` + ${capture_points} captured from one opponent` : "";
    return [
      h("span", {}, count(groups, "group"), penalty),
      captures > capture_points && h("span", {}, `${count(captures, "capture")} in all`),
    ];
  },
};
