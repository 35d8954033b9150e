// A game as it is played or watched, from the waiting room to the results.

import { startGame } from "../session/create.js";
import { stakeClaim } from "../session/join.js";
import { LiveGame } from "../session/live-game.js";
import { heldSeats, isShared } from "../session/storage.js";
import { frame } from "../table/frame.js";
import { deed, headline } from "../table/phrases.js";
import { Picker } from "../table/picker.js";
import { position } from "../table/position.js";
import { downloadLink, results } from "../table/results.js";
import { turnPanel } from "../table/turn-panel.js";
import { waitingRoom } from "../table/waiting-room.js";
import { button } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { links } from "../ui/links.js";
import { announce, notify } from "../ui/notices.js";
import { seatName } from "../ui/words.js";

const TICK_MS = 500;

/**
 * @param {Ui.Page} page
 * @param {string} id
 * @param {boolean} invited
 */
export async function tablePage(page, id, invited) {
  /** @type {Table.Position} */
  let now;
  /** @type {number | null} The seat that has asked to see its hand, on a shared screen. */
  let revealed = null;
  const live = new LiveGame(id, page.signal, update);
  const picker = new Picker((move, ply) => live.play(now.game.you ?? 0, move, ply), draw);

  /** @param {import("../session/live-game.js").Snapshot} snapshot */
  function update({ game, history, options }) {
    const before = /** @type {Table.Position | undefined} */ (now);
    const hasMoved = game.ply !== before?.game.ply;
    // Our own move is on the board already.
    const firstUnseen = before ? before.game.ply + (picker.sent ? 1 : 0) : game.ply;
    now = position(game, history, hasMoved ? firstUnseen : before.freshFrom);
    if (game.you !== revealed) revealed = null;
    picker.offer(game.ply, options);
    draw();

    if (game.last_event_id !== before?.game.last_event_id) {
      const news = now.entries.slice(firstUnseen)
        .map((entry) => `${seatName(game, entry.seat)} ${deed(now.skin, entry)}`);
      announce([...news, headline(game, isShared(id))].join(". "));
    }
    if (invited && game.status !== "waiting") {
      invited = false;
      if (game.you === null) notify("No seat is open in this game any more, but you can watch.");
    }
  }

  function draw() {
    const { game, skin } = now;
    const title = headline(game, isShared(id));
    const seat = game.you;
    const canResign = seat !== null && game.status !== "finished" && !game.seats[seat].forfeit;
    const tools = canResign
      && button(game.status === "waiting" ? "Call off" : "Resign", () => resign(seat), { class: { quiet: true } });
    page.show(`${title} · ${skin.title}`, frame(now, { panel: panel(title), tools, picker, ownSeats: heldSeats(id) }));
  }

  /** @param {string} title */
  function panel(title) {
    const { game } = now;
    if (game.status === "waiting") return waitingRoom(game, join);
    if (game.status === "playing") {
      return turnPanel(now, picker, isShared(id), isShared(id) && revealed !== game.you ? reveal : null);
    }
    return results(now, title, [
      game.you !== null && button("Play again", () => playAgain(game), { class: { primary: true } }),
      game.ply > 0 && [h("a.button", { href: links.replay(id) }, "Replay"), downloadLink(game)],
    ]);
  }

  function reveal() {
    revealed = now.game.you;
    draw();
  }

  /** @param {string | null} name */
  function join(name) {
    stakeClaim(id, name);
    return live.refresh();
  }

  /** @param {number} seat */
  async function resign(seat) {
    const answer = now.game.status === "waiting"
      ? await ask("Call this game off?", "Call off", h("p", {}, "It ends for everybody, with no winner."))
      : await ask(`Resign as ${seatName(now.game, seat)}?`, "Resign",
        h("p", {}, "You will rank below everybody who plays on. This cannot be undone."));
    if (answer) await live.resign(seat);
  }

  const ticking = setInterval(() => now?.game.deadline && draw(), TICK_MS);
  try {
    await live.follow();
  } finally {
    clearInterval(ticking);
  }
}

/**
 * The same table with a new deal. Players from elsewhere need a new invitation.
 * @param {Api.Game} game
 */
function playAgain(game) {
  const own = heldSeats(game.id);
  const seats = game.seats.map(({ name, bot }, seat) => (bot || own.includes(seat) ? { name, bot } : { open: true }));
  return startGame({ rules: game.rules, seats, seconds_per_move: game.seconds_per_move, public: game.public });
}
