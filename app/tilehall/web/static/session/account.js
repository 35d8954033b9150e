// The registered player at this browser. A key that the server refuses stays stored: it may be the only copy.

import { isRefusal } from "../api/http.js";
import { createPlayer, getMe, rotateKey } from "../api/players.js";
import { FieldFault } from "../ui/forms.js";
import { links } from "../ui/links.js";
import { withCreateKey } from "./create-key.js";
import { playerKey } from "./seats.js";
import { prefer, preference, watchPreference } from "./storage.js";

export const KEY_REFUSED = "The server does not accept your key. Choose your name at the top to sign out.";
const PLAYER_NAME = /^[\w-]{2,32}$/;

let onChange = () => {};

/** @param {() => void} listener Called when somebody signs in or out, in any tab. */
export function watchAccount(listener) {
  onChange = listener;
  watchPreference("account", listener);
}

/** @param {{name: string, key: string} | null} account */
function become(account) {
  prefer("account", account);
  onChange();
}

/**
 * @param {string} path The field that it was typed in.
 * @param {string} typed
 */
export function checkedPlayerName(path, typed) {
  const name = typed.trim();
  if (!PLAYER_NAME.test(name)) throw new FieldFault(path, "A player’s name is 2 to 32 of A to Z, digits, _ and -.");
  return name;
}

/** @param {string} typed */
export async function register(typed) {
  const name = checkedPlayerName("name", typed);
  try {
    const created = await withCreateKey((createKey) => createPlayer(name, createKey));
    if (!created) return;
    // Wherever they registered, the key is shown first.
    prefer("isKeyNew", true);
    location.hash = links.account;
    become({ name: created.player.name, key: created.key });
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
  if (me.name.toLowerCase() !== name.toLowerCase()) throw wrong;
  prefer("isKeyNew", null);
  become({ name: me.name, key });
}

export const signOut = () => become(null);

export async function replaceKey() {
  const account = preference("account");
  if (!account) return;
  const { key } = await rotateKey(account.key);
  prefer("isKeyNew", true);
  become({ ...account, key });
}

export async function checkedKey() {
  const key = playerKey();
  await getMe(key).catch((error) => Promise.reject(isRefusal(error, "invalid_token") ? new Error(KEY_REFUSED) : error));
  return key;
}
