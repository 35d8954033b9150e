// "Play on from here": a new game with the same deal and the moves so far, against bots.

import { getRecord, listRulesets } from "../api/games.js";
import { defaultBot } from "../lobby/seats.js";
import { startGame } from "../session/create.js";
import { signedIn } from "../session/seats.js";
import { preference } from "../session/storage.js";
import { select } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { field } from "../ui/forms.js";
import { botName, seatName } from "../ui/names.js";

/**
 * @param {Api.Game} game The view at the ply to start from.
 * @param {number} toMove
 * @param {AbortSignal} signal
 */
export async function playOn(game, toMove, signal) {
  const [{ rules, deal, moves, forfeits }, rulesets] =
    await Promise.all([getRecord(game.id, signal), listRulesets(signal)]);
  const bots = rulesets.find((ruleset) => ruleset.game === rules.game)?.bots ?? [];
  const names = game.seats.map((_, seat) => seatName(game, seat));

  /** @param {FormData} data */
  function start(data) {
    // A game with given moves cannot have registered players.
    const me = { name: signedIn()?.name ?? preference("name") };
    const bot = bots.find((each) => each === data.get("bot"));
    const seats = names.map((_, seat) => (seat === Number(data.get("seat")) ? me : { bot }));
    // In a fork of a fork, the earlier moves were not all made by the players named here.
    const origin = game.forked_at === null ? { names, forfeits } : undefined;
    return startGame({ rules, seats, deal, moves: moves.slice(0, game.ply) }, origin);
  }

  await ask("Play on from here", "Play", start,
    h("p", {}, "A new game starts from this position, with the same tiles still to come."),
    field("Take the seat of",
      select(names.map((name, seat) => [`${seat}`, name]), { name: "seat", value: `${toMove}` })),
    field("Against", select(bots.map((bot) => [bot, botName(bot)]), { name: "bot", value: defaultBot(bots) })));
}
