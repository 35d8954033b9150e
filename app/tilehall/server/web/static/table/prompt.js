// What lies under the hand: a row of buttons, and the words that say what to do or what the aimed move does.

import { button, PRIMARY } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { capitalised, percent, signed } from "../ui/words.js";
import { preview, worth } from "./phrases.js";

/** @typedef {import("./picker.js").Picker} Picker */

/** @type {(buttons: Ui.Content, words: Ui.Content, isObjection?: boolean) => Ui.Node} */
export const prompt = (buttons, words, isObjection = false) => h("div.prompt", {},
  h("div.buttons", {}, buttons),
  h("p", { "aria-live": "polite", class: { objection: isObjection } }, words));

/**
 * @param {Table.Position} position
 * @param {Picker} picker
 * @param {Ui.Content} tools The buttons that make no move.
 */
export function movePrompt(position, picker, tools) {
  const { aimed, objection, hint } = picker;
  const offBoard = picker.available.filter((move) => !move.cell);
  const words = aimed?.cell ? [h("b", {}, `${aimed.cell}:`), ` ${preview(position, aimed)}`] : advice(picker);
  const hinted = hint && hint.move.move === aimed?.move && [
    h("b", {}, "Hint"),
    `, with a ${percent(hint.winChance)} chance to win. `,
    aimed.cell ? words : `${labelOf(position, aimed).join(" ").trim()}.`,
  ];
  // Place comes and goes, so it stands first in a row that is aligned by its end.
  const choices = h("div.moves", {},
    aimed?.cell && !picker.hovering && button(capitalised(aimed.kind), () => picker.play(aimed), PRIMARY),
    offBoard.map((move) => offBoardButton(position, picker, move)),
    !picker.picked && !picker.sent && !aimed && !objection && !offBoard.length && catchUpButton(position));
  return prompt([tools, choices], objection || hinted || words, Boolean(objection));
}

/**
 * On a phone most of the log is below the screen's edge.
 * @param {Table.Position} position
 */
const catchUpButton = ({ recent }) => recent.length > 1
  && button([`Read ${recent.length} `, h("small", {}, "new moves")], () => document.querySelector(".turn")?.scrollIntoView(),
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

/** @type {(position: Table.Position, move: Api.LegalMove) => [action: string, cost: string]} */
const labelOf = (position, move) => (move.kind === "mark"
  ? [capitalised(move.lines[0].direction), `(${signed(worth(position, move))})`]
  : [capitalised(move.kind), move.chips < 0 ? "(pay a chip)" : ""]);

/**
 * @param {Table.Position} position
 * @param {Picker} picker
 * @param {Api.LegalMove} move
 */
function offBoardButton(position, picker, move) {
  const [action, cost] = labelOf(position, move);
  return button([action, cost && [" ", h("small", {}, cost)]], () => picker.play(move), {
    key: move.move,
    class: { primary: move.move === picker.hinted?.move },
    title: capitalised(preview(position, move)),
    "data-move": move.move,
    onpointerenter: () => picker.aim(move, true),
    onpointerleave: () => picker.aimed === move && picker.aim(null),
  });
}
