// The form that creates a tournament.

import { createTournament } from "../api/tournaments.js";
import { seatCounts } from "../ladder/pools.js";
import { chosenClock, clockFields, option, RulesChoice } from "../lobby/options.js";
import { checkedKey } from "../session/account.js";
import { select, withControl } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { faultSlot, FieldFault, form } from "../ui/forms.js";
import { links } from "../ui/links.js";
import { botName } from "../ui/names.js";
import { chosenInvited, chosenName, invitedField, nameField } from "./terms.js";

const USUAL_SECONDS = 60;
const USUAL_GAMES = 6;

/**
 * Gives the view of a form that keeps its own state.
 * @param {Api.Ruleset[]} rulesets
 * @param {() => void} redraw
 */
export function newTournamentForm(rulesets, redraw) {
  const choice = new RulesChoice(rulesets, redraw);
  let wantedSeats = choice.ruleset.min_seats;
  const seats = () => Math.min(wantedSeats, choice.mostSeats);

  /** @param {FormData} data */
  async function create(data) {
    const name = chosenName(data);
    const clock = chosenClock(data);
    if (!clock.seconds_per_move && !clock.bank_seconds) {
      throw new FieldFault("seconds_per_move", "A tournament needs a clock or a bank.");
    }
    const { id } = await createTournament({
      name,
      rules: choice.rules,
      seats: seats(),
      games_each: Number(data.get("games_each")),
      ...clock,
      bots: choice.ruleset.bots.filter((bot) => data.getAll("bots").includes(bot)),
      concurrent: Number(data.get("concurrent")),
      invited: chosenInvited(data),
    }, await checkedKey());
    location.hash = links.tournament(id);
  }

  const onSeats = withControl(({ value }) => {
    wantedSeats = Number(value);
    redraw();
  });

  return () => form("form.card.new-tournament", create,
    h("h2", {}, "New tournament"),
    nameField(),
    choice.gameCards(),
    h("div", {},
      option("Players at a table", "Everybody meets the others as evenly as can be.",
        select(seatCounts(choice.ruleset, choice.mostSeats).map((count) => [`${count}`, `${count}`]),
          { name: "seats", value: `${seats()}`, onchange: onSeats })),
      option("Games each", "Rounded up if the tables would not all be full.",
        h("input", { name: "games_each", type: "number", min: 1, max: 1000, required: true, value: USUAL_GAMES })),
      option("Games at once", "How many an entrant plays at the same time.",
        h("input", { name: "concurrent", type: "number", min: 1, max: 32, required: true, value: 1 })),
      clockFields(USUAL_SECONDS),
      choice.variantFields(seats())),
    h("fieldset.choices", {},
      h("legend", {}, "Built-in bots that enter"),
      choice.ruleset.bots.map((bot) =>
        h("label", {}, h("input", { name: "bots", type: "checkbox", value: bot }), botName(bot))),
      faultSlot("bots")),
    invitedField(null),
    faultSlot(""),
    h("button.button.primary", {}, "Create tournament"));
}
