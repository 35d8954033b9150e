// The options of Blockers as the page names them, and a note for its results.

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
