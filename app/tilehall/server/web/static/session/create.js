// Starts a new game and goes to its table.
// A request is stored with its secret until it is answered, so that not even a reload loses the game's tokens.

import { createGame } from "../api/games.js";
import { randomSecret } from "../api/http.js";
import { links } from "../ui/links.js";
import { checkedKey } from "./account.js";
import { withCreateKey } from "./create-key.js";
import { playerKey, signedIn } from "./seats.js";
import { hold, holdToken, prefer, preference } from "./storage.js";

/** The server knows a secret for a day. After that, a repeat would make a second game. */
const REPEATABLE_MS = 23 * 3600 * 1000;

/** @typedef {import("./storage.js").Start} Start */

/**
 * @param {Api.CreateGame} request
 * @param {Start["origin"]} [origin]
 */
export async function startGame(request, origin) {
  // Checked first, because a refusal of the player's key would look like one of the server's.
  await checkedKey();
  await sendStart(randomSecret(), { request, origin, player: signedIn()?.name, address: location.hash, at: Date.now() });
}

/** Asks again for the games whose answers had not arrived when their tab was closed. */
export function resumeStarts() {
  for (const [secret, start] of Object.entries(preference("starts") ?? {})) {
    if (start.player === signedIn()?.name && Date.now() - start.at < REPEATABLE_MS) sendStart(secret, start);
    else storeStart(secret, undefined);
  }
}

/** @type {(secret: string, start: Start | undefined) => void} */
function storeStart(secret, start) {
  const starts = { ...preference("starts"), [secret]: start };
  prefer("starts", Object.values(starts).some(Boolean) ? /** @type {Record<string, Start>} */ (starts) : null);
}

/** @type {(secret: string, start: Start) => Promise<void>} */
async function sendStart(secret, start) {
  const { request, origin, player, address } = start;
  storeStart(secret, start);
  const created = await withCreateKey((createKey) => createGame(request, playerKey(), createKey, secret))
    .finally(() => storeStart(secret, undefined));
  if (!created) return;
  // A registered player sits and hosts by the key alone, so that replacing it elsewhere leaves nothing here.
  for (const [seat, token] of created.tokens.entries()) {
    if (token && !request.seats[seat].player) holdToken(created.game.id, seat, token);
  }
  const host = player ? { hostedBy: player } : { hostToken: created.host_token };
  hold(created.game.id, { origin, ...host, awaited: Boolean(player) && created.game.status === "waiting" });
  if (location.hash === address) location.hash = links.table(created.game.id);
}
