// A tournament's standings, and how each entrant did against each other.

import { sheetAddress } from "../api/tournaments.js";
import { isMe } from "../session/seats.js";
import { button, QUIET } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { dataTable, playerLink } from "../ui/sheet.js";
import { count, percent } from "../ui/words.js";

// The crosstable grows with the square of this, and is drawn again every few seconds.
export const MOST_COMPARED = 32;
const STATUS_TAGS = { active: "", absent: "absent", withdrawn: "withdrew", removed: "removed" };

/** @param {Api.Standing} standing */
export const hasLeft = ({ status }) => status === "withdrawn" || status === "removed";

/**
 * @param {Api.Tournament} tournament
 * @param {boolean} isStillPlaying Whether a game of it is known to be running.
 */
export function standingsCard({ id, status, standings, games_played, games_planned }, isStillPlaying) {
  const isCancelled = status === "cancelled";
  if (!games_planned) {
    return h("section.card", {},
      h("h2", {}, "Entrants"),
      isCancelled && h("p.cancelled", {}, "This tournament was cancelled before it began."),
      standings.length
        ? h("ul.choices", { "aria-label": "Entrants" },
          standings.map(({ name }) => h("li", { key: name }, playerLink(name))))
        : h("p.muted", {}, "Nobody has entered yet."));
  }
  const rows = standings.map(({ rank, name, status, games, forfeits, win_share, interval }) => ({
    key: name,
    isOwn: isMe(name),
    cells: [
      rank ?? "–",
      playerLink(name, STATUS_TAGS[status], forfeits > 0 && count(forfeits, "forfeit")),
      games,
      games ? percent(win_share) : "–",
      interval?.map(percent).join("–") ?? "–",
    ],
  }));
  return h("section.card", {},
    h("header.spread", {},
      h("h2", {}, status === "finished" ? "Final standings" : "Standings so far"),
      h("span.muted", {}, `${games_played} of ${count(games_planned, "game")} played`)),
    isCancelled && h("p.cancelled", {}, "This tournament was cancelled, so it has no final result.",
      isStillPlaying && " Games that had begun are still being played, and will be counted here."),
    h("progress", { max: games_planned, value: games_played, "aria-label": "Games played" }),
    dataTable("Standings", ["Rank", "Player", "Games", "Wins", "Range"], rows, 1),
    h("p.muted", {}, "The range is a 95% interval for the share of wins, once there are enough games.",
      standings.some(hasLeft) && " Whoever withdrew or was removed ranks last."),
    h("a.button", { href: sheetAddress(id), download: "standings.csv" }, "Save as a sheet"));
}

/**
 * @param {Api.Tournament} tournament
 * @param {(() => unknown) | false} update Given if more games have ended since.
 */
export function crosstableCard({ standings, crosstable, games_played }, update) {
  const names = standings.map(({ name }) => name).filter((name, place) => place < MOST_COMPARED || isMe(name));
  const rows = names.map((name) => {
    const against = crosstable.find((row) => row.name === name)?.against ?? [];
    const met = names.map((other) => against.find((each) => each.name === other));
    const tallies = met.map((each) => each && [each.ahead, each.level, each.behind].join("–"));
    return { key: name, isOwn: isMe(name), cells: [name, ...tallies] };
  });
  return (games_played > 0 || update) && h("section.card", {},
    h("h2", {}, "Head to head"),
    h("p.muted", {}, "The games in which a row’s player finished ahead of, level with and behind a column’s.",
      names.length < standings.length && ` The first ${MOST_COMPARED} in the standings are shown.`),
    update && button(`After ${count(games_played, "game")}. Bring it up to date`, update, { ...QUIET, key: "update" }),
    dataTable("Head to head", ["Player", ...names.map((name) => h("span.clipped", { title: name }, name))], rows, 0));
}
