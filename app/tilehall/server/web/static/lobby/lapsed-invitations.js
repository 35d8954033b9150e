// Tells why an invitation to a tournament has left the lobby, if it was not the player's own answer.

import { isRefusal } from "../api/http.js";
import { getTournament } from "../api/tournaments.js";
import { isMe } from "../session/seats.js";
import { prefer, preference } from "../session/storage.js";
import { notify } from "../ui/notices.js";

/** @param {Api.Tournament} tournament */
function whyLapsed({ name, organiser, status, standings, invited }) {
  if (status === "cancelled") return `“${name}”, to which ${organiser} invited you, was cancelled.`;
  if (standings.some((standing) => isMe(standing.name))) return null;
  if (status !== "open") return `“${name}” has started without you.`;
  return invited && !invited.some(isMe) ? `${organiser} has taken back your invitation to “${name}”.` : null;
}

/**
 * @param {Api.TournamentSummary[]} invitations Those that stand now.
 * @param {AbortSignal} signal
 */
export async function tellOfLapsedInvitations(invitations, signal) {
  const standing = invitations.map(({ id }) => id);
  const lapsed = (preference("invitedTo") ?? []).filter((id) => !standing.includes(id));
  const reasons = await Promise.all(lapsed.map((id) => getTournament(id, signal)
    .then(whyLapsed, (error) => (isRefusal(error, "tournament_not_found") ? null : Promise.reject(error)))));
  prefer("invitedTo", standing.length ? standing : null);
  if (reasons.some(Boolean)) notify(reasons.filter(Boolean).join(" "));
}

/**
 * For an invitation that the player has answered.
 * @param {string} id
 */
export function forgetInvitation(id) {
  prefer("invitedTo", preference("invitedTo")?.filter((each) => each !== id) ?? null);
}
