// One tournament: entering it, running it, and its standings as they change.

import { gamesOf, PagedList } from "../api/paging.js";
import { keepRefreshing } from "../api/pause.js";
import { getStandings, getTournament, listTournamentGames, withdraw } from "../api/tournaments.js";
import { gameList, pagedGameList } from "../lobby/game-row.js";
import { forgetInvitation } from "../lobby/lapsed-invitations.js";
import { loadTurns } from "../session/own-games.js";
import { playerKey } from "../session/seats.js";
import { tournamentActions } from "../tournaments/actions.js";
import { facts } from "../tournaments/facts.js";
import { crosstableCard, MOST_COMPARED, standingsCard } from "../tournaments/standings.js";
import { h } from "../ui/dom.js";
import { playerLink, sheet } from "../ui/sheet.js";

const REFRESH_SECONDS = 2;
const ROWS = 10;
/** The standings do not tell that the title has changed, or that the organiser was renamed or deleted. */
const STALE_MS = { small: 10_000, large: 300_000 };

/**
 * @param {Ui.Page} page
 * @param {string} id
 */
export async function tournamentPage(page, id) {
  const { signal } = page;
  const games = new PagedList(ROWS, (cursor) => listTournamentGames(id, cursor, signal).then(gamesOf));
  /** @type {Api.Tournament} As it was last read whole, which for a big one takes megabytes. */
  let whole;
  /** @type {Api.Standings | Api.Tournament} */
  let progress;
  /** @type {Api.Turns | null} */
  let awaiting = null;
  let readAt = 0;

  async function readWhole() {
    progress = whole = await getTournament(id, signal);
    readAt = performance.now();
  }

  async function follow() {
    // Until the start there is no crosstable, and the terms can change.
    if (!whole || whole.status === "open") return readWhole();
    progress = await getStandings(id, signal);
    const isSmall = progress.standings.length <= MOST_COMPARED;
    const names = new Set(whole.standings.map(({ name }) => name));
    const isStale = performance.now() - readAt > (isSmall ? STALE_MS.small : STALE_MS.large)
      || progress.standings.some(({ name }) => !names.has(name));
    if (isStale || (isSmall && progress.games_played !== whole.games_played)) await readWhole();
  }

  async function load() {
    [awaiting] = await Promise.all([loadTurns(signal), follow(), games.load()]);
    draw();
  }

  /** @type {import("../tournaments/actions.js").Run} */
  async function run(command) {
    progress = whole = await command(id, playerKey());
    if (command === withdraw) forgetInvitation(id);
    awaiting = await loadTurns(signal);
    draw();
  }

  function draw() {
    const tournament = { ...whole, ...progress };
    const { name, organiser, status } = tournament;
    const turns = awaiting?.turns.filter(({ tournament_id }) => tournament_id === id) ?? [];
    const isInvited = Boolean(awaiting?.tournament_invitations.some((each) => each.id === id));
    const isBehind = whole.games_played !== progress.games_played;
    page.show(name, sheet(h("bdi", {}, name), [h("span", {}, "By ", playerLink(organiser)), facts(tournament)],
      turns.length > 0 && gameList("Waiting for your move", turns, false),
      tournamentActions(tournament, isInvited, run),
      standingsCard(tournament, games.items.some((game) => game.status === "playing")),
      crosstableCard(whole, isBehind && (() => readWhole().then(draw))),
      status !== "open" && pagedGameList("Games", games, "None yet.", draw)));
  }

  await keepRefreshing(REFRESH_SECONDS, signal, load);
}
