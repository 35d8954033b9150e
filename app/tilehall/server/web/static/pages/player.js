// A registered player's ratings, how they came about, and their games.

import { getGameIfAny } from "../api/games.js";
import { gamesOf, PagedList } from "../api/paging.js";
import { keepRefreshing } from "../api/pause.js";
import { getPlayer, listPlayerGames, listRatings } from "../api/players.js";
import { poolName, RATING_NOTE, ratingText } from "../ladder/pools.js";
import { pagedGameList } from "../lobby/game-row.js";
import { isMe, playerKey } from "../session/seats.js";
import { lineChart } from "../ui/chart.js";
import { h } from "../ui/dom.js";
import { links } from "../ui/links.js";
import { sheet } from "../ui/sheet.js";
import { count, when } from "../ui/words.js";

const REFRESH_SECONDS = 15;
const ROWS = 10;
const RATING_STEP = 50;

/**
 * @param {Ui.Page} page
 * @param {string} name
 */
export async function playerPage(page, name) {
  const { signal } = page;
  /** @type {Api.Player} */
  let player;
  const key = isMe(name) ? playerKey() : null;
  const games = new PagedList(ROWS, (cursor) => listPlayerGames(name, { cursor }, key, signal).then(gamesOf));
  /** @type {Ui.Node[]} */
  let cards = [];

  async function load() {
    player = await getPlayer(name, signal);
    [cards] = await Promise.all([Promise.all(player.ratings.map((pool) => ratingCard(player, pool, signal))), games.load()]);
    draw();
  }

  const draw = () => page.show(player.name, sheet(player.name, introduction(player),
    cards.length > 0 && h("div.columns", {}, cards),
    !player.bot && h("p.muted", {}, cards.length ? RATING_NOTE : "No rated game yet."),
    pagedGameList("Games", games, "None yet.", draw)));
  await keepRefreshing(REFRESH_SECONDS, signal, load);
}

/** @param {Api.Player} player */
function introduction({ bot, deleted, created_at }) {
  if (deleted) return "This account was deleted. Its games stay, under a placeholder for its name.";
  if (bot) return "A built-in bot. Its ratings are fixed, and anchor everybody else’s.";
  return `Registered ${when(created_at)}.`;
}

/** @type {(player: Api.Player, pool: Api.Rating, signal: AbortSignal) => Promise<Ui.Node>} */
const ratingCard = async ({ name, bot }, pool, signal) => h("section.card.rating", {},
  h("header.spread", {},
    h("h2", {}, h("a", { href: links.leaderboard(pool.game, pool.seats) }, poolName(pool))),
    pool.rank !== null && h("b", {}, `Rank ${pool.rank}`)),
  h("p", {}, h("b", {}, ratingText(pool)), !bot && h("small", {}, ` after ${count(pool.games, "game")}`)),
  !bot && ratingChart(await ratingHistory(name, pool, signal)));

/**
 * Oldest first. If it goes back to the first game, it starts with the rating before that.
 * @param {string} name
 * @param {import("../api/players.js").Pool} pool
 * @param {AbortSignal} signal
 */
async function ratingHistory(name, pool, signal) {
  const history = (await listRatings(name, pool, signal)).ratings.toReversed();
  const first = history[0]?.games === 1 ? await getGameIfAny(history[0].game_id, signal) : null;
  const rating = first?.seats.find(({ player }) => player === name)?.rating;
  return first && rating ? [{ rating: rating.before, at: first.created_at }, ...history] : history;
}

/** @param {{rating: number, at: string}[]} history */
function ratingChart(history) {
  if (!history.length) return null;
  const ratings = history.map(({ rating }) => rating);
  const low = Math.floor(Math.min(...ratings) / RATING_STEP) * RATING_STEP;
  const high = (Math.floor(Math.max(...ratings) / RATING_STEP) + 1) * RATING_STEP;
  return lineChart({
    label: `The rating game by game, from ${Math.round(ratings[0])} to ${Math.round(ratings[ratings.length - 1])}`,
    lines: [ratings],
    levels: [low, (low + high) / 2, high].map((level) => [level, `${level}`]),
    ends: [when(history[0].at), when(history[history.length - 1].at)],
    marks: [{ step: ratings.length - 1, line: 0, label: "" }],
  });
}
