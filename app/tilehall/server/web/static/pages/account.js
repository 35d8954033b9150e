// Signing in and out, and the player's key.

import { signInForms } from "../ladder/sign-in.js";
import { deleteAccount, KEY_REFUSED, replaceKey, signOut } from "../session/account.js";
import { holdsToken, loadHeldGames } from "../session/own-games.js";
import { isMe, signedIn } from "../session/seats.js";
import { prefer, preference } from "../session/storage.js";
import { button, copyField, QUIET } from "../ui/controls.js";
import { ask, confirmed } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { field, FieldFault } from "../ui/forms.js";
import { links } from "../ui/links.js";
import { notify } from "../ui/notices.js";
import { sheet } from "../ui/sheet.js";
import { count } from "../ui/words.js";

/** Signing out must not wait for a server that is down. */
const PATIENCE_MS = 1500;
const DELETION = "Your name and key are erased, and your running games are resigned. Finished games stay, without your name. "
  + "You are withdrawn from tournaments, and forfeit the games that you have left in them. "
  + "Tournaments of yours that have not started are cancelled, those that are running go on with no organiser, "
  + "and a title of yours that holds your name becomes “Tournament”.";

/**
 * @param {Ui.Page} page
 * @param {string} from The address that sent the visitor here to sign in, without its `#/`.
 */
export function accountPage(page, from) {
  const account = signedIn();
  if (!account) {
    const lead = "Playing needs no account. One lets you play rated, enter tournaments and carry on at any device.";
    return page.show("Sign in", sheet("Sign in", lead, refusedKey(), signInForms()));
  }
  let isKeyShown = Boolean(preference("isKeyNew"));
  const goBack = () => location.replace(`#/${from}`);
  if (from && !isKeyShown) return goBack();

  function toggleKey() {
    isKeyShown = !isKeyShown;
    prefer("isKeyNew", null);
    return from ? goBack() : draw();
  }

  const draw = () => page.show(account.name, sheet(account.name, "You are signed in at this browser.",
    !from && h("div.actions", {},
      h("a.button.primary", { href: links.lobby }, "Play"),
      h("a.button", { href: links.player(account.name) }, "Your ratings and games"),
      button("Sign out", askToSignOut, QUIET)),
    h("section.card", {},
      h("h2", {}, "Your key"),
      h("p", {}, "Keep a copy: it is the only way to sign in again. Whoever has it can play as you."),
      isKeyShown && copyField("player-key", "Your key", "Copy key", account.key),
      h("div.actions", {},
        button(isKeyShown ? `I have a copy${from && ", go on"}` : "Show key", toggleKey),
        !from && button("Replace key", askToReplaceKey, QUIET))),
    !from && h("section.card", {},
      h("h2", {}, "Delete your account"),
      h("p", {}, DELETION),
      button("Delete account", askToDelete))));
  draw();
}

function refusedKey() {
  const account = preference("account");
  return account && h("section.card", {},
    h("p", {}, `${KEY_REFUSED} If ${account.name}’s key was replaced elsewhere, sign in with the new one.`),
    button("Forget the old key", askToSignOut));
}

async function askToSignOut() {
  const held = await loadHeldGames(holdsToken, AbortSignal.timeout(PATIENCE_MS)).catch(() => ({ games: [] }));
  const going = held.games.filter(({ status }) => status !== "finished").length;
  const consequence = "This browser forgets your key and all its games. Without a copy of the key you cannot sign in again."
    + (going ? ` You lose your place in ${count(going, "unfinished game")} that you play here as a guest.` : "");
  if (await confirmed("Sign out?", "Sign out", consequence)) signOut();
}

async function askToReplaceKey() {
  const consequence = "The old one stops working, on every device and in every program.";
  if (await confirmed("Replace your key?", "Replace", consequence)) await replaceKey();
}

function askToDelete() {
  /** @param {FormData} data */
  async function erase(data) {
    if (!isMe(String(data.get("name")).trim())) throw new FieldFault("name", "This is not your name.");
    await deleteAccount();
    notify("Your account has been deleted.");
  }
  return ask("Delete your account?", "Delete", erase,
    h("p", {}, DELETION, " This cannot be undone."),
    field("Type your name to confirm", h("input", { name: "name", autocapitalize: "none", autocomplete: "off" })));
}
