// Every tournament, and the form for a new one.

import { listRulesets } from "../api/games.js";
import { PagedList } from "../api/paging.js";
import { keepRefreshing } from "../api/pause.js";
import { listTournaments } from "../api/tournaments.js";
import { signedIn } from "../session/seats.js";
import { tournamentRows } from "../tournaments/facts.js";
import { newTournamentForm } from "../tournaments/new-tournament.js";
import { button, QUIET } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { links } from "../ui/links.js";
import { sheet } from "../ui/sheet.js";

const REFRESH_SECONDS = 10;
const ROWS = 10;

/** @param {Ui.Page} page */
export async function tournamentsPage(page) {
  const { signal } = page;
  const newTournament = newTournamentForm(await listRulesets(signal), draw);
  const list = new PagedList(ROWS, async (cursor) => {
    const { tournaments, next_cursor } = await listTournaments(cursor, signal);
    return [tournaments, next_cursor];
  });

  function draw() {
    page.show("Tournaments", sheet("Tournaments",
      "People and programs play equally often, from every seat. The games are not rated.",
      h("div.columns", {},
        h("section.card.game-list", { "aria-label": "Latest tournaments" },
          h("h2", {}, "Latest"),
          list.items.length ? tournamentRows(list.items) : h("p.muted", {}, "None yet."),
          list.hasMore && button("Show more", () => list.loadMore().then(draw), QUIET)),
        signedIn()
          ? newTournament()
          : h("section.card", {},
            h("h2", {}, "New tournament"),
            h("a.button", { href: links.signIn() }, "Sign in to create one")))));
  }

  await keepRefreshing(REFRESH_SECONDS, signal, () => list.load().then(draw));
}
