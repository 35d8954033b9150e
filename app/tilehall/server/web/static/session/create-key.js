// A server may let only those who have its key create games and players. The key is asked for once.

import { ApiError } from "../api/http.js";
import { ask } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { field } from "../ui/forms.js";
import { prefer, preference } from "./storage.js";

/**
 * Null if the player would not give the key.
 * @template T
 * @param {(createKey: string | null) => Promise<T>} request
 */
export async function withCreateKey(request) {
  for (;;) {
    try {
      return await request(preference("createKey"));
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 401)) throw error;
      const key = await askForKey(error.code === "invalid_token");
      if (key === null) return null;
      // A header is bytes, and the server compares them with its key in UTF-8.
      prefer("createKey", String.fromCharCode(...new TextEncoder().encode(key)));
    }
  }
}

/** @param {boolean} wasWrong */
function askForKey(wasWrong) {
  return ask("This server needs a key", "Continue", (data) => String(data.get("key")).trim(),
    h("p", {}, wasWrong ? "That is not this server’s key." : "Whoever runs it can give you the key."),
    field("Key", h("input", { name: "key", type: "password", required: true, autocomplete: "off" })));
}
