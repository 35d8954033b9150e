// A finished game, move by move, with every hand shown. The server works out each position.

import { getReplay, listMoves } from "../api/client.js";
import { playOn } from "../table/fork.js";
import { frame } from "../table/frame.js";
import { position } from "../table/position.js";
import { replayPanel } from "../table/replay-panel.js";
import { h } from "../ui/dom.js";
import { links, parseLink } from "../ui/links.js";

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
  const { moves } = await listMoves(id, 0, signal);
  const lastPly = moves.length;
  let ply = Math.min(firstPly, lastPly);
  let shown = await getReplay(id, ply, signal);
  let freshFrom = ply;
  let loading = false;
  let stepTimer = 0;
  let addressTimer = 0;

  function draw() {
    const { game, hands } = shown;
    const now = position(game, moves.slice(0, game.ply), freshFrom);
    const panel = replayPanel(now, { ply, lastPly, running: stepTimer !== 0, seek, toggleRunning, playOn: fork });
    const tools = h("a.button.quiet", { href: links.table(id) }, "Results");
    page.show(`Replay · ${now.skin.title}`, frame(now, { panel, tools, hands }));
  }

  /**
   * One request at a time: plies that were passed while it ran are skipped.
   * @param {number} wanted
   */
  async function goTo(wanted) {
    ply = Math.max(0, Math.min(wanted, lastPly));
    if (ply === lastPly) stop();
    draw();
    if (loading) return;
    loading = true;
    try {
      while (shown.game.ply !== ply) {
        const before = shown.game.ply;
        shown = await getReplay(id, ply, signal);
        freshFrom = shown.game.ply === before + 1 ? before : shown.game.ply;
        draw();
      }
    } finally {
      loading = false;
    }
    clearTimeout(addressTimer);
    addressTimer = setTimeout(updateAddress, ADDRESS_DELAY_MS);
  }

  function updateAddress() {
    // The address changes a moment before the signal aborts, and a player who is leaving must not be pulled back.
    const leaving = signal.aborted || parseLink(location.hash)?.view !== "replay";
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

  function fork() {
    seek(shown.game.ply);
    return playOn(shown.game, signal);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const hasOwnArrows = /** @type {Element} */ (event.target).closest("input, dialog, .board");
    if (step && !hasOwnArrows && !event.altKey && !event.metaKey) seek(ply + step);
  }

  addEventListener("keydown", onKey, { signal });
  signal.addEventListener("abort", stop);
  draw();
}
