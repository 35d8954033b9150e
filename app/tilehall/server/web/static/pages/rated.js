// Seeks one ladder game, and goes to its table.

import { listRulesets } from "../api/games.js";
import { pause } from "../api/pause.js";
import { listPlayerGames, seek, stopSeeking } from "../api/players.js";
import { poolName, poolOf } from "../ladder/pools.js";
import { signInForms } from "../ladder/sign-in.js";
import { checkedKey } from "../session/account.js";
import { ownSeats, signedIn } from "../session/seats.js";
import { h } from "../ui/dom.js";
import { links } from "../ui/links.js";
import { sheet } from "../ui/sheet.js";

const POLL_SECONDS = 0.5;
/** A seek lapses in an outage, or while a phone has the tab frozen. */
const RENEW_MS = 20_000;
const PAIRING = "You are paired with players near your rating. If there are none, built-in bots sit in.";
const STILL_PLAYED = "The others are still playing the rated game that you left. "
  + "You get your next table as soon as it has ended and is rated.";

/**
 * @param {Ui.Page} page
 * @param {string | undefined} game
 * @param {number} seats
 */
export async function ratedPage(page, game, seats) {
  const { signal } = page;
  const pool = poolOf(await listRulesets(signal), game, seats);
  const account = signedIn();
  if (!account) return page.show("Play rated", sheet("Play rated", "A rating needs a name.", signInForms()));

  /** @param {Api.GameSummary} [left] A rated game that the player has forfeited, and that goes on. */
  const draw = (left) => page.show("Finding a table",
    sheet("Finding a table", `${poolName(pool)}, rated, with the usual rules and a clock.`, h("section.card", {},
      h("p", { role: "status" }, left ? STILL_PLAYED : PAIRING),
      h("div.actions", {},
        left && h("a.button", { href: links.table(left.id) }, "Watch that game"),
        h("a.button", { href: links.leaderboard(pool.game, pool.seats) }, "Stop looking")))));
  draw();

  const key = await checkedKey();
  signal.throwIfAborted();
  // Otherwise the server would start another game, with its clock, as soon as this one ended.
  signal.addEventListener("abort", () => stopSeeking(key));
  addEventListener("pagehide", () => stopSeeking(key), { signal });
  for (let renewAt = 0; ; await pause(POLL_SECONDS, signal)) {
    const { games } = await listPlayerGames(account.name, { status: "playing" }, key, signal);
    const rated = games.filter(({ source }) => source === "ladder");
    const found = rated.find((each) => ownSeats(each).some((seat) => !each.seats[seat].forfeit));
    // Replaced, so that Back does not seek again.
    if (found) return location.replace(links.table(found.id));
    draw(rated[0]);
    if (Date.now() < renewAt) continue;
    await seek(pool, key, signal);
    renewAt = Date.now() + RENEW_MS;
  }
}
