// What both games use to show tiles off the board.

import { h } from "../ui/dom.js";

/**
 * A picture one cell large. Without a label it is decoration.
 * @param {Ui.Content} art
 * @param {string} [label]
 */
export function picture(art, label) {
  const meaning = label ? { role: "img", "aria-label": label } : { "aria-hidden": true };
  return h("svg.picture", { viewBox: "-50 -50 100 100", ...meaning }, art);
}

/** @typedef {Pick<Table.Skin, "tileArt" | "tileLabel">} Painter */

/** @type {(painter: Painter, tile: string) => Ui.Node} */
export const tilePicture = (painter, tile) => picture(painter.tileArt(tile), painter.tileLabel(tile));

/**
 * A captioned row of tiles, or nothing if there are none.
 * @param {Painter} painter
 * @param {string} caption
 * @param {string[]} tiles
 */
export function tileRow(painter, caption, tiles) {
  return tiles.length > 0 && h("div.tile-row", { key: caption },
    h("span", {}, caption),
    tiles.map((tile) => tilePicture(painter, tile)));
}

/**
 * A tile's body, with an edge below that gives it thickness.
 * @param {string} outline
 */
export const slab = (outline) => [
  h("path.edge", { d: outline, transform: "translate(0 3)" }),
  h("path.body", { d: outline, transform: "translate(0 -3)" }),
];

export const ROUNDED_SQUARE = "M-31-42h62q11 0 11 11v62q0 11-11 11h-62q-11 0-11-11v-62q0-11 11-11z";
