// Every seat with its points and what lies in front of it.

import { tileRow } from "../games/pieces.js";
import { h } from "../ui/dom.js";
import { figure, seatName } from "../ui/words.js";
import { conditions } from "./conditions.js";
import { FORFEITS } from "./phrases.js";

/** @type {(game: Api.Game, seat: number) => Ui.Node} */
export function pointsOf(game, seat) {
  const { points } = game.score.seats[seat];
  return h("span.points", {}, figure(points), h("span.unseen", {}, points === 1 ? " point" : " points"));
}

/**
 * @param {Table.Position} position
 * @param {number[]} ownSeats
 * @param {string[][]} hands By seat, where they are known: in a replay.
 */
export function players({ skin, game }, ownSeats, hands) {
  return h("section.card.players", { "aria-label": "Players" },
    h("ol", {}, game.seats.map(({ forfeit, open, bot, name }, seat) =>
      h("li.player", { "aria-current": seat === game.to_move, class: { absent: open || forfeit } },
        h("span.emblem", {}, skin.emblem(game, seat)),
        h("span.who", {},
          h("bdi.name", { title: name }, seatName(game, seat)),
          ownSeats.includes(seat) && h("span.tag", {}, ownSeats.length > 1 ? "here" : "you"),
          bot && name && h("span.tag", {}, `${bot} bot`),
          forfeit && h("span.tag", {}, FORFEITS[forfeit]),
          seat === game.to_move && h("span.tag.to-move", {}, "to move")),
        pointsOf(game, seat),
        h("div.belongings", {},
          skin.belongings(game, seat),
          h("div.shown-hand", {},
            tileRow(skin, "Hand", (hands[seat] ?? []).map((tile) => skin.fullName(game, seat, tile)))))))),
    h("footer.belongings", {}, h("span", {}, skin.goal), !hands.length && conditions(game), skin.supplies(game)));
}
