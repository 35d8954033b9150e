// Blockers in a minute's reading.

import { h } from "../../ui/dom.js";

/** @type {Table.Variant[]} */
export const variants = [
  {
    option: "scoring",
    value: "uptown",
    name: "Uptown scoring",
    description: "Only groups give points. Captures only break ties.",
  },
  {
    option: "two_colours",
    value: true,
    name: "Two colours",
    description: "For two players, who have a hand in each of two colours.",
    seats: 2,
  },
];

/** @param {Api.BlockersRules} options */
export function scoringNote(options) {
  const captures = options.scoring === "uptown"
    ? ""
    : ", and so is each tile captured from the opponent you captured most from";
  return `Each of your groups is a point${captures}. Fewest points win, and a tie goes to the fewest captures.`;
}

/** @param {Api.BlockersRules} options */
export const rules = (options) => h("dl.rules", {},
  h("dt", {}, "Aim"),
  h("dd", {}, "Keep your tiles together. Tiles of one colour that touch along an edge form a group, and a lone tile is a group too."),
  h("dt", {}, "Your turn"),
  h("dd", {}, "Place one tile and draw another. A letter goes in its row, a number in its column and a symbol in its block. The crown is the joker, and goes anywhere."),
  h("dt", {}, "Capturing"),
  h("dd", {}, "You may place on an opponent’s tile and keep it, unless that would split its group. You cannot pass: only if nothing fits do you discard a tile."),
  options.two_colours && [
    h("dt", {}, "Two colours"),
    h("dd", {}, "You have a hand in each of two colours, and play one tile of either. Their groups are counted apart and added. A colour that is down to four tiles is closed."),
  ],
  h("dt", {}, "The end"),
  h("dd", {}, `The game is over when each colour has played 24 of its 28 tiles. ${scoringNote(options)}`));
