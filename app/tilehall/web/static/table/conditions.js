import { h } from "../ui/dom.js";
import { duration } from "../ui/words.js";

/**
 * What to know of a game before sitting down.
 * @param {Api.Summary} game
 */
export const conditions = ({ seconds_per_move, preset_deal, status }) => [
  seconds_per_move !== null && h("span.tag", {}, `${duration(seconds_per_move)} a move`),
  preset_deal && status !== "finished"
    && h("span.tag", { title: "Whoever created this game can know every hand." }, "preset deal"),
];
