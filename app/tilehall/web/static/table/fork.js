// "Play on from here": a new game with the same deal and the moves so far, against bots.

import { getRecord, listRulesets } from "../api/client.js";
import { defaultBot } from "../lobby/seats.js";
import { startGame } from "../session/create.js";
import { preference } from "../session/storage.js";
import { select } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { botName, seatName } from "../ui/words.js";

/**
 * @param {Api.Game} game The view at the ply to start from.
 * @param {AbortSignal} signal
 */
export async function playOn(game, signal) {
  const [{ rules, deal, moves }, { rulesets }] = await Promise.all([getRecord(game.id, signal), listRulesets(signal)]);
  const bots = rulesets.find((ruleset) => ruleset.game === rules.game)?.bots ?? [];
  /** @type {[string, string][]} */
  const names = game.seats.map((_, seat) => [`${seat}`, seatName(game, seat)]);
  const answer = await ask("Play on from here", "Play",
    h("p", {}, "A new game starts from this position, with the same tiles still to come."),
    h("label.field", {}, "Take the seat of",
      select(names, { name: "seat", value: `${game.to_move}` })),
    h("label.field", {}, "Against",
      select(bots.map((bot) => [bot, botName(bot)]), { name: "bot", value: defaultBot(bots) })));
  if (!answer) return;
  const seats = game.seats.map((_, seat) =>
    seat === Number(answer.get("seat")) ? { name: preference("name") } : { bot: String(answer.get("bot")) });
  await startGame({ rules, seats, deal, moves: moves.slice(0, game.ply) });
}
