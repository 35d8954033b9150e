// The two ways in: a new name, or a name and its key.

import { NAME_RULE, register, signIn } from "../session/account.js";
import { h } from "../ui/dom.js";
import { faultSlot, field, form } from "../ui/forms.js";

const NAME = { name: "name", required: true, maxlength: 32, autocapitalize: "none", spellcheck: "false" };
const KEY = { name: "key", required: true, type: "password", autocomplete: "current-password", placeholder: "thk_…" };

export const signInForms = () => h("div.columns", {},
  form("form.card", (data) => register(String(data.get("name"))),
    h("h2", {}, "New player"),
    h("p.muted", {}, "You get a key in place of a password. No e-mail address is asked for."),
    field("Choose a name", h("input", { ...NAME, autocomplete: "off" }), NAME_RULE),
    faultSlot(""),
    h("button.button.primary", {}, "Create player")),
  form("form.card", (data) => signIn(String(data.get("name")).trim(), String(data.get("key")).trim()),
    h("h2", {}, "I have a key"),
    field("Name", h("input", { ...NAME, autocomplete: "username" })),
    field("Key", h("input", KEY)),
    faultSlot(""),
    h("button.button.primary", {}, "Sign in")));
