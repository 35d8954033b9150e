// Signing in and out, and the player's key.

import { signInForms } from "../ladder/sign-in.js";
import { replaceKey, signOut } from "../session/account.js";
import { prefer, preference } from "../session/storage.js";
import { button, copyField, QUIET } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { links } from "../ui/links.js";
import { sheet } from "../ui/sheet.js";

/** @param {Ui.Page} page */
export function accountPage(page) {
  const account = preference("account");
  if (!account) {
    const lead = "Playing needs no account. One lets you play rated, enter tournaments and carry on at any device.";
    return page.show("Sign in", sheet("Sign in", lead, signInForms()));
  }
  let isKeyShown = Boolean(preference("isKeyNew"));

  function toggleKey() {
    isKeyShown = !isKeyShown;
    prefer("isKeyNew", null);
    draw();
  }

  const draw = () => page.show(account.name, sheet(account.name, "You are signed in at this browser.",
    h("div.actions", {},
      h("a.button.primary", { href: links.lobby }, "Play"),
      h("a.button", { href: links.player(account.name) }, "Your ratings and games"),
      button("Sign out", askToSignOut, QUIET)),
    h("section.card", {},
      h("h2", {}, "Your key"),
      h("p", {}, "Keep a copy: it is the only way to sign in again. Whoever has it can play as you."),
      isKeyShown && copyField("player-key", "Your key", "Copy key", account.key),
      h("div.actions", {},
        button(isKeyShown ? "I have a copy" : "Show key", toggleKey),
        button("Replace key", askToReplaceKey, QUIET)))));
  draw();
}

async function askToSignOut() {
  const consequence = "This browser forgets your key. Without a copy you cannot sign in again.";
  if (await confirmed("Sign out?", "Sign out", consequence)) signOut();
}

async function askToReplaceKey() {
  const consequence = "The old one stops working, on every device and in every program.";
  if (await confirmed("Replace your key?", "Replace", consequence)) await replaceKey();
}
