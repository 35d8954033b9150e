// What this browser remembers. Each game has its own key, so that tabs never overwrite one another.

const PREFIX = "tilehall.";
const GAME_PREFIX = `${PREFIX}game.`;

/**
 * @typedef {object} Holding
 * @property {Api.Tokens} tokens
 * @property {number} since When it was first stored.
 * @property {Api.Claim} [claim] A join whose answer has not arrived.
 */

/** @param {string} key */
const read = (key) => JSON.parse(localStorage.getItem(key) ?? "null");

/** @type {(key: string, value: unknown) => void} */
const write = (key, value) => localStorage.setItem(key, JSON.stringify(value));

/** @type {(id: string) => Holding} */
export const holding = (id) => read(GAME_PREFIX + id) ?? { tokens: [], since: Date.now() };

/** @type {(id: string, changes: Partial<Holding>) => void} */
export const hold = (id, changes) => write(GAME_PREFIX + id, { ...holding(id), ...changes });

/** @param {string} id */
export const forget = (id) => localStorage.removeItem(GAME_PREFIX + id);

/** @param {string} id */
export const heldSeats = (id) => holding(id).tokens.flatMap((token, seat) => (token ? [seat] : []));

/**
 * Whether several players take turns at this screen.
 * @param {string} id
 */
export const isShared = (id) => heldSeats(id).length > 1;

/** The games in which this browser has a seat or has asked for one, newest first. */
export function heldGames() {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(GAME_PREFIX))
    .map((key) => key.slice(GAME_PREFIX.length))
    .map((id) => ({ id, ...holding(id) }))
    .filter(({ tokens, claim }) => claim || tokens.some(Boolean))
    .sort((a, b) => b.since - a.since);
}

/** @type {(name: "name" | "createKey") => string | null} */
export const preference = (name) => read(PREFIX + name);

/** @type {(name: "name" | "createKey", value: string | null) => void} */
export const prefer = (name, value) => write(PREFIX + name, value);
