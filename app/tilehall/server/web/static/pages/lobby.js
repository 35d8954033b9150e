// The front page: start a game, or find one.

import { listGames, listRulesets, STATUSES } from "../api/games.js";
import { gamesOf, PagedList } from "../api/paging.js";
import { keepRefreshing } from "../api/pause.js";
import { gameList } from "../lobby/game-row.js";
import { tellOfLapsedInvitations } from "../lobby/lapsed-invitations.js";
import { newGameForm } from "../lobby/new-game.js";
import { openRecordForm } from "../lobby/open-record.js";
import { ownList } from "../lobby/own-list.js";
import { loadOwnGames } from "../session/own-games.js";
import { signedIn } from "../session/seats.js";
import { tournamentRows } from "../tournaments/facts.js";
import { h } from "../ui/dom.js";
import { messageOf } from "../ui/notices.js";

const REFRESH_SECONDS = 5;
const OWN_ROWS = 3;
const PUBLIC_ROWS = 5;
const MORE_ROWS = 10;
/** The lists go above the form on a phone, so it is worth a short wait not to push the form away later. */
const PATIENCE_MS = 1000;

/** @param {Ui.Page} page */
export async function lobbyPage(page) {
  const { signal } = page;
  const rows = { own: OWN_ROWS, public: PUBLIC_ROWS };
  /** @type {import("../session/own-games.js").OwnGames | undefined} */
  let own;
  let failure = "";
  const lists = STATUSES.map((status) =>
    new PagedList(MORE_ROWS, (cursor) => listGames(status, cursor, signal).then(gamesOf)));
  const newGame = newGameForm(await listRulesets(signal), draw);

  /** Whatever becomes of the lists, the form stays. */
  async function load() {
    try {
      [own] = await Promise.all([loadOwnGames(rows.own + 1, signal), ...lists.map((list) => list.load())]);
      if (signedIn()) await tellOfLapsedInvitations(own.tournaments, signal);
      failure = "";
    } catch (error) {
      failure = messageOf(error);
    }
    draw();
  }

  function showMoreOwn() {
    rows.own += MORE_ROWS;
    return load();
  }

  async function showMorePublic() {
    rows.public += MORE_ROWS;
    await Promise.all(lists.map((list) => list.hasMore && list.loadMore()));
    draw();
  }

  function draw() {
    const games = lists.flatMap(({ items }) => items);
    page.show("Play Blockers and M", h("div.lobby", {},
      h("header.welcome", {},
        h("h1", {}, "Pull up a chair."),
        h("p", {}, "Two tile games to play against bots, with friends by link, or round one screen.")),
      h("div.own", {}, own && [
        own.tournaments.length > 0 && h("section.card.game-list", {},
          h("h2", {}, "Tournaments that invite you"),
          tournamentRows(own.tournaments)),
        ownList(own, rows.own, { showMore: showMoreOwn, reload: load }),
      ]),
      newGame(),
      h("div.lists", {},
        gameList("Public games", games.slice(0, rows.public), games.length > rows.public && showMorePublic,
          failure && h("p.muted", {}, `The lists may be out of date. ${failure}`),
          own && !games.length && h("p.muted", {}, "None yet. Tick Public under Options to list yours here.")),
        openRecordForm())));
  }

  setTimeout(draw, PATIENCE_MS);
  await keepRefreshing(REFRESH_SECONDS, signal, load);
}
