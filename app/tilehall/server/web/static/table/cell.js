// One cell of a board: its tile, what lately happened there, and what a move there would do.

import { chipArt } from "../games/m/art.js";
import { h } from "../ui/dom.js";
import { signed } from "../ui/words.js";
import { preview, worth } from "./phrases.js";

const ARROWS = { row: "M-9 0h18M-4-5l-5 5 5 5M4-5l5 5-5 5", column: "M0-9v18M-5-4l5-5 5 5M-5 4l5 5 5-5" };
const CAPTURE = "M-6-6 6 6M6-6-6 6";
const CAUSES = {
  chip: [h("circle", { r: 15 }), h("g", { transform: "scale(.27)" }, chipArt())],
  match: [h("circle", { r: 15 }), h("path", { d: "M-7-4h14M-7 4h14" })],
};

/** @typedef {{suggestions: Table.Suggestion[], causes: Table.Cause[]}} Marks What is pointed out, anywhere on the board. */

/**
 * @param {Table.Position} position
 * @param {Table.Layout} layout
 * @param {string} cell
 * @param {import("./picker.js").Picker | null} picker
 * @param {Marks} marks
 * @returns {{art: Ui.Content, label: string}}
 */
export function cellContent(position, layout, cell, picker, marks) {
  const { skin, game, recent } = position;
  const tile = layout.tiles.get(cell);
  const suggestions = marks.suggestions.filter((each) => each.cell === cell);
  const causes = marks.causes.filter((each) => tile && each.cell === cell);
  const target = picker?.targetAt(cell);
  const order = recent.findLastIndex((move) => move.cell === cell) + 1;
  const fresh = position.fresh?.cell === cell ? position.fresh : null;
  const timing = { key: fresh?.ply, class: { fresh } };
  const gone = !tile && recent[order - 1]?.removed;
  const tried = [picker?.sent, picker?.aimed].find((move) => move?.cell === cell && move.kind === "place");
  const content = tile ? skin.tileLabel(tile) : "empty";

  return {
    label: [
      content,
      ...causes.map(({ label }) => label),
      ...suggestions.map(({ caption }) => caption),
      target && `legal: ${preview(position, target)}`,
    ].filter(Boolean).join(", "),
    art: [
      gone && !target && h("g.trace", {}, skin.tileArt(gone)),
      fresh?.removed && h("g.leaving", timing, skin.tileArt(fresh.removed)),
      tile && h("g.lying", { ...timing, key: tile }, skin.tileArt(tile)),
      tried?.tile && h("g.tried", { class: { sent: tried === picker?.sent } },
        skin.tileArt(skin.fullName(game, game.you ?? 0, tried.tile))),
      suggestions.map(({ played }) => played && h("g.tried", {}, skin.tileArt(played))),
      causes.map(({ sign }, index) => h("g.cause", { transform: `translate(${-32 + 30 * index} 31)` }, CAUSES[sign])),
      order > 0 && (tile || !target) && h("g.order", timing, h("g", { transform: "translate(-33 -33)" },
        h("circle", { r: 15 }),
        h("text", { y: 7 }, order))),
      target && targetMarks(position, target, Boolean(tile || tried)),
      suggestions.map(({ caption, isMistake }) => h("g.suggested", { class: { mistake: isMistake } },
        !target && h("rect.dashes", { x: -47, y: -47, width: 94, height: 94, rx: 12 }),
        h("g", { transform: `translate(0 ${isMistake ? 37 : -47})` },
          h("rect", { x: -42, y: -13, width: 84, height: 26, rx: 13 }),
          h("text", { y: 7 }, caption)))),
    ],
  };
}

/**
 * The move's effects at a glance, so that cells can be compared without hovering.
 * @param {Table.Position} position
 * @param {Api.LegalMove} move
 * @param {boolean} covered Whether a tile is in the way of a badge in the middle.
 */
function targetMarks(position, move, covered) {
  const [{ skin }, { captures, lines }, points] = [position, move, worth(position, move)];
  const signs = [...(captures ? [CAPTURE] : []), ...lines.map(({ direction }) => ARROWS[direction])];
  const text = signed(points);
  const width = 18 + 16 * text.length;
  const tone = { gain: skin.isGain(points), loss: skin.isGain(-points) };
  return h("g.target", {},
    h("rect.ring", { x: -45, y: -45, width: 90, height: 90, rx: 12 }),
    !points && !covered && h("circle.spot", { r: 9 }),
    points !== 0 && h("g.badge", { class: tone, transform: `translate(${covered ? `${50 - width / 2} 34` : "0 0"})` },
      h("rect", { x: -width / 2, y: -17, width, height: 34, rx: 17 }),
      h("text", { y: 9 }, text)),
    signs.map((d, index) => h("g.sign", { transform: `translate(${32 - 64 * index} -32)` },
      h("circle", { r: 16 }),
      h("path", { d }))));
}
