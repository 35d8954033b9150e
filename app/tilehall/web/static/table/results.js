// The end of a game: who won, and where everybody's points came from.

import { recordPath } from "../api/client.js";
import { h } from "../ui/dom.js";
import { seatName } from "../ui/words.js";
import { FORFEITS } from "./phrases.js";
import { pointsOf } from "./players.js";

const RANKS = ["1st", "2nd", "3rd", "4th", "5th", "6th"];

/** @param {Api.Game} game */
export function downloadLink({ id, rules }) {
  return h("a.button", { href: recordPath(id), download: `${rules.game}-${id.slice(0, 8)}.json` }, "Save record");
}

/**
 * @param {Table.Position} position
 * @param {string} title
 * @param {Ui.Content} actions
 */
export function results({ skin, game }, title, actions) {
  const { seats, winners } = game.score;
  const rows = seats.toSorted((a, b) => a.rank - b.rank).map(({ seat, rank }) => {
    const { forfeit } = game.seats[seat];
    return h("li.player", { class: { winner: winners.includes(seat) } },
      h("span.emblem", {}, h("span.seat-number", {}, RANKS[rank - 1])),
      h("span.who", {}, h("bdi.name", {}, seatName(game, seat)), forfeit && h("span.tag", {}, FORFEITS[forfeit])),
      pointsOf(game, seat),
      h("div.belongings", {}, skin.explainPoints(game, seat)));
  });
  const forfeitNote = game.seats.some(({ forfeit }) => forfeit) && " A forfeit ranks below all who played on.";
  return h("section.card.panel.results", {},
    h("h2", { tabindex: -1, "data-refocus": true }, title),
    winners.length > 0 && [h("ol", {}, rows), h("p.muted", {}, skin.scoringNote(game.rules), forfeitNote)],
    h("div.actions", {}, actions));
}
