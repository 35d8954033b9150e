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
 * A tile from the game's `tiles.svg`, which the server puts into the page and into its own pictures.
 * @param {string} game
 * @param {string} tile
 */
export function tileOf(game, tile) {
  const [colour, ...face] = tile.split("-");
  return h(`g.tile.${colour}`, {},
    h("use", { href: `#${game}-${colour}` }),
    face.length > 0 && h("use", { href: `#${game}-${face.join("-")}`, y: -3, fill: `url(#${game}-${colour}-ink)` }));
}
