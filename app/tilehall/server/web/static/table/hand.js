// The player's tiles, and the line under them that says what to do or what the aimed move does.

import { picture } from "../games/pieces.js";
import { button, PRIMARY } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { capitalised, percent, signed } from "../ui/words.js";
import { focusCell } from "./board.js";
import { preview, worth } from "./phrases.js";

/** @typedef {import("./picker.js").Picker} Picker */

/**
 * @param {Table.Position} position
 * @param {number} seat
 * @param {Picker} picker
 */
export function hand({ skin, game }, seat, picker) {
  const tiles = game.state.hand.map((tile, slot) => {
    const fullName = skin.fullName(game, seat, tile);
    const playable = picker.canPlay(tile);

    /** @param {MouseEvent} event */
    function onclick(event) {
      const putsBack = event.detail === 1 && picker.picked?.slot === slot;
      picker.pick(putsBack ? null : { tile, slot });
      document.querySelector(".board")?.scrollIntoView({ block: "nearest" });
      const first = picker.available.find((move) => move.cell);
      const byKeyboard = event.detail === 0;
      if (!byKeyboard || !playable || !first) return;
      focusCell(first.cell);
      picker.aim(first);
    }

    return h("button.held", {
      key: tile,
      type: "button",
      class: { stuck: !playable && !picker.sent && picker.options.length },
      "aria-label": skin.tileLabel(fullName),
      "aria-pressed": picker.picked?.slot === slot,
      "aria-disabled": !playable,
      onclick,
    }, picture(skin.tileArt(fullName)));
  });
  return h("div.hand", { role: "group", "aria-label": "Your tiles" }, tiles);
}

/**
 * @param {Table.Position} position
 * @param {Picker} picker
 */
export function prompt(position, picker) {
  const { aimed, objection, hint } = picker;
  const offBoard = picker.available.filter((move) => !move.cell);
  const words = aimed?.cell ? [h("b", {}, `${aimed.cell}:`), ` ${preview(position, aimed)}`] : advice(picker);
  const hinted = hint && hint.move.move === aimed?.move && [
    h("b", {}, "Hint"),
    `, with a ${percent(hint.winChance)} chance to win. `,
    aimed.cell ? words : `${labelOf(position, aimed)}.`,
  ];
  return h("div.prompt", {},
    h("p", { "aria-live": "polite", class: { objection } }, objection || hinted || words),
    aimed?.cell && !picker.hovering
      ? button(capitalised(aimed.kind), () => picker.play(aimed), PRIMARY)
      : offBoard.map((move) => offBoardButton(position, picker, move)),
    !picker.picked && !picker.sent && !aimed && !objection && !offBoard.length && catchUpButton(position));
}

/**
 * On a phone this panel covers most of the log, until the page is scrolled.
 * @param {Table.Position} position
 */
const catchUpButton = ({ recent }) => recent.length > 1
  && button(`Read ${recent.length} new moves`, () => document.querySelector(".log")?.scrollIntoView(),
    { key: "catch-up", class: { quiet: true, "catch-up": true } });

/** @param {Picker} picker */
function advice({ sent, options, picked, available }) {
  if (sent) return "Playing…";
  if (!options.length) return "";
  if (options[0].kind === "take") {
    return options.length === 1 ? "Take the outlined tile." : `Take one of the ${options.length} outlined tiles.`;
  }
  if (options[0].kind === "mark") return "Choose the line that scores. Each shows your best take.";
  if (picked) return available.some((move) => move.cell) ? "Choose an outlined cell." : "This tile fits nowhere.";
  return options.some((move) => move.cell) ? "Pick a tile." : "Nothing fits. Pick a tile to give up.";
}

/** @type {(position: Table.Position, move: Api.LegalMove) => string} */
const labelOf = (position, move) => (move.kind === "mark"
  ? `${capitalised(move.lines[0].direction)} (${signed(worth(position, move))})`
  : `${capitalised(move.kind)}${move.chips < 0 ? " (pay a chip)" : ""}`);

/**
 * @param {Table.Position} position
 * @param {Picker} picker
 * @param {Api.LegalMove} move
 */
function offBoardButton(position, picker, move) {
  return button(labelOf(position, move), () => picker.play(move), {
    key: move.move,
    title: capitalised(preview(position, move)),
    "data-move": move.move,
    onpointerenter: () => picker.aim(move, true),
    onpointerleave: () => picker.aimed === move && picker.aim(null),
  });
}
