// The front page: start a game, or find one.

import { listRulesets } from "../api/client.js";
import { pause } from "../api/pause.js";
import { loadOwnGames, loadPublicGames, ownGameRow, publicGameRow } from "../lobby/game-lists.js";
import { newGameForm } from "../lobby/new-game.js";
import { openRecord } from "../lobby/open-record.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";

const REFRESH_SECONDS = 10;
const ROWS_AT_A_TIME = 5;
/** @type {Api.Status[]} */
const STATUSES = ["waiting", "playing", "finished"];

/** @param {Ui.Page} page */
export async function lobbyPage(page) {
  const { signal } = page;
  const shown = { own: ROWS_AT_A_TIME, public: ROWS_AT_A_TIME };
  /** @type {Record<keyof typeof shown, Ui.Node[]>} */
  const rows = { own: [], public: [] };

  async function load() {
    // One more than is shown tells whether there are more.
    const [own, ...others] = await Promise.all([
      loadOwnGames(signal),
      ...STATUSES.map((status) => loadPublicGames(status, shown.public + 1, signal)),
    ]);
    const finished = own.filter(({ status }) => status === "finished");
    const unfinished = own.filter(({ status }) => status !== "finished");
    shown.own = Math.max(shown.own, unfinished.length);
    rows.own = [...unfinished, ...finished].map(ownGameRow);
    rows.public = others.flat().map(publicGameRow);
  }

  /**
   * @param {keyof typeof shown} list
   * @param {string} title
   */
  function gameList(list, title) {
    async function showMore() {
      shown[list] += 2 * ROWS_AT_A_TIME;
      await load();
      draw();
    }
    return h("section.card.game-list", { key: list, "aria-label": title },
      h("h2", {}, title),
      h("ul", {}, rows[list].slice(0, shown[list])),
      !rows[list].length && h("p.muted", {}, "None yet. Tick Public under Options to list yours here."),
      rows[list].length > shown[list] && button("Show more", showMore, { class: { quiet: true } }));
  }

  function draw() {
    page.show("Play Blockers and M", h("div.lobby", {},
      h("header.welcome", {},
        h("h1", {}, "Pull up a chair."),
        h("p", {}, "Two tile games to play against bots, with friends by link, or round one screen.")),
      newGame(),
      h("div.lists", {},
        rows.own.length > 0 && gameList("own", "Your games"),
        gameList("public", "Public games"),
        openRecord())));
  }

  const [{ rulesets }] = await Promise.all([listRulesets(signal), load()]);
  const newGame = newGameForm(rulesets, draw);
  for (;;) {
    draw();
    await pause(REFRESH_SECONDS, signal);
    if (!document.hidden) await load();
  }
}
