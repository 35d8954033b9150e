// Blockers' board: nine blocks of nine cells, with bridges that show which tiles hang together.

import { h } from "../../ui/dom.js";

const ROWS = "ABCDEFGHI";
const BLOCKS = ["sun", "moon", "star", "heart", "spade", "club", "diamond", "square", "triangle"];
/** Tiles cover the blocks' shading, but not the gaps between cells. */
const BLOCK_BORDERS = h("path.block-borders", { d: "M250-48V848M550-48V848M-48 250H848M-48 550H848" });

/** @type {(x: number, y: number) => string} */
const cellName = (x, y) => `${ROWS[y]}${x + 1}`;

/** @type {Table.Layout["ground"]} */
function ground(x, y) {
  const block = Math.floor(y / 3) * 3 + Math.floor(x / 3);
  const symbol = BLOCKS[block];
  return {
    label: `${symbol} block`,
    art: [
      h("rect.square", { class: { light: block % 2 }, x: -48, y: -48, width: 96, height: 96, rx: 9 }),
      h("use.watermark", { href: `#blockers-${symbol}`, transform: "scale(.8)" }),
    ],
  };
}

/**
 * @param {Api.BlockersGame} game
 * @returns {Table.Layout}
 */
export function layout({ state }) {
  const placed = state.board.flatMap((row, y) => [...row].flatMap((initial, x) => {
    const colour = state.colours.find(({ colour }) => colour[0] === initial)?.colour;
    return colour ? [{ x, y, colour }] : [];
  }));
  const bridges = placed.flatMap(({ x, y, colour }) => [[1, 0], [0, 1]]
    .filter(([right, down]) => state.board[y + down]?.[x + right] === colour[0])
    .map(([right, down]) => {
      const d = `M${x * 100 + right * 35} ${y * 100 + down * 35}l${right * 30} ${down * 30}`;
      return h(`path.bridge.${colour}`, { key: d, d, stroke: `url(#blockers-${colour}-edge)` });
    }));
  return {
    left: 0,
    top: 0,
    size: ROWS.length,
    columnName: (x) => String(x + 1),
    rowName: (y) => ROWS[y],
    cellName,
    ground,
    underlay: () => [BLOCK_BORDERS, bridges],
    tiles: new Map(placed.map(({ x, y, colour }) => [cellName(x, y), `${colour}-${state.faces[cellName(x, y)]}`])),
  };
}
