// The player's tiles.

import { picture } from "../games/pieces.js";
import { h } from "../ui/dom.js";
import { focusCell } from "./board.js";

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
      const byKeyboard = event.detail === 0;
      if (byKeyboard && playable) startAiming(picker);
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
 * Takes the keyboard to the hinted move of the picked tile, or else to its first cell.
 * @param {Picker} picker
 */
function startAiming(picker) {
  const move = picker.hinted ?? picker.available.find(({ cell }) => cell);
  if (!move) return;
  picker.aim(move);
  if (move.cell) focusCell(move.cell);
  else /** @type {HTMLElement | null} */ (document.querySelector(`[data-move="${move.move}"]`))?.focus();
}
