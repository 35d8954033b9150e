// What a tournament is, in a line or a row of a list.

import { poolName } from "../ladder/pools.js";
import { conditions } from "../table/conditions.js";
import { h } from "../ui/dom.js";
import { links } from "../ui/links.js";
import { count } from "../ui/words.js";

const STATUSES = { open: "Open for entries", running: "Running", finished: "Finished", cancelled: "Cancelled" };

/**
 * The number is rounded up at the start, if the tables would not all be full.
 * @param {Api.TournamentSummary} tournament
 */
function gamesEach({ games_each, games_each_planned, seats }) {
  const text = `${count(games_each_planned ?? games_each, "game")} each`;
  return games_each_planned === null && games_each % seats ? `At least ${text}` : text;
}

/** @param {Api.TournamentSummary} tournament */
export function facts(tournament) {
  const { status, rules, seats } = tournament;
  return [
    h("span.tag", { class: { "to-move": status === "open" } }, STATUSES[status]),
    h("span.tag", {}, poolName({ game: rules.game, seats })),
    h("span.tag", {}, gamesEach(tournament)),
    conditions(tournament),
  ];
}

/** @param {Api.TournamentSummary[]} tournaments */
export const tournamentRows = (tournaments) => h("ul", {}, tournaments.map((tournament) =>
  h("li", { key: tournament.id }, h("a.tournament-row", { href: links.tournament(tournament.id) },
    h("span", {}, h("bdi.name", {}, tournament.name), h("small", {}, ` by ${tournament.organiser}`)),
    h("span.who", {}, facts(tournament))))));
