// Starts the client, and opens the page that the address names.

import { connectionState, watchConnection } from "./api/connection.js";
import { showOtherTurns } from "./lobby/other-turns.js";
import { accountPage } from "./pages/account.js";
import { leaderboardPage } from "./pages/leaderboard.js";
import { lobbyPage } from "./pages/lobby.js";
import { playerPage } from "./pages/player.js";
import { ratedPage } from "./pages/rated.js";
import { replayPage } from "./pages/replay.js";
import { tablePage } from "./pages/table.js";
import { tournamentPage } from "./pages/tournament.js";
import { tournamentsPage } from "./pages/tournaments.js";
import { resumeAccount, watchAccount } from "./session/account.js";
import { resumeStarts } from "./session/create.js";
import { isSendingMove, resendMoves } from "./session/moves.js";
import { signedIn } from "./session/seats.js";
import { dropStoredNames } from "./session/storage.js";
import { watchTurns } from "./session/turn-watch.js";
import { setTitle, watchVisibility } from "./ui/attention.js";
import { button } from "./ui/controls.js";
import { byId, h, render } from "./ui/dom.js";
import { addressParts, links } from "./ui/links.js";
import { clearBriefNotice, messageOf, notifyBriefly, showConnection } from "./ui/notices.js";

const root = byId("page");
let visit = new AbortController();

/** @param {Ui.Page} page */
function open(page) {
  const [section, name, part, number] = addressParts();
  if (section === "games" && name) {
    return part === "replay" ? replayPage(page, name, parseInt(number) || 0) : tablePage(page, name, part === "join");
  }
  if (section === "account") return accountPage(page, addressParts().slice(1).join("/"));
  if (section === "leaderboard") return leaderboardPage(page, name, Number(part));
  if (section === "rated") return ratedPage(page, name, Number(part));
  if (section === "players" && name) return playerPage(page, name);
  if (section === "tournaments") return name ? tournamentPage(page, name) : tournamentsPage(page);
  return lobbyPage(page);
}

/** The page before stays in view, though out of use, until the new one has something to show. */
async function navigate() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const key = Math.random();
  let arrived = false;

  /** @type {Ui.Page} */
  const page = {
    signal,
    show(title, content) {
      if (signal.aborted) return;
      setTitle({ ofPage: title });
      render(root, h("div", { key }, content));
      if (arrived) return;
      arrived = true;
      root.inert = false;
      scrollTo(0, 0);
      root.focus({ preventScroll: true });
    },
  };

  root.inert = true;
  clearBriefNotice();
  render(byId("account-link"), signedIn()?.name ?? "Sign in");
  byId("account-link").setAttribute("href", signedIn() ? links.account : links.signIn());
  resendMoves();
  try {
    await open(page);
  } catch (error) {
    if (signal.aborted) return;
    page.show("Cannot open this page", deadEnd(error));
    visit.abort();
  }
}

/** @param {unknown} error */
function deadEnd(error) {
  return h("section.card.dead-end", {},
    h("h1", {}, "Cannot open this page"),
    h("p", {}, messageOf(error)),
    h("div.actions", {},
      button("Try again", navigate),
      addressParts()[0] && h("a.button.primary", { href: links.lobby }, "Go to the lobby")));
}

// Whatever a click set off and nobody caught is the player's to know, unless they have left that page.
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  if (event.reason?.name !== "AbortError") notifyBriefly(messageOf(event.reason));
});
// A key that is held down would work one control after another.
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
addEventListener("beforeunload", (event) => isSendingMove() && connectionState() !== "connected" && event.preventDefault());
addEventListener("hashchange", navigate);
watchAccount(navigate);
watchConnection(() => showConnection(connectionState(), isSendingMove()));
watchVisibility();
dropStoredNames();
navigate();
watchTurns(showOtherTurns);
resumeAccount();
resumeStarts();
