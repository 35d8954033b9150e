// M's table. It has no edges, so the view follows the tiles wherever they drift.

import { h } from "../../ui/dom.js";

const SMALLEST_VIEW = 6;

/** @param {number[]} values */
const span = (values) => Math.max(...values) - Math.min(...values) + 1;

/** @type {(values: number[], size: number) => number} */
const centredStart = (values, size) => Math.min(...values) - Math.floor((size - span(values)) / 2);

/** @param {string[]} cells */
function band(cells) {
  const points = cells.map((cell) => cell.split(",").map(Number));
  const xs = points.map(([x]) => x);
  const ys = points.map(([, y]) => y);
  return h("rect.line", {
    x: Math.min(...xs) * 100 - 50,
    y: Math.min(...ys) * 100 - 50,
    width: span(xs) * 100,
    height: span(ys) * 100,
    rx: 15,
  });
}

/**
 * @param {Api.MGame} game
 * @returns {Table.Layout}
 */
export function layout({ state }) {
  const xs = state.tiles.map(({ x }) => x);
  const ys = state.tiles.map(({ y }) => y);
  // A free cell on every side, for the next tile.
  const size = Math.max(SMALLEST_VIEW, span(xs) + 2, span(ys) + 2);
  const scoring = state.phase === "take"
    ? state.marked.map((cell) => [cell])
    : state.scoring_lines.map(({ cells }) => cells);
  return {
    left: centredStart(xs, size),
    top: centredStart(ys, size),
    size,
    columnName: String,
    rowName: String,
    cellName: (x, y) => `${x},${y}`,
    ground: (x, y) => ({
      art: h("circle.watermark", { r: 4 }),
      label: scoring.flat().includes(`${x},${y}`) ? "in the scoring line" : undefined,
    }),
    underlay: (lines) => (lines.length ? lines.map(({ cells }) => cells) : scoring).map(band),
    tiles: new Map(state.tiles.map(({ tile, x, y }) => [`${x},${y}`, tile])),
  };
}
