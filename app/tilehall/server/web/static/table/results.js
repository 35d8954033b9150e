// The end of a game: who won, and where everybody's points came from.

import { recordAddress } from "../api/games.js";
import { ratingChange } from "../ladder/pools.js";
import { h, REFOCUS } from "../ui/dom.js";
import { seatName } from "../ui/names.js";
import { ordinal } from "../ui/words.js";
import { endReason, FORFEITS, isClaimed } from "./phrases.js";
import { pointsOf } from "./players.js";

/** @param {Api.Game} game */
export function downloadLink({ id, rules }) {
  return h("a.button", { href: recordAddress(id), download: `${rules.game}-${id.slice(0, 8)}.json` }, "Save record");
}

/** @param {Api.Game} game A finished one. */
export const claimNote = (game) => isClaimed(game) && h("p.claim", {},
  "This game was opened from a file, so its players and moves are as the file claims.");

/**
 * @param {Table.Position} position
 * @param {string} title
 * @param {Ui.Content} actions
 */
export function results({ skin, game }, title, actions) {
  const { seats, winners } = game.score;
  const rows = seats.toSorted((a, b) => a.rank - b.rank).map(({ seat, rank }) => {
    const { forfeit } = game.seats[seat];
    const change = ratingChange(game.seats[seat]);
    return h("li.player", { class: { winner: winners.includes(seat) } },
      h("span.emblem", {}, h("span.seat-number", {}, ordinal(rank))),
      h("span.who", {}, h("bdi.name", {}, seatName(game, seat)), forfeit && h("span.tag", {}, FORFEITS[forfeit])),
      pointsOf(game, seat),
      h("div.belongings", {}, change && h("b.rating-change", {}, `Rating ${change}`), skin.explainPoints(game, seat)));
  });
  const forfeitNote = game.seats.some(({ forfeit }) => forfeit) && " A forfeit ranks below all who played on.";
  return h("section.card.panel.results", {},
    h("h2", REFOCUS, title),
    h("p", {}, endReason(game)),
    claimNote(game),
    actions,
    !game.score.cancellation && [h("ol", {}, rows), h("p.muted", {}, skin.scoringNote(game.rules), forfeitNote)]);
}
