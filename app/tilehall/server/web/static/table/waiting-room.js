// A game with open seats: a visitor takes one, and a player or the host invites the rest.

import { isRefusal } from "../api/http.js";
import { acceptInvitation, callOff, joinAsGuest, joinAsPlayer, leave } from "../session/join.js";
import { hostToken, isInvited, ownSeats, signedIn } from "../session/seats.js";
import { prefer, preference } from "../session/storage.js";
import { button, copyField, nameInput, PRIMARY, QUIET } from "../ui/controls.js";
import { ask, confirmed } from "../ui/dialog.js";
import { h, REFOCUS } from "../ui/dom.js";
import { faultSlot, field, FieldFault, form } from "../ui/forms.js";
import { links } from "../ui/links.js";
import { checkedName, seatName } from "../ui/names.js";
import { count, listed, when } from "../ui/words.js";
import { conditions } from "./conditions.js";
import { invitationFrom } from "./phrases.js";

const LOOPBACK = /^(localhost|127\.|\[::1\])/;

let isAsking = false;

/** Whether somebody is being seated here, and so is looking at this screen. */
export const isSeatingAnother = () => isAsking;

/**
 * @param {Api.Game} game
 * @param {string | null} inviter
 * @param {() => Promise<unknown>} refresh
 */
export function waitingRoom(game, inviter, refresh) {
  const isHost = Boolean(hostToken(game.id));
  const isSeated = ownSeats(game).length > 0;
  const isInsider = isSeated || isHost;
  const open = [...game.seats.keys()].filter((seat) => game.seats[seat].open);
  const kept = open.filter((seat) => game.seats[seat].reserved);
  const free = open.length - kept.length;
  const state = isInsider || !free ? "Waiting for players" : "Join this game";
  const title = isInvited(game) ? invitationFrom(game, inviter) : state;

  return h("section.card.panel.waiting", { key: title },
    h("header.who", {}, h("h2", REFOCUS, title), conditions(game)),
    h("p.muted", {},
      kept.length > 0 && `Still to accept: ${listed(kept.map((seat) => seatName(game, seat)))}. `,
      free > 0 && `${count(free, "seat")} left. `,
      "The game starts when the table is full",
      game.expires_at ? `, or is called off at ${when(game.expires_at)}.` : "."),
    isInvited(game) && h("div.actions", {},
      button("Accept", () => acceptInvitation(game.id).then(refresh), PRIMARY),
      button("Decline", () => decline(game))),
    !isInsider && !signedIn() && game.seats.some(({ invited }) => invited)
      && h("a.button", { href: links.signIn() }, "Invited? Sign in to accept"),
    free > 0 && isInsider && invitation(game.id),
    free > 0 && !isSeated && !isInvited(game) && joinForm(game, refresh),
    h("div.actions", {},
      free > 0 && isSeated && button("Seat somebody here", () => seatAnother(game).then(refresh), QUIET),
      isHost
        ? button("Call off", () => askToCallOff(game), QUIET)
        : isSeated && button("Leave", () => leaveTable(game), QUIET)));
}

/**
 * @param {Api.Game} game
 * @param {FormData} data
 */
function newName(game, data) {
  const taken = game.seats.flatMap(({ open }, seat) => (open ? [] : seatName(game, seat)));
  return checkedName("name", String(data.get("name")), taken);
}

/**
 * @param {Api.Game} game
 * @param {() => Promise<unknown>} refresh
 */
function joinForm(game, refresh) {
  const account = signedIn();

  /** @param {FormData} data */
  async function join(data) {
    if (account) return joinAsPlayer(game.id).then(refresh);
    const name = newName(game, data);
    prefer("name", name);
    await joinAsGuest(game.id, name).finally(refresh);
  }
  return form("form", join,
    h("div.inline", {},
      !account && nameInput({
        name: "name",
        value: preference("name") ?? "",
        placeholder: "Your name",
        "aria-label": "Your name",
      }),
      h("button.button.primary", {}, account ? `Take a seat as ${account.name}` : "Take a seat")),
    faultSlot("name"),
    faultSlot(""));
}

/**
 * A name is needed, so that no run of Enters can take a seat.
 * @param {Api.Game} game
 */
async function seatAnother(game) {
  /** @param {FormData} data */
  function join(data) {
    const name = newName(game, data);
    if (!name) throw new FieldFault("name", "Give a name, so that everybody knows whose turn it is.");
    return joinAsGuest(game.id, name);
  }
  isAsking = true;
  await ask("Another player at this screen", "Take a seat", join, field("Name", nameInput({ name: "name" })));
  isAsking = false;
}

/** @param {string} id */
const invitation = (id) => [
  copyField("invitation", "Invitation link", "Copy link", new URL(links.invitation(id), location.href).href),
  LOOPBACK.test(location.hostname) && h("p.muted", {},
    "This address works only on this computer. For friends on your network, run the server with ",
    h("code", {}, "--host 0.0.0.0"), " and put this computer’s address in the link."),
];

/** @param {Api.Game} game */
async function askToCallOff(game) {
  if (await confirmed("Call this game off?", "Call off", "It ends for everybody, with no winner.")) await callOff(game);
}

/** @param {Api.Game} game */
async function decline(game) {
  if (await confirmed("Decline this game?", "Decline", "That calls it off for everybody.")) await leave(game);
}

/** @param {Api.Game} game */
async function leaveTable(game) {
  const consequence = "Your seat is open again. If it was kept for you, the game is called off.";
  if (!await confirmed("Leave this table?", "Leave", consequence)) return;
  try {
    await leave(game);
    location.hash = links.lobby;
  } catch (error) {
    // The game's creator cannot leave it, and need not have the host's token in this browser.
    if (!isRefusal(error, "forbidden")) throw error;
    await askToCallOff(game);
  }
}
