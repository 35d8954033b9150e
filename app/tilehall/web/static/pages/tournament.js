// One tournament: entering it, running it, and its standings as they change.

import { gamesOf, PagedList } from "../api/paging.js";
import { keepRefreshing } from "../api/pause.js";
import * as api from "../api/tournaments.js";
import { pagedGameList } from "../lobby/game-row.js";
import { isMe, playerKey } from "../session/seats.js";
import { facts } from "../tournaments/facts.js";
import { crosstableCard, standingsCard } from "../tournaments/standings.js";
import { button, PRIMARY, QUIET } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { links } from "../ui/links.js";
import { playerLink, sheet } from "../ui/sheet.js";
import { count, listed } from "../ui/words.js";

const REFRESH_SECONDS = 2;
const ROWS = 10;

/**
 * @param {Ui.Page} page
 * @param {string} id
 */
export async function tournamentPage(page, id) {
  const { signal } = page;
  const games = new PagedList(ROWS, (cursor) => api.listTournamentGames(id, cursor, signal).then(gamesOf));
  /** @type {Api.Tournament} */
  let tournament;

  async function load() {
    [tournament] = await Promise.all([api.getTournament(id, signal), games.load()]);
    draw();
  }

  /** @param {api.Command} command */
  const run = (command) => command(id, playerKey()).then(load);

  /** @type {(label: string, command: api.Command, consequence: string, props: Ui.Props) => Ui.Node} */
  const askFirst = (label, command, consequence, props) =>
    button(label, () => ask(`${label}?`, label, () => run(command), h("p", {}, consequence)), props);

  function actions() {
    const { status, organiser, invited, standings, withdrawn, entrants, seats } = tournament;
    const [isOpen, isRunning] = [status === "open", status === "running"];
    const hasEntered = standings.some(({ name }) => isMe(name)) && !withdrawn.some(isMe);
    const mayEnter = isOpen && !hasEntered && (!invited || invited.some(isMe));
    const lacking = seats - entrants;
    return [
      h("div.actions", {},
        isOpen && !playerKey() && h("a.button", { href: links.signIn() }, "Sign in to enter"),
        mayEnter && playerKey() && button("Enter", () => run(api.enter), PRIMARY),
        isOpen && isMe(organiser) && askFirst("Start the tournament", api.start,
          "Entries close, and the first games begin with their clocks running.", { ...PRIMARY, disabled: lacking > 0 }),
        isOpen && hasEntered && button("Withdraw", () => run(api.withdraw), QUIET),
        isRunning && hasEntered
          && askFirst("Withdraw", api.withdraw, "You forfeit the games that you have left.", QUIET),
        (isOpen || isRunning) && isMe(organiser)
          && askFirst("Cancel the tournament", api.cancel, "No more games are started.", QUIET)),
      isOpen && h("p.muted", {},
        lacking > 0 && `It needs ${count(lacking, "more entrant")} to start. `,
        invited ? `Only ${listed(invited)} may enter.` : "Any registered player may enter."),
      (isOpen || isRunning) && hasEntered
        && h("p.muted", {}, "Keep this page open: your games start by themselves, with their clocks running."),
    ];
  }

  function draw() {
    const { name, organiser, status } = tournament;
    page.show(name, sheet(h("bdi", {}, name), [h("span", {}, "By ", playerLink(organiser)), facts(tournament)],
      actions(),
      standingsCard(tournament),
      crosstableCard(tournament),
      status !== "open" && pagedGameList("Games", games, "None yet.", draw)));
  }

  await keepRefreshing(REFRESH_SECONDS, signal, load);
}
