// How M looks and reads.

import { h } from "../../ui/dom.js";
import { count, signed } from "../../ui/words.js";
import { picture, tilePicture, tileRow } from "../pieces.js";
import { chipArt, tileArt, tileLabel } from "./art.js";
import { layout } from "./layout.js";
import { causes, consequences, prospects } from "./reasons.js";
import { scoringNote, variants } from "./rules.js";

/**
 * It has a caption because patterns are hard to make out on small tiles.
 * @type {(pictures: Ui.Content, caption: string, amount: string, minus?: boolean) => Ui.Node}
 */
const total = (pictures, caption, amount, minus = false) => h("span.total", { class: { minus } },
  h("span.stack", {}, pictures),
  h("span.amount", {}, h("b", {}, amount), h("small", {}, caption)));

/** @type {(pictures: Ui.Content, colour: string, points: number) => Ui.Node} */
const colourTotal = (pictures, colour, points) => total(pictures, colour, signed(points), points < 0);

/** @type {Table.Skin<Api.MGame, Api.MEffects, Api.MRules>} */
export const m = {
  title: "M",
  tagline: "Match tiles, collect two colours, and hand your rivals the rest.",
  goal: "Most points win",
  showcase: ["blue-40-circle", "blue-20-cross", "yellow-20-triangle", "brown-10-square"],
  isGain: (points) => points > 0,
  variants,
  scoringNote,
  tileArt,
  tileLabel,
  layout,
  consequences,
  prospects,

  fullName: (_game, _seat, tile) => tile,

  outcome: (_game, _seat, effects) => ({
    played: effects.taken ? null : effects.tile,
    removed: effects.taken,
    lines: effects.lines,
    payments: effects.chips,
    causes: causes(effects),
    nextTakes: effects.must_take.map(({ points }) => points),
  }),

  emblem: (_game, seat) => h("span.seat-number", { "aria-hidden": true }, seat + 1),

  chips: (game, seat) => game.state.seats[seat].chips,

  belongings(game, seat, payments) {
    const { chips, taken, known_hand } = game.state.seats[seat];
    /** @type {Map<string, number>} */
    const totals = new Map(game.score.seats[seat].breakdown.colours.map(({ colour, points }) => [colour, points]));
    const stacks = Map.groupBy(taken, (tile) => tile.split("-")[0]);
    return [
      total(picture(chipArt()), chips === 1 ? "chip" : "chips", String(chips)),
      payments,
      [...new Set([...totals.keys(), ...stacks.keys()])].map((colour) =>
        colourTotal(stacks.get(colour)?.map((tile) => tilePicture(m, tile)), colour, totals.get(colour) ?? 0)),
      tileRow(m, "Known to hold", known_hand),
    ];
  },

  supplies: ({ state }) => [
    h("span", {}, `${count(state.pile_size, "tile")} to draw`),
    state.exchanges_in_a_row > 0 && h("span", {}, `${count(state.exchanges_in_a_row, "exchange")} in a row`),
    tileRow(m, "Under the pile", state.pile_bottom),
    tileRow(m, "Discarded", state.discarded),
  ],

  explainPoints(game, seat) {
    const { colours, chip_points } = game.score.seats[seat].breakdown;
    return [
      colours.map(({ colour, points }) => colourTotal(picture(tileArt(colour)), colour, points)),
      total(picture(chipArt()), "chips", signed(chip_points)),
    ];
  },
};
