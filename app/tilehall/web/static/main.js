// Starts the client, and opens the page that the address names.

import { watchConnection } from "./api/http.js";
import { patterns } from "./games/m/art.js";
import { lobbyPage } from "./pages/lobby.js";
import { replayPage } from "./pages/replay.js";
import { tablePage } from "./pages/table.js";
import { byId, h, render } from "./ui/dom.js";
import { links, parseLink } from "./ui/links.js";
import { clearNotice, messageOf, notify, showConnection } from "./ui/notices.js";

const root = byId("page");
let visit = new AbortController();

/** The page before stays in view until the new one has something to show. */
async function navigate() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const key = location.hash;
  let arrived = false;

  /** @type {Ui.Page} */
  const page = {
    signal,
    show(title, content) {
      if (signal.aborted) return;
      document.title = `${title} · Tilehall`;
      render(root, h("div", { key }, content));
      if (arrived) return;
      arrived = true;
      scrollTo(0, 0);
      root.focus({ preventScroll: true });
    },
  };

  clearNotice();
  const link = parseLink(location.hash);
  try {
    if (!link) await lobbyPage(page);
    else if (link.view === "replay") await replayPage(page, link.id, link.ply);
    else await tablePage(page, link.id, link.view === "join");
  } catch (error) {
    page.show("Cannot open this page", deadEnd(error));
  }
}

/** @param {unknown} error */
function deadEnd(error) {
  return h("section.card.dead-end", {},
    h("h1", {}, "Cannot open this page"),
    h("p", {}, messageOf(error)),
    h("a.button.primary", { href: links.lobby }, "Go to the lobby"));
}

// Whatever a click set off and nobody caught is the player's to know, unless they have left that page.
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  if (event.reason?.name !== "AbortError") notify(messageOf(event.reason));
});
addEventListener("hashchange", navigate);
watchConnection(showConnection);
render(byId("patterns"), patterns());
navigate();
