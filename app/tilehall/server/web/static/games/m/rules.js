// The options of M as the page names them, and a note for its results.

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
