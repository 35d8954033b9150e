// The form that starts a game.

import { picture } from "../games/pieces.js";
import { skins } from "../games/skins.js";
import { startGame } from "../session/create.js";
import { prefer, preference } from "../session/storage.js";
import { rulesButton } from "../table/rules-button.js";
import { form } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { chosenOptions, optionFields } from "./options.js";
import { defaultBot, newSeat, seatList } from "./seats.js";

/**
 * Gives the view of a form that keeps its own state.
 * @param {Api.Ruleset[]} rulesets
 * @param {() => void} redraw
 */
export function newGameForm(rulesets, redraw) {
  let [ruleset] = rulesets;
  const seats = [{ who: "here", name: preference("name") ?? "" }, { who: defaultBot(ruleset.bots), name: "" }];

  /** @param {Api.Ruleset} chosen */
  function choose(chosen) {
    ruleset = chosen;
    seats.splice(chosen.max_seats);
    redraw();
  }

  /** @param {FormData} data */
  function start(data) {
    const host = seats.find(({ who }) => who === "here");
    if (host) prefer("name", host.name.trim() || null);
    return startGame({ ...chosenOptions(ruleset, data), seats: seats.map(newSeat) });
  }

  return () => form("form.card.new-game", start,
    h("fieldset.games", {},
      h("legend.unseen", {}, "Game"),
      rulesets.map((each) => gameCard(each, each === ruleset, () => choose(each)))),
    seatList(ruleset, seats, redraw),
    optionFields(ruleset),
    h("div.actions", {},
      h("button.button.primary.large", {}, `Start ${ruleset.title}`),
      rulesButton(skins[ruleset.game], chosenOptions(ruleset, new FormData()).rules)));
}

/**
 * @param {Api.Ruleset} ruleset
 * @param {boolean} checked
 * @param {() => void} onchange
 */
function gameCard({ game, title, designer, min_seats, max_seats }, checked, onchange) {
  const skin = skins[game];
  return h(`label.game-card.${game}`, {},
    h("span.showcase", {}, skin.showcase.map((tile) => picture(skin.tileArt(tile)))),
    h("span.game-title", {},
      h("input", { type: "radio", name: "game", "aria-label": title, checked, onchange }),
      title),
    h("span", {}, skin.tagline),
    h("small", {}, `${min_seats} to ${max_seats} players · by ${designer}`));
}
