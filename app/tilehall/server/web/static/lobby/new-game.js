// The form that starts a game.

import { startGame } from "../session/create.js";
import { signedIn } from "../session/seats.js";
import { prefer, preference } from "../session/storage.js";
import { variantNames } from "../table/conditions.js";
import { rulesButton } from "../table/rules-button.js";
import { h } from "../ui/dom.js";
import { faultSlot, form } from "../ui/forms.js";
import { links } from "../ui/links.js";
import { chosenClock, clockFields, option, RulesChoice } from "./options.js";
import { defaultBot, seatChoice, seatList, seatSetups } from "./seats.js";

/**
 * Gives the view of a form that keeps its own state.
 * @param {Api.Ruleset[]} rulesets
 * @param {() => void} redraw
 */
export function newGameForm(rulesets, redraw) {
  const choice = new RulesChoice(rulesets, redraw);
  const allSeats = [seatChoice("here", preference("name") ?? ""), seatChoice(defaultBot(choice.ruleset.bots))];
  const seats = () => allSeats.slice(0, choice.mostSeats);

  /** @param {FormData} data */
  function start(data) {
    const setups = seatSetups(seats());
    const firstHere = setups[seats().findIndex(({ who }) => who === "here")];
    if (firstHere && !firstHere.player) prefer("name", firstHere.name ?? null);
    return startGame({ rules: choice.rules, seats: setups, ...chosenClock(data), public: data.has("public") });
  }

  return () => {
    const { ruleset: { game, title }, rules } = choice;
    return form("form.card.new-game", start,
      choice.gameCards(),
      seatList(choice, allSeats, redraw),
      h("details.options", {},
        h("summary", {}, "Options ", h("small", {}, variantNames(rules).join(" · "))),
        choice.variantFields(seats().length),
        clockFields(null),
        option("Public", "Lists the game in the lobby, for anyone to join or watch.",
          h("input", { name: "public", type: "checkbox" }))),
      faultSlot(""),
      h("div.actions", {},
        h("button.button.primary.large", {}, `Start ${title}`),
        signedIn() && h("a.button", { href: links.rated(game, seats().length) }, "Play rated"),
        rulesButton(rules, seats().length)));
  };
}
