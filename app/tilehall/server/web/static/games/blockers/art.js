// Blockers' tiles.

import { tileOf } from "../pieces.js";

/** @param {string} tile `red-star`, or just `red` for a blank one. */
export const tileArt = (tile) => tileOf("blockers", tile);

/** @param {string} tile */
export const tileLabel = (tile) => tile.replace("-", " ");
