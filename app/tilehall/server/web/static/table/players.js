// Every seat with its points and what lies in front of it.

import { chipArt } from "../games/m/art.js";
import { picture } from "../games/pieces.js";
import { ratingChange, rounded } from "../ladder/pools.js";
import { h } from "../ui/dom.js";
import { links } from "../ui/links.js";
import { seatName } from "../ui/names.js";
import { figure, signed } from "../ui/words.js";
import { bankTag } from "./clock.js";
import { conditions } from "./conditions.js";
import { FORFEITS } from "./phrases.js";

/** @type {(game: Api.Game, seat: number) => Ui.Node} */
export function pointsOf(game, seat) {
  const { points } = game.score.seats[seat];
  return h("span.points", {}, figure(points), h("span.unseen", {}, points === 1 ? " point" : " points"));
}

/**
 * The chips that a seat has got and paid in the recent moves, or if there are none in the viewer's own.
 * They are not netted, because payments round the table would then look like none.
 * @param {Table.Position} position
 * @param {number} seat
 */
function chipChanges({ moves, recent }, seat) {
  const payments = (recent.length ? recent : moves.slice(-1)).flatMap((move) => move.payments);
  /** @param {"from_seat" | "to_seat"} side */
  const total = (side) => payments.reduce((sum, payment) => sum + (payment[side] === seat ? payment.count : 0), 0);
  return [total("to_seat"), -total("from_seat")].filter(Boolean);
}

/** @type {(change: number, unit?: string) => Ui.Node} */
const payment = (change, unit) => h("span.payment", { key: change, class: { loss: change < 0 } }, signed(change), unit);

/**
 * Everybody's points and chips in one row, for a screen on which the list of players is out of view.
 * @param {Table.Position} position
 */
export function scoreStrip(position) {
  const { skin, game } = position;
  return h("ol.strip", { "aria-hidden": true }, game.seats.map((_, seat) => {
    const chips = skin.chips(game, seat);
    return h("li", { class: { "to-move": seat === game.to_move } },
      h("span", {}, skin.emblem(game, seat), h("bdi", {}, seatName(game, seat))),
      h("span", {}, h("b", {}, figure(game.score.seats[seat].points)), chips !== null && [picture(chipArt()), chips]),
      chips !== null && h("span", {}, chipChanges(position, seat).map((change) => payment(change))));
  }));
}

/**
 * @param {Table.Position} position
 * @param {number[]} ownSeats
 */
export function players(position, ownSeats) {
  const { skin, game } = position;
  return h("section.card.players", { "aria-label": "Players" },
    h("ol", {}, game.seats.map(({ forfeit, open, bot, name, player, reserved, rating }, seat) => {
      const shownName = h("bdi.name", { title: name }, seatName(game, seat));
      return h("li.player", { "aria-current": seat === game.to_move, class: { absent: open || forfeit } },
        h("span.emblem", {}, skin.emblem(game, seat)),
        h("span.who", {},
          player ? h("a", { href: links.player(player) }, shownName) : shownName,
          ownSeats.includes(seat) && h("span.tag", {}, ownSeats.length > 1 ? "here" : "you"),
          bot && name && name !== bot && h("span.tag", {}, `${bot} bot`),
          reserved && h("span.tag", {}, "invited"),
          rating && h("span.tag", {},
            (game.status === "finished" && ratingChange(game.seats[seat])) || `rated ${rounded(rating.before)}`),
          bankTag(game, seat),
          forfeit && h("span.tag", {}, FORFEITS[forfeit]),
          seat === game.to_move && h("span.tag.to-move", {}, "to move")),
        pointsOf(game, seat),
        h("div.belongings", {}, skin.belongings(game, seat, chipChanges(position, seat).map((change) =>
          payment(change, Math.abs(change) === 1 ? " chip" : " chips")))));
    })),
    h("footer.belongings", {}, h("span", {}, skin.goal), skin.supplies(game), conditions(game)));
}
