// The player's tiles, and the line under them that says what to do or what the aimed move does.

import { picture } from "../games/pieces.js";
import { button, PRIMARY } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { capitalised, percent } from "../ui/words.js";
import { focusCell } from "./board.js";
import { effects } from "./phrases.js";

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
 * @param {Table.Skin} skin
 * @param {Picker} picker
 */
export function prompt(skin, picker) {
  const { aimed, objection, hint } = picker;
  const offBoard = picker.available.filter((move) => !move.cell);
  const words = aimed?.cell ? [h("b", {}, `${aimed.cell}:`), ` ${effects(skin, aimed)}`] : advice(picker);
  const hinted = hint && hint.move.move === aimed?.move && [
    h("b", {}, "Hint"),
    `, with a ${percent(hint.winChance)} chance to win. `,
    aimed.cell ? words : `${labelOf(aimed)}.`,
  ];
  return h("div.prompt", {},
    h("p", { "aria-live": "polite", class: { objection } }, objection || hinted || words),
    aimed?.cell && !picker.hovering
      ? button(capitalised(aimed.kind), () => picker.play(aimed), PRIMARY)
      : offBoard.map((move) => offBoardButton(skin, picker, move)));
}

/** @param {Picker} picker */
function advice({ sent, options, picked, available }) {
  if (sent) return "Playing…";
  if (!options.length) return "";
  if (options[0].kind === "take") {
    return options.length === 1 ? "Take the outlined tile." : `Take one of the ${options.length} outlined tiles.`;
  }
  if (options[0].kind === "mark") return "Both lines score. Choose one.";
  if (picked) return available.some((move) => move.cell) ? "Choose an outlined cell." : "This tile fits nowhere.";
  return options.some((move) => move.cell) ? "Pick a tile." : "Nothing fits. Pick a tile to give up.";
}

/** @param {Api.LegalMove} move */
const labelOf = ({ kind, lines, chips }) =>
  `${capitalised(lines[0]?.direction ?? kind)}${chips < 0 ? " (pay a chip)" : ""}`;

/**
 * @param {Table.Skin} skin
 * @param {Picker} picker
 * @param {Api.LegalMove} move
 */
function offBoardButton(skin, picker, move) {
  const preview = () => picker.aim(move, true);
  const endPreview = () => picker.aimed === move && picker.aim(null);
  return button(labelOf(move), () => picker.play(move), {
    key: move.move,
    title: capitalised(effects(skin, move)),
    "data-move": move.move,
    onpointerenter: preview,
    onpointerleave: endPreview,
  });
}
