// "Your games": those that await us first, then the others that are still going, then the rest.

import { KEY_REFUSED } from "../session/account.js";
import { forget, preference } from "../session/storage.js";
import { button, QUIET } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { links } from "../ui/links.js";
import { count } from "../ui/words.js";
import { awaitsUs, gameList } from "./game-row.js";

/** @param {import("./game-row.js").Listed} game */
const urgency = (game) => (awaitsUs(game) ? 2 : game.status === "finished" ? 0 : 1);

/**
 * @param {import("../session/own-games.js").OwnGames} own
 * @param {number} rows
 * @param {{showMore: () => unknown, reload: () => unknown}} actions
 */
export function ownList({ games, missing }, rows, { showMore, reload }) {
  const inOrder = games.toSorted((a, b) => urgency(b) - urgency(a) || Date.parse(b.created_at) - Date.parse(a.created_at));
  const isKeyRefused = preference("account")?.isRefused;

  async function forgetMissing() {
    const consequence = "If the server gets them back, your seats in them are lost.";
    if (!await confirmed("Forget these games?", "Forget", consequence)) return;
    missing.forEach(forget);
    await reload();
  }

  return (inOrder.length > 0 || missing.length > 0 || isKeyRefused)
    && gameList("Your games", inOrder.slice(0, rows), inOrder.length > rows && showMore,
      isKeyRefused && h("p.muted", {}, KEY_REFUSED, " ", h("a", { href: links.account }, "Sign in again")),
      missing.length > 0 && [
        h("p.muted", {}, `The server lacks ${count(missing.length, "game")} of yours just now. Your seats are kept.`),
        button("Forget missing games", forgetMissing, QUIET),
      ]);
}
