// M in a minute's reading.

import { h } from "../../ui/dom.js";

/** @type {Table.Variant[]} */
export const variants = [
  {
    option: "trigger",
    value: "both",
    name: "Strict lines",
    description: "A line scores only with five tiles and a match in two ways, not with either.",
  },
  {
    option: "take_order",
    value: "left",
    name: "Taking in turn",
    description: "Tiles are taken in the order of play, not against it.",
  },
  {
    option: "passing",
    value: "exchange",
    name: "Exchanges",
    description: "You may pay a chip to exchange a tile instead of placing one.",
  },
];

export const scoringNote = () =>
  "Your two highest colours count plus, all others minus, and each chip is worth 10. Most points win.";

/** @param {Api.MRules} options */
export const rules = (options) => h("dl.rules", {},
  h("dt", {}, "Aim"),
  h("dd", {}, "Collect tiles of two colours, and leave the rest to the others."),
  h("dt", {}, "Your turn"),
  h("dd", {}, "Place a tile beside the layout, which must fit in 6 by 6. It has to match every tile it touches in colour, value or shape."),
  h("dt", {}, "Chips"),
  h("dd", {}, "For each tile it touches beyond the first, you take a chip from the player before you. What that player lacks comes from the one before them, and so on. What nobody has goes unpaid."),
  h("dt", {}, "Scoring a line"),
  h("dd", {}, options.trigger === "both"
    ? "Its row or column scores if it is five or more tiles long and your tile matches any neighbour in two ways."
    : "Its row or column scores if it is five or more tiles long, or if your tile matches a neighbour in it in two ways.",
  " If both score, you choose one."),
  h("dt", {}, "Taking"),
  h("dd", {}, `Starting with you and going ${options.take_order === "left" ? "in" : "against"} the order of play, everyone must take a tile from that line, round and round, for as long as one can go without splitting the layout. The last tile on the table stays.`),
  h("dt", {}, "Passing"),
  h("dd", {}, options.passing === "exchange"
    ? "While the pile lasts you may pay a chip to exchange a tile instead of placing one. With no chip you may exchange only if nothing fits, and for free. Two full rounds of exchanges end the game. If you can do neither, you discard."
    : "Only if nothing fits do you discard a tile."),
  h("dt", {}, "The end"),
  h("dd", {}, `The game is over when every tile has been played. ${scoringNote()}`));
