// A line chart. Each line has a dash pattern of its own, so that colour is never the only difference.

import { h } from "./dom.js";

const WIDTH = 360;
const HEIGHT = 130;
const MARGIN = { left: 36, right: 8, top: 8, bottom: 20 };

/**
 * @typedef {object} Chart
 * @property {string} label What it shows, for those who cannot see it.
 * @property {number[][]} lines Each has a value for every step.
 * @property {[value: number, label: string][]} levels The lowest and highest are the chart's range.
 * @property {[first: string, last: string]} ends
 * @property {{step: number, line: number, label: string}[]} [marks]
 * @property {number} [cursor] A step.
 * @property {(step: number) => unknown} [onPick]
 */

/** @param {Chart} chart */
export function lineChart({ label, lines, levels, ends, marks = [], cursor, onPick }) {
  const lastStep = Math.max(1, lines[0].length - 1);
  const [[low], [high]] = [levels[0], levels[levels.length - 1]];
  const [right, bottom] = [WIDTH - MARGIN.right, HEIGHT - MARGIN.bottom];
  /** @param {number} step */
  const x = (step) => MARGIN.left + (step / lastStep) * (right - MARGIN.left);
  /** @param {number} value */
  const y = (value) => bottom - ((value - low) / (high - low)) * (bottom - MARGIN.top);

  /** @param {MouseEvent} event */
  function onclick(event) {
    const box = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    const across = ((event.clientX - box.left) / box.width) * WIDTH;
    onPick?.(Math.round(((across - MARGIN.left) / (right - MARGIN.left)) * lastStep));
  }

  const viewBox = `0 0 ${WIDTH} ${HEIGHT}`;
  return h("svg.chart", { viewBox, role: "img", "aria-label": label, class: { pickable: onPick }, onclick },
    levels.map(([value, text]) => [
      h("path.level", { d: `M${MARGIN.left} ${y(value)}H${right}` }),
      h("text.last", { x: MARGIN.left - 5, y: y(value) + 4 }, text),
    ]),
    h("text.first", { x: MARGIN.left, y: HEIGHT - 4 }, ends[0]),
    h("text.last", { x: right, y: HEIGHT - 4 }, ends[1]),
    cursor !== undefined && h("path.cursor", { d: `M${x(cursor)} ${MARGIN.top}V${bottom}` }),
    lines.map((values, line) =>
      h(`polyline.series.series-${line}`, { points: values.map((value, step) => [x(step), y(value)]).join(" ") })),
    marks.map(({ step, line, label }) =>
      h(`g.chart-mark.series-${line}`, { transform: `translate(${x(step)} ${y(lines[line][step])})` },
        h("circle", { r: 7.5 }),
        h("text", { y: 3.5 }, label))));
}

/** @param {string[]} names One for each line. */
export const legend = (names) => h("ul.legend", {}, names.map((name, line) =>
  h("li", {},
    h("svg", { viewBox: "0 0 24 6", "aria-hidden": true }, h(`path.series.series-${line}`, { d: "M0 3h24" })),
    h("bdi", {}, name))));
