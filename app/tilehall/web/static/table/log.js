// The moves so far, newest first. The latest carry the numbers that they have on the board.

import { picture } from "../games/pieces.js";
import { h } from "../ui/dom.js";
import { seatName } from "../ui/words.js";
import { deed } from "./phrases.js";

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

/** @param {Table.Position} position */
function describe({ skin, game, entries, recent }) {
  const lines = entries.map((entry) => {
    const order = recent.indexOf(entry) + 1;
    const tile = entry.played ?? entry.removed;
    return h("li", { key: entry.ply, class: { recent: order } },
      picture(tile && skin.tileArt(tile)),
      h("span", {}, h("bdi", {}, seatName(game, entry.seat)), ` ${deed(skin, entry)}`),
      order > 0 && h("span.order-number", { "aria-hidden": true }, order));
  });
  return lines.length > 0 && h("section.card.log", { "aria-label": "Moves, newest first", tabindex: 0 },
    h("ol", { reversed: true }, lines.reverse()));
}
