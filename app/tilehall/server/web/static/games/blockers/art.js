// Blockers' tiles. Each colour has an outline of its own, so that colour is never the only difference.

import { h } from "../../ui/dom.js";
import { ROUNDED_SQUARE, slab } from "../pieces.js";

/** @type {(x: number, y: number, radius: number) => string} */
const disc = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0z`;

/**
 * A polygon whose corners lie at each of the radii in turn.
 * @param {number} points
 * @param {number[]} radii
 */
function burst(points, ...radii) {
  const corners = Array.from({ length: points * radii.length }, (_, index) => {
    const angle = (2 * Math.PI * index) / (points * radii.length);
    const radius = radii[index % radii.length];
    return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join("L")}z`;
}

/** @type {Record<string, string>} */
const OUTLINES = {
  red: ROUNDED_SQUARE,
  green: disc(0, 0, 43),
  blue: "M0-45 41-24v48L0 45-41 24v-48z",
  yellow: "M-4-42h42q4 0 4 4v34q0 46-46 46h-34q-4 0-4-4v-34q0-46 46-46z",
  purple: "M-24-42h48q0 18 18 18v48q-18 0-18 18h-48q0-18-18-18v-48q18 0 18-18z",
};

/**
 * The blocks' symbols, in reading order.
 * @type {Record<string, string>}
 */
export const SYMBOLS = {
  sun: `${burst(10, 27, 18)}M-15 0a15 15 0 1 0 30 0a15 15 0 1 0-30 0z${disc(0, 0, 11.5)}`,
  moon: "M5-23A23.5 23.5 0 1 0 22 10 19.5 19.5 0 0 1 5-23z",
  star: burst(5, 26, 11),
  heart: "M0 23C-34 0-24-22-11-21q8 0 11 9 3-9 11-9C24-22 34 0 0 23z",
  spade: "M0-25C30-4 26 14 12 14q-6 0-9-5 1 10 7 15h-20q6-5 7-15-3 5-9 5C-26 14-30-4 0-25z",
  club: `${disc(0, -13, 11)}${disc(-13, 5, 11)}${disc(13, 5, 11)}M-4-4h8q-3 20 6 28h-20q9-8 6-28z`,
  diamond: "M0-26 19 0 0 26-19 0z",
  square: "M-18-18h36v36h-36z",
  triangle: "M0-23 23 18h-46z",
};

/** A crown. */
const JOKER = "M-21 11-26-16-11-4 0-23 11-4 26-16 21 11zM-20 15h40v6h-40z";

/** @param {string} tile `red-star`, or just `red` for a blank one. */
export function tileArt(tile) {
  const [colour, face] = tile.split("-");
  const symbol = face === "joker" ? JOKER : SYMBOLS[face];
  return h(`g.tile.${colour}`, {},
    slab(OUTLINES[colour]),
    symbol
      ? h("path.face", { d: symbol, transform: "translate(0 -3)" })
      : face && h("text.face", { class: { letter: /[A-Z]/.test(face) }, y: 14 }, face));
}

/** @param {string} tile */
export const tileLabel = (tile) => tile.replace("-", " ");
