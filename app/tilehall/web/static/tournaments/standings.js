// A tournament's standings, and how each entrant did against each other.

import { isMe } from "../session/seats.js";
import { h } from "../ui/dom.js";
import { dataTable, playerLink } from "../ui/sheet.js";
import { count, percent } from "../ui/words.js";

// The crosstable grows with the square of this, and is drawn again every few seconds.
const MOST_COMPARED = 32;

/** @param {Api.Tournament} tournament */
export function standingsCard({ status, standings, games_played, games_planned, withdrawn }) {
  if (status === "open") {
    return h("section.card", {},
      h("h2", {}, "Entrants"),
      standings.length
        ? h("ul.choices", { "aria-label": "Entrants" },
          standings.map(({ name }) => h("li", { key: name }, playerLink(name))))
        : h("p.muted", {}, "Nobody has entered yet."));
  }
  const rows = standings.map(({ rank, name, games, win_share, interval }) => ({
    key: name,
    isOwn: isMe(name),
    cells: [
      rank,
      playerLink(name, withdrawn.includes(name) && "withdrew"),
      games,
      games ? percent(win_share) : "–",
      interval?.map(percent).join("–") ?? "–",
    ],
  }));
  return h("section.card", {},
    h("header.spread", {},
      h("h2", {}, "Standings"),
      h("span.muted", {}, `${games_played} of ${count(games_planned, "game")} played`)),
    games_planned > 0 && h("progress", { max: games_planned, value: games_played, "aria-label": "Games played" }),
    dataTable("Standings", ["Rank", "Player", "Games", "Wins", "Range"], rows, 1),
    h("p.muted", {}, "The range is a 95% interval for the share of wins, once there are enough games."));
}

/** @param {Api.Tournament} tournament */
export function crosstableCard({ standings, crosstable, games_played }) {
  const names = standings.map(({ name }) => name).filter((name, place) => place < MOST_COMPARED || isMe(name));
  const rows = names.map((name) => {
    const against = crosstable.find((row) => row.name === name)?.against ?? [];
    const met = names.map((other) => against.find((each) => each.name === other));
    const tallies = met.map((each) => each && [each.ahead, each.level, each.behind].join("–"));
    return { key: name, isOwn: isMe(name), cells: [name, ...tallies] };
  });
  return games_played > 0 && h("section.card", {},
    h("h2", {}, "Head to head"),
    h("p.muted", {}, "The games in which a row’s player finished ahead of, level with and behind a column’s.",
      names.length < standings.length && ` The first ${MOST_COMPARED} in the standings are shown.`),
    dataTable("Head to head", ["Player", ...names], rows, 0));
}
