// A game as it is played or watched, from the waiting room to the results.

import * as api from "../api/games.js";
import { settleClaim } from "../session/join.js";
import { LiveGame } from "../session/live-game.js";
import { sendMove } from "../session/moves.js";
import { Playback } from "../session/playback.js";
import { isShared, ownSeats, tokenFor } from "../session/seats.js";
import { holding } from "../session/storage.js";
import { afterGame } from "../table/after-game.js";
import { clock, secondsLeft } from "../table/clock.js";
import { frame } from "../table/frame.js";
import { showNewestEntry } from "../table/log.js";
import { whyNot } from "../table/objections.js";
import { headline } from "../table/phrases.js";
import { needsHand, Picker } from "../table/picker.js";
import { position } from "../table/position.js";
import { results } from "../table/results.js";
import { told } from "../table/story.js";
import { turnPanel } from "../table/turn-panel.js";
import { isSeatingAnother, waitingRoom } from "../table/waiting-room.js";
import { chimeIfAway } from "../ui/attention.js";
import { button, QUIET } from "../ui/controls.js";
import { confirmed, keepAboveDialogs } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { seatName } from "../ui/names.js";
import { announce, notifyBriefly } from "../ui/notices.js";

const TICK_MS = 500;

/** @typedef {import("../session/live-game.js").Snapshot} Snapshot */

/**
 * @param {Ui.Page} page
 * @param {string} id
 * @param {boolean} cameToJoin
 */
export async function tablePage(page, id, cameToJoin) {
  const { signal } = page;
  /** @type {Table.Position} What is shown, which is behind the game while moves are played out. */
  let now;
  /** @type {Api.Game} */
  let latest;
  /** @type {Api.Game | null} */
  let rematch = null;
  /** @type {string | null} */
  let inviter = null;
  /** @type {number | null} The seat that has asked to see its hand, on a shared screen. */
  let revealed = null;
  /** Whether the game began before the eyes of a newcomer, who may not have got a seat. */
  let hasOnlooker = false;
  const live = new LiveGame(id, signal, (snapshot) => playback.add(snapshot));
  const playback = new Playback((game, ply) => live.viewAt(game, ply), update, signal);
  const picker = new Picker({ play, whyNot: explain }, draw);

  /** @type {(shown: Snapshot, newest: Snapshot) => void} */
  function update({ game, history, options }, newest) {
    const before = /** @type {Table.Position | undefined} */ (now);
    const hasMoved = game.ply !== before?.game.ply;
    const hadTurn = !hasMoved && picker.options.length > 0;
    // Our own tile is on the board already.
    const animated = hasMoved ? Boolean(before) && picker.sent?.kind !== "place" : Boolean(before.fresh);
    const isNewOffer = newest.rematch?.status === "waiting" && newest.rematch.id !== rematch?.id;
    ({ game: latest, rematch, inviter } = newest);
    now = position(game, latest, history, animated);
    if (game.you !== revealed || (hasMoved && game.to_move !== revealed)) revealed = null;
    if (before?.game.status === "waiting") hasOnlooker = isSeatingAnother();
    picker.offer(game.ply, options, holding(id).unanswered);
    draw();

    const news = before ? now.story.slice(before.story.length).map(told) : [];
    if (news.length) showNewestEntry();
    const hasChanged = game.status !== before?.game.status;
    if (news.length || hasChanged) announce([...news, game.status === "finished" && before ? "" : title()].join(" "));
    if (isNewOffer && before) announce("A rematch is on offer.");
    if (before && ((options.length && !hadTurn) || (hasChanged && ownSeats(game).length))) chimeIfAway();
    if (hasChanged) scrollTo(0, 0);
    if (cameToJoin && game.status !== "waiting" && !holding(id).claim) {
      cameToJoin = false;
      const isTooLate = latest.status === "playing" && !ownSeats(latest).length;
      if (isTooLate) notifyBriefly("No seat is open in this game any more, but you can watch.");
    }
  }

  const title = () => headline(now.game, isShared(now.game));

  function draw() {
    const { game, skin } = now;
    const seat = latest.you;
    const canResign = seat !== null && latest.status === "playing" && !latest.seats[seat].forfeit;
    const { hinted } = picker;
    page.show(`${title()} · ${skin.title}`, frame(now, {
      panel: panel(),
      tools: canResign && button("Resign", () => resign(seat), QUIET),
      picker,
      suggestions: hinted ? [{ cell: hinted.cell, played: null, lines: [], causes: [], caption: "Hint" }] : [],
      ownSeats: ownSeats(game),
    }));
    keepAboveDialogs(latest.status !== "waiting" && [h("b", {}, headline(latest, isShared(latest))), clock(latest)]);
  }

  function panel() {
    const { game } = now;
    if (game.status === "waiting") return waitingRoom(game, inviter, () => live.refresh());
    if (game.status === "finished") return results(now, title(), afterGame(game, rematch, () => live.refresh()));
    const isHidden = (isShared(game) || hasOnlooker) && revealed !== game.you;
    const isCompetition = game.source === "ladder" || game.source === "tournament";
    const mayHint = picker.options.length > 0 && !picker.sent && !isCompetition;
    return turnPanel(now, title(), clock(latest), latest.you !== null, {
      picker,
      skip: game !== latest && (() => playback.skip()),
      hint: mayHint && !(isHidden && picker.options.some(needsHand)) && showHint,
      showHand: isHidden && (() => reveal(game.you)),
      hideHand: isShared(game) && revealed !== null && (() => reveal(null)),
    });
  }

  /** @param {number | null} seat */
  function reveal(seat) {
    revealed = seat;
    hasOnlooker = false;
    picker.conceal();
    draw();
  }

  /** @type {import("../table/picker.js").Referee["play"]} */
  async function play(move, ply) {
    const { isPlayed, game } = await sendMove(id, { seat: now.game.you ?? 0, move, ply }, secondsLeft(latest));
    if (game) live.accept(game);
    return isPlayed;
  }

  /** @type {import("../table/picker.js").Referee["whyNot"]} */
  async function explain(tile, cell) {
    if (now.game === latest) return whyNot(latest, picker.options, tile, cell, signal);
    playback.skip();
    return "";
  }

  async function showHint() {
    const { game } = now;
    const asker = revealed;
    const hint = await api.getHint(id, tokenFor(game, game.you), signal);
    if (revealed === asker) picker.suggest(hint, game.state.hand);
  }

  /** @param {number} seat */
  async function resign(seat) {
    const consequence = "You will rank below everybody who plays on. This cannot be undone.";
    if (!await confirmed(`Resign as ${seatName(latest, seat)}?`, "Resign", consequence)) return;
    await live.accept(await api.resign(id, tokenFor(latest, seat)));
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.key !== "Escape" || !now || document.querySelector("dialog")) return;
    const held = picker.picked && document.querySelector(".held[aria-pressed=true]");
    if (held instanceof HTMLElement) held.focus();
    playback.skip();
    picker.pick(null);
  }

  addEventListener("keydown", onKey, { signal });
  const ticking = setInterval(() => latest?.deadline && draw(), TICK_MS);
  signal.addEventListener("abort", () => clearInterval(ticking));
  if (holding(id).claim) settleClaim(id).finally(() => live.refresh());
  await live.follow();
}
