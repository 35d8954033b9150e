// What a live table and a replay share: the title, the board and the column beside it.

import { h } from "../ui/dom.js";
import { board } from "./board.js";
import { variantNames } from "./conditions.js";
import { log } from "./log.js";
import { players, scoreStrip } from "./players.js";
import { rulesButton } from "./rules-button.js";

/**
 * @param {Table.Position} position
 * @param {object} parts
 * @param {Ui.Content} parts.panel
 * @param {Ui.Content} [parts.tools]
 * @param {import("./picker.js").Picker} [parts.picker]
 * @param {Table.Suggestion[]} [parts.suggestions]
 * @param {number[]} [parts.ownSeats]
 */
export function frame(position, { panel, tools, picker, suggestions = [], ownSeats = [] }) {
  const { skin, game } = position;
  const hasTwoHands = "two_colours" in game.rules && game.rules.two_colours;
  return h(`div.table.${game.rules.game}`, { class: { "two-hands": hasTwoHands } },
    h("header.title", {},
      h("h1", {}, skin.title, " ", h("small", {}, variantNames(game.rules).join(" · "))),
      h("div.tools", {}, rulesButton(game.rules, game.seats.length), tools)),
    picker && game.status === "playing" && scoreStrip(position),
    board(position, picker ?? null, suggestions),
    h("div.side", {}, panel, log(position), players(position, ownSeats)));
}
