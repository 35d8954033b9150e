// A game in a list: enough to tell it from the others without opening it.

import { picture } from "../games/pieces.js";
import { skins } from "../games/skins.js";
import { ratingChange } from "../ladder/pools.js";
import { hostToken, isInvited, isShared, ownSeats } from "../session/seats.js";
import { conditions } from "../table/conditions.js";
import { FORFEITS, headline, invitationFrom, verdict, whyCancelled } from "../table/phrases.js";
import { button, QUIET } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { links } from "../ui/links.js";
import { seatName } from "../ui/names.js";
import { count, figure, when } from "../ui/words.js";

/** @typedef {Api.Game | Api.GameSummary} Listed */

/** @param {Listed} game */
export function awaitsUs(game) {
  return game.status === "waiting" ? isInvited(game) : "legal_moves" in game && game.legal_moves.length > 0;
}

/** @param {Listed} game */
function standing(game) {
  const open = game.seats.filter(({ open, reserved }) => open && !reserved).length;
  if (game.status === "waiting") {
    if (isInvited(game)) return invitationFrom(game, "host" in game ? game.host : null);
    return open ? `${count(open, "seat")} left` : "Waiting for an answer";
  }
  if ("score" in game) return whyCancelled(game) ?? headline(game, isShared(game));
  return game.status === "playing" ? "In play" : whyCancelled(game) ?? verdict(game);
}

/** @param {Listed} game */
function destination(game) {
  const isSeated = ownSeats(game).length > 0;
  const isOwn = isSeated || isInvited(game) || Boolean(hostToken(game.id));
  if (game.status === "finished" && !isOwn && !whyCancelled(game)) return { href: links.replay(game.id), action: "Replay" };
  const actions = { waiting: isOwn ? "Open" : "Join", playing: isSeated ? "Resume" : "Watch", finished: "Results" };
  return { href: links.table(game.id), action: actions[game.status] };
}

/** @param {Listed} game */
function pointsSoFar(game) {
  if ("score" in game) return game.ply > 0 && game.score.seats.map(({ points }) => points);
  return game.status === "finished" && !game.cancellation && game.points;
}

/** @param {Listed} game */
function gameRow(game) {
  const skin = skins[game.rules.game];
  const { href, action } = destination(game);
  const points = pointsSoFar(game);
  const names = game.seats.flatMap(({ open, reserved, forfeit }, seat) => {
    // Whoever forfeits loses, whatever the points say.
    const outcome = forfeit ? FORFEITS[forfeit] : points && figure(points[seat]);
    return open && !reserved ? [] : [" · ", h("bdi", {}, seatName(game, seat)), outcome && ` (${outcome})`];
  });
  return h("li", { key: game.id }, h("a.game-row", { href },
    picture(skin.tileArt(skin.showcase[0])),
    h("span", {},
      h("span.who", {},
        h("b", {}, skin.title),
        h("span.tag.standing", { class: { "to-move": awaitsUs(game) } }, standing(game)),
        conditions(game)),
      h("small", {}, names.slice(1)),
      game.status === "finished" && game.seats.map((seat) =>
        ratingChange(seat) && h("small", {}, `Rating of ${seat.player}: ${ratingChange(seat)}`)),
      h("small", {}, when(game.created_at), "ply" in game && game.ply > 0 && ` · ${count(game.ply, "move")}`)),
    h("span.go", {}, action)));
}

/**
 * @param {string} title
 * @param {Listed[]} games
 * @param {(() => unknown) | false} showMore
 * @param {Ui.Content[]} notes
 */
export function gameList(title, games, showMore, ...notes) {
  return h("section.card.game-list", { key: title, "aria-label": title },
    h("h2", {}, title),
    games.length > 0 && h("ul", {}, games.map(gameRow)),
    showMore && button("Show more", showMore, QUIET),
    notes);
}

/**
 * @param {string} title
 * @param {import("../api/paging.js").PagedList<Api.GameSummary>} list
 * @param {string} whenEmpty
 * @param {() => void} redraw
 */
export const pagedGameList = (title, list, whenEmpty, redraw) =>
  gameList(title, list.items, list.hasMore && (() => list.loadMore().then(redraw)),
    list.isLoaded && !list.items.length && h("p.muted", {}, whenEmpty));
