// The registered player at this browser. A key that the server refuses stays stored: it may be the only copy.
// The secret of a request for a key is stored until its answer is, so that not even a closed tab loses an account.

import { ApiError, isRefusal, randomSecret } from "../api/http.js";
import { createPlayer, deleteMe, getMe, rotateKey } from "../api/players.js";
import { FieldFault } from "../ui/forms.js";
import { links } from "../ui/links.js";
import { withCreateKey } from "./create-key.js";
import { isSamePlayer, playerKey } from "./seats.js";
import { forgetEverything, prefer, preference, watchPreference } from "./storage.js";

export const KEY_REFUSED = "The server no longer accepts this browser’s key, so you are signed out.";
export const NAME_RULE = "2 to 32 of A to Z, digits, _ and -, with dots only between them.";
const PLAYER_NAME = /^(?=.{2,32}$)[\w-]+(\.[\w-]+)*$/;

let onChange = () => {};

/** @param {() => void} listener Called when somebody signs in or out, in any tab. */
export function watchAccount(listener) {
  onChange = listener;
  watchPreference("account", listener);
}

/**
 * @param {import("./storage.js").Account} account
 * @param {boolean} isKeyNew
 */
function become(account, isKeyNew) {
  const before = preference("account");
  if (before && before.name !== account.name && before.key !== account.key) forgetEverything();
  prefer("isKeyNew", isKeyNew);
  prefer("registration", null);
  prefer("account", account);
  onChange();
}

/**
 * @param {string} path The field that it was typed in.
 * @param {string} typed
 */
export function checkedPlayerName(path, typed) {
  const name = typed.trim();
  if (!PLAYER_NAME.test(name)) throw new FieldFault(path, `“${name}” is no player’s name, which is ${NAME_RULE}`);
  return name;
}

/**
 * @param {string} name
 * @param {string | null} createKey
 */
async function requestPlayer(name, createKey) {
  const unanswered = preference("registration");
  const secret = unanswered?.name === name ? unanswered.secret : randomSecret();
  prefer("registration", { name, secret });
  try {
    return await createPlayer(name, createKey, secret);
  } finally {
    prefer("registration", null);
  }
}

/** @param {string} typed */
export async function register(typed) {
  const name = checkedPlayerName("name", typed);
  try {
    const created = await withCreateKey((createKey) => requestPlayer(name, createKey));
    if (!created) return;
    // Wherever they registered, the key is shown first.
    location.replace(links.signIn());
    become({ name: created.player.name, key: created.key }, true);
  } catch (error) {
    throw isRefusal(error, "name_taken") ? new FieldFault("name", "Somebody has this name already.") : error;
  }
}

/**
 * @param {string} name
 * @param {string} key
 */
export async function signIn(name, key) {
  const wrong = new FieldFault("key", `This is not ${name}’s key.`);
  if (!/^[!-~]+$/.test(key)) throw wrong;
  const me = await getMe(key).catch((error) => Promise.reject(isRefusal(error, "invalid_token") ? wrong : error));
  if (!isSamePlayer(me.name, name)) throw wrong;
  become({ name: me.name, key }, false);
}

export function signOut() {
  forgetEverything();
  onChange();
}

export async function deleteAccount() {
  // The key was good a moment ago, so a refusal means that an earlier try got through.
  await deleteMe(await checkedKey()).catch((error) => isRefusal(error, "invalid_token") || Promise.reject(error));
  signOut();
}

export async function replaceKey() {
  const account = preference("account");
  if (!account) return;
  const { name, key, replacing = randomSecret() } = account;
  prefer("account", { name, key, replacing });
  const isUnchanged = () => preference("account")?.replacing === replacing;
  try {
    const replaced = await rotateKey(key, replacing);
    if (isUnchanged()) become({ name, key: replaced.key }, true);
  } catch (error) {
    if (error instanceof ApiError && isUnchanged()) prefer("account", { name, key });
    throw error;
  }
}

/** Asks again for a key whose answer had not arrived when its tab was closed, and learns of a change of name. */
export async function resumeAccount() {
  const [registration, account] = [preference("registration"), preference("account")];
  if (registration) return register(registration.name);
  if (!account) return;
  if (account.replacing) return replaceKey();
  const me = await tryKey(account.key, getMe).catch(() => null);
  if (me && me.name !== account.name && playerKey() === account.key) become({ name: me.name, key: account.key }, false);
}

/**
 * Makes a request with a key, and remembers whether the server accepted it. Null if it did not.
 * @template T
 * @param {string} key
 * @param {(key: string) => Promise<T>} request
 */
export async function tryKey(key, request) {
  const answer = await request(key).catch((error) => (isRefusal(error, "invalid_token") ? null : Promise.reject(error)));
  const account = preference("account");
  const isRefused = answer === null;
  if (account?.key === key && !account.replacing && isRefused !== Boolean(account.isRefused)) {
    prefer("account", { ...account, isRefused });
    onChange();
  }
  return answer;
}

/** Null for a guest. */
export async function checkedKey() {
  const key = playerKey();
  if (key && !await tryKey(key, getMe)) throw new Error(KEY_REFUSED);
  return key;
}
