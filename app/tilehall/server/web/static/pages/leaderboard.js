// The best players of one pool.

import { listRulesets } from "../api/games.js";
import { PagedList } from "../api/paging.js";
import { keepRefreshing } from "../api/pause.js";
import { getLeaderboard } from "../api/players.js";
import { poolName, poolOf, RATING_NOTE, ratingText, rounded, seatCounts } from "../ladder/pools.js";
import { isMe } from "../session/seats.js";
import { button, QUIET } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { links } from "../ui/links.js";
import { dataTable, playerLink, sheet } from "../ui/sheet.js";

const REFRESH_SECONDS = 10;
const ROWS = 50;

/**
 * @param {Ui.Page} page
 * @param {string | undefined} game
 * @param {number} seats
 */
export async function leaderboardPage(page, game, seats) {
  const { signal } = page;
  const rulesets = await listRulesets(signal);
  const pool = poolOf(rulesets, game, seats);
  const list = new PagedList(ROWS, async (cursor) => {
    const { players, next_cursor } = await getLeaderboard(pool, cursor, signal);
    return [players, next_cursor];
  });

  const pools = h("nav.pools", { "aria-label": "Game and number of players" }, rulesets.map((ruleset) =>
    h("div", {}, h("b", {}, `${ruleset.title} for`), seatCounts(ruleset).map((count) => h("a.button", {
      href: links.leaderboard(ruleset.game, count),
      "aria-label": poolName({ game: ruleset.game, seats: count }),
      "aria-current": ruleset.game === pool.game && count === pool.seats && "page",
    }, count)))));

  function draw() {
    const rows = list.items.map((player) => ({
      key: player.name,
      isOwn: isMe(player.name),
      cells: [
        player.rank ?? "–",
        playerLink(player.name, player.bot && "built-in"),
        h("b", {}, rounded(player.cautious_rating)),
        ratingText(player),
        player.games,
      ],
    }));
    page.show("Leaderboard", sheet("Leaderboard",
      `${RATING_NOTE} Players rank by “At least”, which is the rating less twice its ±, so luck alone does not lead.`,
      pools,
      h("section.card", {},
        h("header.spread", {},
          h("h2", {}, poolName(pool)),
          h("a.button.primary", { href: links.rated(pool.game, pool.seats) }, "Play rated")),
        rows.length
          ? dataTable("Leaderboard", ["Rank", "Player", "At least", "Rating", "Games"], rows, 1)
          : h("p.muted", {}, "Nobody is rated yet."),
        list.hasMore && button("Show more", () => list.loadMore().then(draw), QUIET))));
  }

  await keepRefreshing(REFRESH_SECONDS, signal, () => list.load().then(draw));
}
