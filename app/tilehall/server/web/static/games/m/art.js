// M's tiles and chips.

import { h } from "../../ui/dom.js";
import { tileOf } from "../pieces.js";

/** @param {string} tile `red-30-cross`, `red-0`, or just `red` for a blank one. */
export const tileArt = (tile) => tileOf("m", tile);

/** @param {string} tile */
export const tileLabel = (tile) => tile.replaceAll("-", " ");

export const chipArt = () => h("g.chip", {}, h("circle", { r: 42 }), h("circle.rim", { r: 27 }));
