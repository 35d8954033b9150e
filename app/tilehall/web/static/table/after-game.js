// What can be done once a game has ended.

import { playAgain } from "../session/create.js";
import { ownSeats } from "../session/seats.js";
import { holding } from "../session/storage.js";
import { button, PRIMARY } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { links } from "../ui/links.js";
import { downloadLink } from "./results.js";

/** @param {Api.Game} game */
export const afterGame = (game) => [
  nextGame(game),
  game.ply > 0 && [h("a.button", { href: links.replay(game.id) }, "Replay"), downloadLink(game)],
];

/** @param {Api.Game} game */
function nextGame(game) {
  const { rules, seats, source, tournament_id, rematch_id } = game;
  const hasPlayed = ownSeats(game).length > 0;
  if (tournament_id) return h("a.button.primary", { href: links.tournament(tournament_id) }, "Standings");
  if (hasPlayed && source === "ladder") {
    return h("a.button.primary", { href: links.rated(rules.game, seats.length) }, "Play rated again");
  }
  if (rematch_id && (!hasPlayed || holding(rematch_id).rematchOf)) {
    return h("a.button.primary", { href: links.table(rematch_id) }, "Go to the rematch");
  }
  // A game that was called off may have seats that nobody ever held, and so nobody could accept.
  if (!hasPlayed || !game.score.winners.length) return h("a.button", { href: links.lobby }, "New game");
  return button(rematch_id ? "Accept the rematch" : "Play again", () => playAgain(game), PRIMARY);
}
