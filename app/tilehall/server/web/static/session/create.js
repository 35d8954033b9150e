// Starts a new game, or a rematch, and goes to its table.

import { createGame, leaveGame, rematch } from "../api/games.js";
import { links } from "../ui/links.js";
import { checkedKey } from "./account.js";
import { withCreateKey } from "./create-key.js";
import { ownSeats, signedIn, tokenFor } from "./seats.js";
import { hold, holding, holdToken } from "./storage.js";

/**
 * @param {Api.CreateGame} request
 * @param {import("./storage.js").Holding["origin"]} [origin]
 */
export async function startGame(request, origin) {
  // Checked first, because a refusal of the player's key would look like one of the server's.
  const key = await checkedKey();
  const created = await withCreateKey((createKey) => createGame(request, key, createKey));
  if (!created) return;
  // A registered player sits and hosts by the key alone, so that replacing it elsewhere leaves nothing here.
  const tokens = created.tokens.map((token, seat) => (request.seats[seat].player ? null : token));
  const host = key ? { hostedBy: signedIn()?.name } : { hostToken: created.host_token };
  hold(created.game.id, { tokens, origin, ...host, awaited: Boolean(key) && created.game.status === "waiting" });
  location.hash = links.table(created.game.id);
}

/**
 * Accepts for every seat at this screen. The tokens stay the same, but their seats move.
 * @param {Api.Game} finished
 */
export async function playAgain(finished) {
  const { tokens, hostToken, hostedBy } = holding(finished.id);
  let id = null;
  for (const seat of ownSeats(finished)) {
    const { game } = await rematch(finished.id, tokenFor(finished, seat));
    id = game.id;
    if (game.you !== null) holdToken(id, game.you, tokens[seat] ?? null);
  }
  if (!id) return;
  hold(id, { hostToken, hostedBy, rematchOf: finished.id });
  location.hash = links.table(id);
}

/** @type {(finished: Api.Game, seat: number, rematchId: string) => Promise<unknown>} */
export const declineRematch = (finished, seat, rematchId) => leaveGame(rematchId, tokenFor(finished, seat));
