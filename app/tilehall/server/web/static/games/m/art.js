// M's tiles and chips. Each colour has a pattern of its own, so that colour is never the only difference.

import { h } from "../../ui/dom.js";
import { ROUNDED_SQUARE, slab } from "../pieces.js";

/** Strokes on a square of 14 units: slants, dots, waves, nothing, and a grid. */
const PATTERNS = {
  red: "M-2 16 16-2M-2 2 2-2M12 16l4-4",
  green: "M2.5 3.5a1 1 0 1 0 2 0a1 1 0 1 0-2 0M9.5 10.5a1 1 0 1 0 2 0a1 1 0 1 0-2 0",
  blue: "M-7 7q3.5 5 7 0t7 0 7 0 7 0",
  yellow: "",
  brown: "M0 7h14M7 0v14",
};

/** @type {Record<string, {outline: string, baseline: number}>} */
const SHAPES = {
  circle: { outline: "M-29 0a29 29 0 1 0 58 0a29 29 0 1 0-58 0z", baseline: 10 },
  square: { outline: "M-25-25h50v50h-50z", baseline: 10 },
  triangle: { outline: "M0-35 36 30h-72z", baseline: 24 },
  cross: { outline: "M-15-33h30v18h18v30h-18v18h-30v-18h-18v-30h18z", baseline: 10 },
};

/** The page holds these once, and every tile refers to them. */
export const patterns = () => Object.entries(PATTERNS).map(([colour, d]) =>
  h("pattern", { id: `${colour}-pattern`, width: 14, height: 14, patternUnits: "userSpaceOnUse" },
    h("path.weave", { d })));

/** @param {string} tile `red-30-cross`, `red-0`, or just `red` for a blank one. */
export function tileArt(tile) {
  const [colour, value, shapeName] = tile.split("-");
  const shape = SHAPES[shapeName];
  return h(`g.tile.${colour}`, {},
    slab(ROUNDED_SQUARE),
    h("g", { transform: "translate(0 -3)" },
      h("path", { d: ROUNDED_SQUARE, fill: `url(#${colour}-pattern)` }),
      shape
        ? [h("path.inlay", { d: shape.outline }), h("text.value", { y: shape.baseline }, value)]
        : value && h("text.face", { y: 17 }, value)));
}

/** @param {string} tile */
export const tileLabel = (tile) => tile.replaceAll("-", " ");

export const chipArt = () => h("g.chip", {}, h("circle", { r: 42 }), h("circle.rim", { r: 27 }));
