// A game with open seats: a visitor takes one, and a player invites the rest.

import { preference } from "../session/storage.js";
import { button, form, nameInput, withControl } from "../ui/controls.js";
import { byId, h } from "../ui/dom.js";
import { links } from "../ui/links.js";
import { notify } from "../ui/notices.js";
import { count } from "../ui/words.js";
import { conditions } from "./conditions.js";

const LOOPBACK = /^(localhost|127\.|\[::1\])/;

/**
 * @param {Api.Game} game
 * @param {(name: string | null) => Promise<unknown>} join
 */
export function waitingRoom(game, join) {
  const open = count(game.seats.filter((seat) => seat.open).length, "seat");
  if (game.you === null) {
    return h("section.card.panel.waiting", { key: "visitor" },
      h("header.who", {}, h("h2", {}, "Join this game"), conditions(game)),
      h("p.muted", {}, `${open} left. The game starts when the table is full.`),
      joinForm(join, preference("name") ?? ""));
  }
  return h("section.card.panel.waiting", { key: "player" },
    h("h2", { tabindex: -1, "data-refocus": true }, "Waiting for players"),
    h("p.muted", {}, `${open} left. Whoever opens this link can take one.`),
    invitation(game.id),
    h("details", {}, h("summary", {}, "Seat somebody at this screen"), joinForm(join, "")));
}

/**
 * @param {(name: string | null) => Promise<unknown>} join
 * @param {string} name
 */
function joinForm(join, name) {
  return form("form.inline", (data) => join(String(data.get("name")).trim() || null),
    nameInput({ name: "name", value: name, placeholder: "Your name", "aria-label": "Your name" }),
    h("button.button.primary", {}, "Take a seat"));
}

/** @param {string} id */
function invitation(id) {
  return [
    h("div.inline", {},
      h("input", {
        id: "invitation",
        readonly: true,
        value: new URL(links.invitation(id), location.href).href,
        "aria-label": "Invitation link",
        onfocus: withControl((input) => input.select()),
      }),
      button("Copy link", copyInvitation, { class: { primary: true } })),
    LOOPBACK.test(location.hostname) && h("p.muted", {},
      "This address works only on this computer. For friends on your network, run the server with ",
      h("code", {}, "--host 0.0.0.0"), " and put this computer’s address in the link."),
  ];
}

/** Not `navigator.clipboard`, which plain http does not have. */
function copyInvitation() {
  /** @type {HTMLInputElement} */ (byId("invitation")).select();
  notify(document.execCommand("copy") ? "The link is copied." : "The link is selected: copy it by hand.");
}
