// What a tournament is, in a line or a row of a list.

import { poolName } from "../ladder/pools.js";
import { conditions } from "../table/conditions.js";
import { h } from "../ui/dom.js";
import { links } from "../ui/links.js";
import { count } from "../ui/words.js";

const STATUSES = { open: "Open for entries", running: "Running", finished: "Finished", cancelled: "Cancelled" };

/** @param {Api.TournamentSummary} tournament */
export function facts(tournament) {
  const { status, rules, seats, games_each } = tournament;
  return [
    h("span.tag", { class: { "to-move": status === "open" } }, STATUSES[status]),
    h("span.tag", {}, poolName({ game: rules.game, seats })),
    h("span.tag", {}, `${count(games_each, "game")} each`),
    conditions(tournament),
  ];
}

/** @param {Api.TournamentSummary[]} tournaments */
export const tournamentRows = (tournaments) => h("ul", {}, tournaments.map((tournament) =>
  h("li", { key: tournament.id }, h("a.tournament-row", { href: links.tournament(tournament.id) },
    h("span", {}, h("bdi.name", {}, tournament.name), h("small", {}, ` by ${tournament.organiser}`)),
    h("span.who", {}, facts(tournament))))));
