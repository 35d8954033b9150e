// A finished game, move by move, with every hand shown. The server works out each position.

import { getAnalysis, getGame, getReplay } from "../api/games.js";
import { pause } from "../api/pause.js";
import { historyOf } from "../session/history.js";
import { NAMES_POLL_SECONDS } from "../session/polling.js";
import { ownSeats } from "../session/seats.js";
import { analysisPanel, mistakeCaption, mistakeMarks } from "../table/analysis.js";
import { playOn } from "../table/fork.js";
import { frame } from "../table/frame.js";
import { showNewestEntry } from "../table/log.js";
import { position } from "../table/position.js";
import { replayPanel } from "../table/replay-panel.js";
import { claimNote, downloadLink } from "../table/results.js";
import { button, PRIMARY } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { links } from "../ui/links.js";
import { messageOf } from "../ui/notices.js";

const STEP_MS = 1100;
/** Safari refuses more than three changes of address a second, which dragging the slider would make. */
const ADDRESS_DELAY_MS = 350;

/**
 * @param {Ui.Page} page
 * @param {string} id
 * @param {number} firstPly
 */
export async function replayPage(page, id, firstPly) {
  const { signal } = page;
  let ending = await getGame(id, null, signal);
  const lastPly = ending.ply;
  let ply = Math.min(firstPly, lastPly);
  let [shown, past] = await Promise.all([getReplay(id, ply, signal), historyOf(ending, signal)]);
  let whole = position(ending, ending, past, false);
  let now = position(shown.game, ending, past, false);
  /** @type {import("../table/analysis.js").Progress} */
  let analysis = {};
  /** @type {import("../table/analysis.js").Mistake | null} The one that was chosen from the list. */
  let mistake = null;
  /** @type {number | null} */
  let player = firstReviewed(ending);
  let loading = false;
  let stepTimer = 0;
  let addressTimer = 0;

  function draw() {
    const inView = mistake?.made.ply === now.game.ply ? mistake : null;
    const caption = inView && mistakeCaption(now.skin, inView);
    const review = { ending: whole, forfeits: past.forfeits, ownSeats: ownSeats(ending), player };
    const panel = [
      claimNote(ending),
      replayPanel(now, shown.hands, caption, { ply, lastPly, running: stepTimer !== 0, seek, toggleRunning }),
      lastPly > 0 && analysisPanel(now, analysis, { ...review, choosePlayer, show, seek: seekAndLook, retry: analyse }),
      actions(),
    ];
    const tools = h("a.button.quiet", { href: links.table(id) }, "Results");
    // The marks of the move before would be taken for those of the mistake.
    const table = inView ? { ...now, recent: [] } : now;
    const suggestions = inView ? mistakeMarks(inView) : [];
    page.show(`Replay · ${now.skin.title}`, frame(table, { panel, tools, suggestions }));
  }

  /** @param {number | null} seat */
  function choosePlayer(seat) {
    player = seat;
    draw();
  }

  /** @param {import("../table/analysis.js").Mistake} chosen */
  function show(chosen) {
    seekAndLook(chosen.made.ply);
    mistake = chosen;
    draw();
  }

  function actions() {
    // A game that ended by a forfeit still has moves left to make.
    const toMove = now.game.ply ? past.moves[now.game.ply - 1].next : 0;
    return h("section.card.replay-actions", { "aria-label": "This game" },
      h("div.actions", {},
        button("Play on from here", () => fork(toMove ?? 0), { ...PRIMARY, disabled: toMove === null }),
        downloadLink(ending)),
      toMove === null && h("p.muted", {}, "No move is left to make. Step back to play on."));
  }

  async function analyse() {
    analysis = {};
    draw();
    analysis = await getAnalysis(id, signal).then((result) => ({ result }), (error) => ({ failure: messageOf(error) }));
    draw();
  }

  /**
   * One request at a time: plies that were passed while it ran are skipped.
   * @param {number} wanted
   */
  async function goTo(wanted) {
    ply = Math.max(0, Math.min(wanted, lastPly));
    mistake = null;
    if (ply === lastPly) stop();
    draw();
    if (loading) return;
    loading = true;
    try {
      while (shown.game.ply !== ply) {
        const before = shown.game.ply;
        shown = await getReplay(id, ply, signal);
        now = position(shown.game, ending, past, shown.game.ply === before + 1);
        draw();
        showNewestEntry();
      }
    } finally {
      loading = false;
    }
    clearTimeout(addressTimer);
    addressTimer = setTimeout(updateAddress, ADDRESS_DELAY_MS);
  }

  function updateAddress() {
    // The address changes a moment before the signal aborts, and a player who is leaving must not be pulled back.
    const leaving = signal.aborted || !location.hash.startsWith(`${links.table(id)}/replay`);
    if (!leaving) history.replaceState(null, "", links.replay(id, ply));
  }

  /** @param {number} wanted */
  function seek(wanted) {
    stop();
    goTo(wanted);
  }

  function stop() {
    clearInterval(stepTimer);
    stepTimer = 0;
  }

  function toggleRunning() {
    if (stepTimer) return seek(ply);
    stepTimer = setInterval(() => goTo(ply + 1), STEP_MS);
    goTo(ply === lastPly ? 0 : ply + 1);
  }

  /** @param {number} wanted */
  function seekAndLook(wanted) {
    seek(wanted);
    scrollTo(0, 0);
  }

  /** @param {number} toMove */
  function fork(toMove) {
    seek(shown.game.ply);
    return playOn(ending, shown.game.ply, firstReviewed(ending) ?? toMove, signal);
  }

  async function refreshNames() {
    ending = await getGame(id, null, signal);
    past = await historyOf(ending, signal, past);
    const again = await getReplay(id, shown.game.ply, signal);
    if (again.game.ply === shown.game.ply) shown = again;
    whole = position(ending, ending, past, false);
    now = position(shown.game, ending, past, Boolean(now.fresh));
    draw();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const hasOwnArrows = /** @type {Element} */ (event.target).closest("input, dialog");
    if (step && !hasOwnArrows && !event.altKey && !event.metaKey) seek(ply + step);
  }

  addEventListener("keydown", onKey, { signal });
  signal.addEventListener("abort", stop);
  await (lastPly > 0 ? analyse() : draw());
  for (;;) {
    await pause(NAMES_POLL_SECONDS, signal);
    if (!document.hidden) await refreshNames();
  }
}

/**
 * Whose mistakes are listed at first: the viewer's, or those of the only person at the table, or else everybody's.
 * @param {Api.Game} game
 */
function firstReviewed(game) {
  const people = [...game.seats.keys()].filter((seat) => !game.seats[seat].bot);
  return ownSeats(game)[0] ?? (people.length === 1 ? people[0] : null);
}
