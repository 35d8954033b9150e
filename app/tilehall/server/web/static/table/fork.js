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

const SAME = "same";

/**
 * @param {Api.Game} game The finished game.
 * @param {number} ply Where to start from.
 * @param {number} ownSeat The seat to offer.
 * @param {AbortSignal} signal
 */
export async function playOn(game, ply, ownSeat, signal) {
  const [{ rules, deal, moves, forfeits }, rulesets] =
    await Promise.all([getRecord(game.id, signal), listRulesets(signal)]);
  const bots = rulesets.find((ruleset) => ruleset.game === rules.game)?.bots ?? [];
  // Bots are listed weakest first.
  const strongestRival = bots.findLast((bot) => game.seats.some((seat) => seat.bot === bot));
  /** @type {[string, string][]} */
  const rivals = bots.map((bot) => [bot, botName(bot)]);
  if (strongestRival) rivals.unshift([SAME, "The same bots"]);

  /** @param {FormData} data */
  function start(data) {
    // A fork cannot have registered players, and a copy of a player's name would outlive the account.
    const me = { name: signedIn() ? null : preference("name") };
    const chosen = bots.find((each) => each === data.get("bot"));
    const seats = game.seats.map(({ bot }, seat) =>
      (seat === Number(data.get("seat")) ? me : { bot: chosen ?? bot ?? strongestRival }));
    // In a fork of a fork, the earlier moves were not all made by that game's players.
    const origin = game.forked_at === null ? { id: game.id, forfeits } : {};
    return startGame({ rules, seats, deal, moves: moves.slice(0, ply) }, origin);
  }

  await ask("Play on from here", "Play", start,
    h("p", {}, "A new game starts from this position, with the same tiles still to come. Bots play the other seats."),
    field("Take the seat of",
      select(game.seats.map((_, seat) => [`${seat}`, seatName(game, seat)]), { name: "seat", value: `${ownSeat}` })),
    field("Against", select(rivals, { name: "bot", value: strongestRival ? SAME : defaultBot(bots) })));
}
