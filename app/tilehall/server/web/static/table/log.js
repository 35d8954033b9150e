// The story so far, newest first. The latest moves carry the numbers that they have on the board.

import { picture } from "../games/pieces.js";
import { h } from "../ui/dom.js";

const FEWEST_SHOWN = 3;

/** @type {WeakMap<Table.Position, Ui.Content>} */
const logs = new WeakMap();

/**
 * A log is long and changes only with the position, so `render` gets the same one to skip on every hover.
 * @param {Table.Position} position
 */
export function log(position) {
  if (!logs.has(position)) logs.set(position, describe(position));
  return logs.get(position);
}

export const showNewestEntry = () => document.querySelector(".log")?.scrollTo(0, 0);

/** @param {Table.Position} position */
function describe({ skin, story, moves, recent }) {
  // A phone shows all from the viewer's own last move on, and the rest on request.
  const firstFresh = moves.at(-Math.max(recent.length + 1, FEWEST_SHOWN));
  const older = firstFresh ? story.findIndex(({ move }) => move === firstFresh) : 0;
  const lines = story.map(({ move, who, text, notes }, index) => {
    const order = move ? recent.indexOf(move) + 1 : 0;
    const tile = move?.played ?? move?.removed;
    return h("li", { key: index, class: { move, older: index < older, recent: order || index === story.length - 1 } },
      move && picture(tile && skin.tileArt(tile)),
      h("span", {}, who && [h("bdi", {}, who), " "], `${text}.`, notes.map((note) => [" ", h("em", {}, note)])),
      order > 0 && h("span.order-number", { "aria-hidden": true }, order));
  });
  return h("section.card.log", { "aria-label": "What has happened, newest first", tabindex: 0 },
    lines.length ? h("ol", { reversed: true }, lines.reverse()) : h("p", {}, "No move has been made yet."),
    older > 0 && h("label.show-older", {}, h("input", { type: "checkbox" }), "Show earlier moves"));
}
