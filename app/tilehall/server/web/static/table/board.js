// The board of either game: an SVG grid that is one tab stop, with arrow keys inside it.

import { h } from "../ui/dom.js";
import { cellContent } from "./cell.js";
import { outcomeOf } from "./phrases.js";

/** The side of the drawing, and the margins around its cells: the wide one holds the coordinates. */
const SIDE = 1000;
const WIDE_MARGIN = 52;
const NARROW_MARGIN = 18;
/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @typedef {import("./picker.js").Picker} Picker */

/** @param {string | null | undefined} cell */
export function focusCell(cell) {
  /** @type {SVGElement | null} */ (document.querySelector(`[data-cell="${cell}"]`))?.focus();
}

/**
 * @param {Table.Position} position
 * @param {Picker | null} picker Null in a replay, where the arrow keys step through the moves.
 * @param {Table.Suggestion[]} suggestions
 */
export function board(position, picker, suggestions) {
  const layout = position.skin.layout(position.game);
  const { left, top, size } = layout;
  const xs = Array.from({ length: size }, (_, index) => left + index);
  const ys = Array.from({ length: size }, (_, index) => top + index);
  const scale = (SIDE - WIDE_MARGIN - NARROW_MARGIN) / (size * 100);
  /** @type {(place: number, first: number) => number} */
  const centre = (place, first) => WIDE_MARGIN + (place - first + 0.5) * 100 * scale;
  const firstTarget = picker?.available.find((move) => move.cell);
  const tabStop = document.activeElement?.getAttribute("data-cell") ?? picker?.aimed?.cell ?? firstTarget?.cell;
  const hasStop = ys.some((y) => xs.some((x) => layout.cellName(x, y) === tabStop));
  const mode = { choosing: firstTarget, taking: firstTarget?.kind === "take" };
  const role = picker ? "grid" : "table";
  const inQuestion = picker?.aimed ? outcomeOf(position, picker.aimed) : suggestions[0];
  // A placement's causes stay marked while its line is taken.
  const causes = (inQuestion ?? position.moves.findLast(({ kind }) => kind === "place"))?.causes ?? [];

  return h("svg.board", { class: mode, viewBox: `0 0 ${SIDE} ${SIDE}`, role, "aria-label": "Board" },
    h("g.coordinates", { "aria-hidden": true },
      xs.map((x) => h("text", { x: centre(x, left), y: 37 }, layout.columnName(x))),
      ys.map((y) => h("text", { x: 28, y: centre(y, top) + 9 }, layout.rowName(y)))),
    h("g.camera", { style: { transform: `translate(${centre(0, left)}px, ${centre(0, top)}px) scale(${scale})` } },
      h("g", { "aria-hidden": true },
        ys.map((y) => xs.map((x) => h("g", { key: [x, y], transform: place(x, y) }, layout.ground(x, y).art))),
        layout.underlay((inQuestion ?? position.moves.at(-1))?.lines ?? [])),
      ys.map((y) => h("g", { key: y, role: "row", "aria-label": layout.rowName(y) }, xs.map((x) => {
        const isStop = hasStop ? layout.cellName(x, y) === tabStop : x === left && y === top;
        return gridCell(position, layout, picker, { suggestions, causes }, x, y, isStop);
      })))));
}

/** @type {(x: number, y: number) => string} */
const place = (x, y) => `translate(${x * 100} ${y * 100})`;

/**
 * @param {Table.Position} position
 * @param {Table.Layout} layout
 * @param {Picker | null} picker
 * @param {import("./cell.js").Marks} marks
 * @param {number} x
 * @param {number} y
 * @param {boolean} isStop
 */
function gridCell(position, layout, picker, marks, x, y, isStop) {
  const cell = layout.cellName(x, y);
  const target = picker?.targetAt(cell) ?? null;
  const { art, label } = cellContent(position, layout, cell, picker, marks);

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const step = STEPS[event.key];
    if (step) {
      const next = layout.cellName(x + step[0], y + step[1]);
      focusCell(next);
      picker?.aim(picker.targetAt(next));
    } else if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) picker?.press(cell, 1);
    } else {
      return;
    }
    event.preventDefault();
  }

  return h("g.cell", {
    key: cell,
    class: { legal: target, aimed: picker?.aimed?.cell === cell },
    transform: place(x, y),
    onkeydown,
    onclick: (/** @type {MouseEvent} */ event) => picker?.press(cell, event.detail),
    onpointermove: (/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && picker?.aim(target, true),
    onpointerleave: () => picker?.hovering && picker.aim(null),
  },
  h("g", { "aria-hidden": true }, art),
  h("rect.reach", {
    x: -50,
    y: -50,
    width: 100,
    height: 100,
    role: picker ? "gridcell" : "cell",
    tabindex: picker && (isStop ? 0 : -1),
    "aria-label": [cell, label, layout.ground(x, y).label].filter(Boolean).join(", "),
    "data-cell": cell,
  }));
}
