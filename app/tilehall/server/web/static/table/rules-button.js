// Opens a game's rules as the server words them, with how to read and use the board.

import { send } from "../api/http.js";
import { button, QUIET } from "../ui/controls.js";
import { inform } from "../ui/dialog.js";
import { h } from "../ui/dom.js";

const usage = h("dl.rules", {},
  h("dt", {}, "On the board"),
  h("dd", {}, "Pick a tile and its cells are outlined, each with the change in your points, counting the best take if one must follow. A cross marks a capture, and an arrow a line that scores. In M, = marks a tile that made a line score, and a chip one that was touched. Numbered discs show the latest moves in order. Try any other cell to be told why it cannot be chosen."),
  h("dt", {}, "By touch or keyboard"),
  h("dd", {}, "Tap a cell to see what it does, and again to play. Or Tab to a tile, press Enter, move with the arrow keys and press Enter. Escape puts the tile back, or skips the other players’ moves."));

/** @type {(rules: Api.Rules, seats: number) => Ui.Node} */
export const rulesButton = (rules, seats) => button("Rules", async () => {
  const { title, sections } = await send("POST /v1/rules/explain", { body: { rules, seats } });
  const topics = sections.map(({ heading, text }) => [h("dt", {}, heading), h("dd", {}, text)]);
  await inform(title, h("dl.rules", {}, topics), usage);
}, QUIET);
