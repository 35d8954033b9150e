// What can be done once a game has ended.

import { declineRematch, playAgain } from "../session/rematch.js";
import { ownSeats } from "../session/seats.js";
import { holding } from "../session/storage.js";
import { button, PRIMARY } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { links } from "../ui/links.js";
import { whyCancelled } from "./phrases.js";
import { downloadLink } from "./results.js";

/**
 * @param {Api.Game} game
 * @param {Api.Game | null} rematch
 * @param {() => Promise<unknown>} refresh
 */
export const afterGame = (game, rematch, refresh) => [
  rematch?.score.cancellation && h("p", {}, `There is no rematch. ${whyCancelled(rematch)}.`),
  h("div.actions", {},
    nextGame(game, rematch?.score.cancellation ? null : rematch, refresh),
    game.ply > 0 && [h("a.button", { href: links.replay(game.id) }, "Replay"), downloadLink(game)]),
];

/**
 * @param {Api.Game} game
 * @param {Api.Game | null} rematch Unless it was called off.
 * @param {() => Promise<unknown>} refresh
 */
function nextGame(game, rematch, refresh) {
  const { id, rules, seats, source, tournament_id } = game;
  const played = ownSeats(game);
  if (tournament_id) return h("a.button.primary", { href: links.tournament(tournament_id) }, "Standings");
  if (played.length && source === "ladder") {
    return h("a.button.primary", { href: links.rated(rules.game, seats.length) }, "Play rated again");
  }
  if (rematch) {
    // In a rematch each seat has moved on by one.
    const asked = played.find((seat) => rematch.seats[(seat + 1) % seats.length].open);
    if (asked === undefined) return h("a.button.primary", { href: links.table(rematch.id) }, "Go to the rematch");
    return [
      button("Accept the rematch", () => playAgain(game), PRIMARY),
      button("Decline", () => declineRematch(game, asked, rematch.id).then(refresh)),
    ];
  }
  const { rematchOf } = holding(id);
  const isCancelled = Boolean(game.score.cancellation);
  if (isCancelled && rematchOf) return h("a.button", { href: links.table(rematchOf) }, "Back to the last game");
  // A game that was called off may have seats that nobody ever held, and so nobody could accept.
  if (!played.length || !game.score.winners.length) return h("a.button", { href: links.lobby }, "New game");
  return button("Play again", () => playAgain(game), PRIMARY);
}
