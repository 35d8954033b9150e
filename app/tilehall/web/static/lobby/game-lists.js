// The games to return to, join or watch.

import { getGames, listGames } from "../api/client.js";
import { picture } from "../games/pieces.js";
import { skins } from "../games/skins.js";
import { forget, heldGames, isShared } from "../session/storage.js";
import { conditions } from "../table/conditions.js";
import { headline } from "../table/phrases.js";
import { h } from "../ui/dom.js";
import { links } from "../ui/links.js";
import { count, seatName } from "../ui/words.js";

const MAX_BATCH = 512;
const MAX_PAGE = 100;
/** @type {Record<Api.Status, string>} */
const INVITATIONS = { waiting: "Join", playing: "Watch", finished: "Replay" };

/**
 * This browser's games. Those that the server no longer has are forgotten.
 * @param {AbortSignal} signal
 */
export async function loadOwnGames(signal) {
  const items = heldGames().slice(0, MAX_BATCH).map(({ id, tokens }) => ({ game_id: id, tokens }));
  if (!items.length) return [];
  const { results } = await getGames(items, signal);
  return results.flatMap(({ game, error }, index) => {
    if (error?.code === "game_not_found") forget(items[index].game_id);
    return game ?? [];
  });
}

/**
 * The newest public games of a status, at least `wanted` of them if there are so many.
 * @param {Api.Status} status
 * @param {number} wanted
 * @param {AbortSignal} signal
 */
export async function loadPublicGames(status, wanted, signal) {
  /** @type {Api.Summary[]} */
  const games = [];
  /** @type {string | null} */
  let cursor = null;
  do {
    const page = await listGames(status, Math.min(wanted - games.length, MAX_PAGE), cursor, signal);
    games.push(...page.games);
    cursor = page.next_cursor;
  } while (cursor && games.length < wanted);
  return games;
}

/** @param {Api.Game} game */
export function ownGameRow(game) {
  const action = game.status === "finished" ? "Results" : "Resume";
  return row(game, links.table(game.id), headline(game, isShared(game.id)), action, game.legal_moves.length > 0);
}

/** @param {Api.Summary} game */
export function publicGameRow(game) {
  const { id, status, seats } = game;
  const open = seats.filter((seat) => seat.open).length;
  const note = { waiting: `${count(open, "seat")} left`, playing: "In play", finished: "Finished" }[status];
  return row(game, status === "finished" ? links.replay(id) : links.table(id), note, INVITATIONS[status], false);
}

/**
 * @param {Api.Summary} game
 * @param {string} href
 * @param {string} note
 * @param {string} action
 * @param {boolean} urgent
 */
function row(game, href, note, action, urgent) {
  const skin = skins[game.rules.game];
  const names = game.seats.flatMap(({ open }, seat) => (open ? [] : [", ", h("bdi", {}, seatName(game, seat))]));
  return h("li", { key: game.id }, h("a.game-row", { href },
    picture(skin.tileArt(skin.showcase[0])),
    h("span", {},
      h("span.who", {},
        h("b", {}, skin.title),
        h("span.tag", { class: { "to-move": urgent } }, note),
        conditions(game)),
      h("small", {}, names.slice(1))),
    h("span.go", {}, action)));
}
