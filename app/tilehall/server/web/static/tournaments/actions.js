// What an entrant and the organiser can do on a tournament's page, and what they should know first.

import * as api from "../api/tournaments.js";
import { isMe, isSamePlayer, playerKey } from "../session/seats.js";
import { button, PRIMARY, QUIET, select } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { field } from "../ui/forms.js";
import { links } from "../ui/links.js";
import { count, listed } from "../ui/words.js";
import { hasLeft } from "./standings.js";
import { chosenInvited, chosenName, invitedField, nameField } from "./terms.js";

/** @typedef {(command: api.Command) => Promise<void>} Run Sends a command, and shows its answer. */

/** @type {(run: Run, label: string, command: api.Command, consequence: string, props: Ui.Props) => Ui.Node} */
const askFirst = (run, label, command, consequence, props) =>
  button(label, () => ask(`${label}?`, label, () => run(command), h("p", {}, consequence)), props);

/**
 * @param {Api.Tournament} tournament
 * @param {boolean} isInvited Whether an invitation awaits the viewer's answer.
 * @param {Run} run
 */
export function tournamentActions(tournament, isInvited, run) {
  const { status, organiser, invited, unknown_invited, declined, removed, standings, entrants, seats } = tournament;
  const isOpen = status === "open";
  if (!isOpen && status !== "running") return null;
  const own = standings.find(({ name }) => isMe(name));
  const hasEntered = own && !hasLeft(own);
  const wasRemoved = own?.status === "removed" || removed.some(isMe);
  const mayEnter = isOpen && !own && !wasRemoved && playerKey() && (!invited || invited.some(isMe));
  const stillInvited = invited?.filter((name) => !removed.some((other) => isSamePlayer(name, other)));
  // The tournament can start while the question is on the screen.
  const withdrawal = isOpen
    ? "You can enter again until it starts. If it has started by the time you confirm, you forfeit all your games."
    : "You forfeit the games that you have left, and rank below all who stay.";
  return [
    h("div.actions", {},
      isOpen && !playerKey() && h("a.button", { href: links.signIn() }, "Sign in to enter"),
      mayEnter && button("Enter", () => run(api.enter), PRIMARY),
      mayEnter && isInvited && button("Decline", () => run(api.withdraw)),
      hasEntered && askFirst(run, "Withdraw", api.withdraw, withdrawal, QUIET),
      isMe(organiser) && organising(tournament, run)),
    wasRemoved && h("p.cancelled", {}, "You were removed from this tournament, and cannot enter it again."),
    isOpen && !wasRemoved && h("p.muted", {},
      entrants < seats && `It needs ${count(seats - entrants, "more entrant")} to start. `,
      stillInvited ? `Only ${listed(stillInvited) || "its entrants"} may enter.` : "Any registered player may enter."),
    isMe(organiser) && declined.length > 0 && h("p", {}, `Declined: ${listed(declined)}.`),
    isOpen && isMe(organiser) && unknown_invited.length > 0
      && h("p.fault", {}, `Nobody has registered as ${listed(unknown_invited, "disjunction")} yet. Check the spelling.`),
    hasEntered && h("p.muted", {}, "Keep this page open: your games start by themselves, with their clocks running."),
  ];
}

/**
 * @param {Api.Tournament} tournament
 * @param {Run} run
 */
function organising({ status, name, invited, standings, entrants, seats }, run) {
  const isOpen = status === "open";
  const staying = standings.filter((standing) => !hasLeft(standing)).map((standing) => standing.name).sort();

  /** @param {FormData} data */
  function changes(data) {
    const names = isOpen ? chosenInvited(data) : undefined;
    return { name: chosenName(data), invited: names, open_to_all: names === null };
  }

  const edit = () => ask("Change the tournament", "Save",
    (data) => run((id, key) => api.update(id, changes(data), key)),
    nameField(name),
    isOpen && invitedField(invited));

  const remove = () => ask("Remove an entrant", "Remove",
    (data) => run((id, key) => api.removeEntrant(id, String(data.get("name")), key)),
    field("Entrant", select([["", "Choose one"], ...staying.map(sameValueAndLabel)], { name: "name", required: true })),
    h("p", {}, "The entrant forfeits any games that are left, and cannot enter again."));

  return [
    isOpen && askFirst(run, "Start the tournament", api.start,
      "Entries close, and the first games begin with their clocks running.", { ...PRIMARY, disabled: entrants < seats }),
    button("Change", edit, QUIET),
    staying.length > 0 && button("Remove an entrant", remove, QUIET),
    askFirst(run, "Cancel the tournament", api.cancel, "No more games are started, and nobody wins it.", QUIET),
  ];
}

/** @type {(name: string) => [string, string]} */
const sameValueAndLabel = (name) => [name, name];
