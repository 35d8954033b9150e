// The controls of a replay, with every hand beside them.

import { picture, tilePicture } from "../games/pieces.js";
import { withControl } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { seatName } from "../ui/names.js";
import { figure } from "../ui/words.js";
import { told } from "./story.js";

const ICONS = {
  "First move": "M-24-22h8v44h-8zM24-22v44L-12 0z",
  "Previous move": "M6-26l7 7L-6 0l19 19-7 7-26-26z",
  "Play": "M-16-26 26 0l-42 26z",
  "Pause": "M-20-24h14v48h-14zM6-24h14v48H6z",
  "Next move": "M-6-26l-7 7L6 0l-19 19 7 7L20 0z",
  "Last move": "M24-22h-8v44h8zM-24-22v44L12 0z",
};

/**
 * @param {Table.Position} position
 * @param {string[][]} hands
 * @param {Ui.Content} caption To be shown in place of the last move's.
 * @param {object} controls
 * @param {number} controls.ply The ply asked for, which may be ahead of the one in view.
 * @param {number} controls.lastPly
 * @param {boolean} controls.running
 * @param {(ply: number) => unknown} controls.seek
 * @param {() => unknown} controls.toggleRunning
 */
export function replayPanel({ skin, game, story }, hands, caption, { ply, lastPly, running, seek, toggleRunning }) {
  const latest = story.slice(Math.max(0, story.findLastIndex(({ move }) => move)));
  /** @param {number} seat */
  const owner = (seat) => `${seatName(game, seat)} (${figure(game.score.seats[seat].points)})`;
  /** @type {(label: keyof typeof ICONS, onclick: () => unknown, idle?: boolean) => Ui.Node} */
  const control = (label, onclick, idle = false) =>
    h("button.button", { type: "button", title: label, "aria-label": label, "aria-disabled": idle, onclick },
      picture(h("path", { d: ICONS[label] })));

  return h("section.card.panel.replay", {},
    h("div.inline", {}, h("h2", {}, `Move ${game.ply} of ${lastPly}`), h("input", {
      type: "range",
      min: 0,
      max: lastPly,
      value: ply,
      "aria-label": "Move",
      oninput: withControl((slider) => seek(slider.valueAsNumber)),
    })),
    h("div.transport", {},
      control("First move", () => seek(0), ply === 0),
      control("Previous move", () => seek(ply - 1), ply === 0),
      control(running ? "Pause" : "Play", toggleRunning),
      control("Next move", () => seek(ply + 1), ply === lastPly),
      control("Last move", () => seek(lastPly), ply === lastPly)),
    h("p.story", { "aria-live": running ? "off" : "polite" },
      caption || latest.map(told).join(" ") || "The tiles are dealt."),
    h("ol.shown-hands", { "aria-label": "Hands" }, hands.map((hand, seat) =>
      h("li", { "aria-current": seat === game.to_move },
        h("bdi", {}, owner(seat)),
        hand.map((tile) => tilePicture(skin, skin.fullName(game, seat, tile))),
        !hand.length && h("small", {}, "No tiles left")))));
}
