// What this browser remembers. Each game has its own key, so that tabs never overwrite one another.

import { notify } from "../ui/notices.js";

const PREFIX = "tilehall.";
const GAME_PREFIX = `${PREFIX}game.`;

/**
 * @typedef {object} Holding
 * @property {Api.Tokens} tokens
 * @property {number} since When it was first stored.
 * @property {string} [hostToken] Of a game that a guest created here.
 * @property {string} [hostedBy] The registered player who created it here, and whose key stands for the host's token.
 * @property {Api.JoinGame} [claim] A join whose answer has not arrived.
 * @property {Api.PlayMove & {seat: number}} [unanswered] A move whose answer has not arrived.
 * @property {boolean} [awaited] Whether the signed-in player waited for it. The server's lists drop it if it is cancelled.
 * @property {boolean} [opened] Whether it is a record that was opened here.
 * @property {string} [rematchOf] The game before it.
 * @property {string} [knownRematch] The last rematch that its tokens were passed on to.
 * @property {{id?: string, forfeits?: Api.Forfeit[]}} [origin] Of a fork that was made here: the game that it came from.
 */

/**
 * @typedef {object} Account
 * @property {string} name
 * @property {string} key
 * @property {boolean} [isRefused] Whether the server refused the key when it was last asked.
 * @property {string} [replacing] The secret of a request for a new key, whose answer has not arrived.
 */

/**
 * @typedef {object} Start The request for a new game.
 * @property {Api.CreateGame} request
 * @property {Holding["origin"]} origin
 * @property {string | undefined} player Who was signed in.
 * @property {string} address The page that it was sent from.
 * @property {number} at
 */

/**
 * @typedef {object} Preferences
 * @property {string} name
 * @property {string} createKey
 * @property {Account} account
 * @property {{name: string, secret: string}} registration One whose answer has not arrived.
 * @property {Record<string, Start>} starts Those whose answers have not arrived, by their secrets.
 * @property {string[]} invitedTo The tournaments whose invitations the lobby last showed.
 * @property {boolean} isKeyNew Until the player says that they have a copy of the key.
 * @property {number} tabInView
 * @property {number} chimedAt
 */

/** @type {Map<string, string>} What the browser refused to store. It lasts as long as the tab. */
const unsaved = new Map();

/** @param {string} key */
function read(key) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value Null removes it.
 */
function write(key, value) {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, JSON.stringify(value));
    if (key.startsWith(GAME_PREFIX)) notify("This browser cannot store your seat. Keep this tab open to keep it.");
  }
}

function storedKeys() {
  try {
    return [...new Set([...Object.keys(localStorage), ...unsaved.keys()])];
  } catch {
    return [...unsaved.keys()];
  }
}

/** @type {(id: string) => Holding} */
export const holding = (id) => read(GAME_PREFIX + id) ?? { tokens: [], since: Date.now() };

/** @type {(id: string, changes: Partial<Holding>) => void} */
export const hold = (id, changes) => write(GAME_PREFIX + id, { ...holding(id), ...changes });

/** @type {(id: string, seat: number, token: string | null) => void} */
export const holdToken = (id, seat, token) =>
  hold(id, { tokens: Object.assign(holding(id).tokens, { [seat]: token }) });

/**
 * Only at the player's request: a server that knows nothing of a game may be running on the wrong database.
 * @param {string} id
 */
export const forget = (id) => write(GAME_PREFIX + id, null);

/** The account goes last, because that is what other tabs watch. */
export function forgetEverything() {
  const account = `${PREFIX}account`;
  for (const key of storedKeys()) if (key.startsWith(PREFIX) && key !== account) write(key, null);
  write(account, null);
}

/** Release 0.3.0 stored players' names with a fork, where they would outlive an account. */
export function dropStoredNames() {
  for (const { id, origin } of heldGames()) {
    if (origin && "names" in origin) hold(id, { origin: { forfeits: origin.forfeits } });
  }
}

/** The games that this browser has created, opened, sat at or asked to join, newest first. */
export function heldGames() {
  const isKeyAccepted = !preference("account")?.isRefused;
  return storedKeys()
    .filter((key) => key.startsWith(GAME_PREFIX))
    .map((key) => key.slice(GAME_PREFIX.length))
    .map((id) => ({ id, ...holding(id) }))
    .filter(({ tokens, claim, hostToken, opened, unanswered, awaited }) =>
      claim || hostToken || opened || unanswered || tokens.some(Boolean) || (awaited && isKeyAccepted))
    .sort((a, b) => b.since - a.since);
}

/** @type {<Name extends keyof Preferences>(name: Name) => Preferences[Name] | null} */
export const preference = (name) => read(PREFIX + name);

/**
 * @param {keyof Preferences} name
 * @param {() => void} listener Called when another tab changes it.
 */
export function watchPreference(name, listener) {
  addEventListener("storage", ({ key }) => key === PREFIX + name && listener());
}

/** @type {<Name extends keyof Preferences>(name: Name, value: Preferences[Name] | null) => void} */
export const prefer = (name, value) => write(PREFIX + name, value);
