// M's table. It has no edges, so the view follows the tiles wherever they drift.

import { h } from "../../ui/dom.js";

const SMALLEST_VIEW = 6;

/** @param {number[]} values */
const span = (values) => Math.max(...values) - Math.min(...values) + 1;

/** @type {(values: number[], size: number) => number} */
const centredStart = (values, size) => Math.min(...values) - Math.floor((size - span(values)) / 2);

/**
 * A stripe under the line's tiles. It has no outline, which only cells that can be chosen have.
 * @param {Api.ScoringLine} line
 */
function stripe({ direction, cells }) {
  const [[left, top], [right, bottom]] = [cells[0], cells[cells.length - 1]].map((cell) => cell.split(",").map(Number));
  const [across, down] = direction === "row" ? [50, 0] : [0, 50];
  const d = `M${left * 100 - across} ${top * 100 - down}L${right * 100 + across} ${bottom * 100 + down}`;
  return h("path.line", { key: d, d });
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
  const isMarked = (/** @type {string} */ cell) => state.phase === "mark" || state.marked.includes(cell);
  // While tiles are taken, only what is left of the marked line is shown.
  const scoring = state.scoring_lines
    .filter(({ cells }) => state.marked.every((cell) => cells.includes(cell)))
    .map(({ direction, cells }) => ({ direction, cells: cells.filter(isMarked) }))
    .filter(({ cells }) => cells.length);
  return {
    left: centredStart(xs, size),
    top: centredStart(ys, size),
    size,
    columnName: String,
    rowName: String,
    cellName: (x, y) => `${x},${y}`,
    ground: (x, y) => ({
      art: h("circle.watermark", { r: 4 }),
      label: scoring.some(({ cells }) => cells.includes(`${x},${y}`)) ? "in the scoring line" : undefined,
    }),
    underlay: (lines) => (lines.length ? lines : scoring).map(stripe),
    tiles: new Map(state.tiles.map(({ tile, x, y }) => [`${x},${y}`, tile])),
  };
}
