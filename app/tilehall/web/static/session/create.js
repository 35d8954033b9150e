// Creates games, asking for the server's key if it has one.

import * as api from "../api/client.js";
import { ApiError } from "../api/http.js";
import { ask } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { links } from "../ui/links.js";
import { hold, prefer, preference } from "./storage.js";

/**
 * Creates a game. Null if the player would not give the key.
 * @param {Api.NewGame} request
 */
export async function createGame(request) {
  for (;;) {
    try {
      return await api.createGame(request, preference("createKey"));
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 401)) throw error;
      const key = await askForKey(error.code === "invalid_token");
      if (key === null) return null;
      // A header is bytes, and the server compares them with its key in UTF-8.
      prefer("createKey", String.fromCharCode(...new TextEncoder().encode(key)));
    }
  }
}

/**
 * Creates a game, keeps its tokens and goes to its table.
 * @param {Api.NewGame} request
 */
export async function startGame(request) {
  const created = await createGame(request);
  if (!created) return;
  hold(created.game.id, { tokens: created.tokens });
  location.hash = links.table(created.game.id);
}

/** @param {boolean} wasWrong */
async function askForKey(wasWrong) {
  const answer = await ask("This server needs a key", "Continue",
    h("p", {}, wasWrong ? "That is not this server’s key." : "Whoever runs it can give you the key to create games."),
    h("label.field", {}, "Key", h("input", { name: "key", type: "password", required: true, autocomplete: "off" })));
  return answer && String(answer.get("key")).trim();
}
