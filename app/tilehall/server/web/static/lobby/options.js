// The choice of a game, its variants and its clock, for a single game or a tournament.

import { picture } from "../games/pieces.js";
import { skins } from "../games/skins.js";
import { select, withControl } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { faultSlot, FieldFault } from "../ui/forms.js";
import { duration } from "../ui/words.js";

const CLOCK_PARTS = [
  {
    name: "seconds_per_move",
    label: "Clock",
    description: "The time for each move. Whoever runs out of it, and of any bank, forfeits.",
    times: [5, 15, 30, 60, 300, 3600, 86400],
  },
  {
    name: "bank_seconds",
    label: "Bank",
    description: "Each player’s reserve for the whole game, for moves that take longer.",
    times: [60, 180, 300, 600, 1800, 3600, 259200],
  },
  {
    name: "increment_seconds",
    label: "Increment",
    description: "Added to the reserve after each of a player’s moves.",
    times: [2, 5, 10, 30, 3600],
  },
];

/** Each game keeps its own variants while another is looked at. */
export class RulesChoice {
  /** @type {Set<Table.Variant>} */
  #ticked = new Set();
  #rulesets;
  #redraw;

  /**
   * @param {Api.Ruleset[]} rulesets
   * @param {() => void} redraw
   */
  constructor(rulesets, redraw) {
    this.#rulesets = rulesets;
    this.#redraw = redraw;
    this.ruleset = rulesets[0];
  }

  get #variants() {
    return skins[this.ruleset.game].variants.filter((variant) => this.#ticked.has(variant));
  }

  /** @returns {Api.Rules} */
  get rules() {
    const { game, options } = this.ruleset;
    const defaults = options.map((option) => [option.name, option.default]);
    const chosen = this.#variants.map(({ option, value }) => [option, value]);
    return Object.fromEntries([["game", game], ...defaults, ...chosen]);
  }

  get mostSeats() {
    return Math.min(this.ruleset.max_seats, ...this.#variants.flatMap(({ seats }) => seats ?? []));
  }

  gameCards() {
    return h("fieldset.games", {},
      h("legend.unseen", {}, "Game"),
      this.#rulesets.map((ruleset) => gameCard(ruleset, ruleset === this.ruleset, () => {
        this.ruleset = ruleset;
        this.#redraw();
      })));
  }

  /** @param {number} seatCount */
  variantFields(seatCount) {
    return skins[this.ruleset.game].variants.map((variant) => option(variant.name, variant.description, h("input", {
      name: `rules.${variant.option}`,
      type: "checkbox",
      checked: this.#ticked.has(variant),
      disabled: (variant.seats ?? seatCount) !== seatCount,
      onchange: withControl(({ checked }) => {
        this.#ticked[checked ? "add" : "delete"](variant);
        this.#redraw();
      }),
    })));
  }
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

/** @type {(label: string, description: string, control: Ui.Node) => Ui.Node} */
export const option = (label, description, control) => h("div", { key: label },
  h("label.option", {}, h("span", {}, h("b", {}, label), h("small", {}, description)), control),
  faultSlot(control.props.name));

/** @param {number | null} usual The time for each move that is chosen at first. */
export const clockFields = (usual) => CLOCK_PARTS.map(({ name, label, description, times }) =>
  option(label, description, select([["", "None"], ...times.map(timeChoice)], {
    name,
    value: `${(name === "seconds_per_move" && usual) || ""}`,
  })));

/** @type {(seconds: number) => [string, string]} */
const timeChoice = (seconds) => [`${seconds}`, duration(seconds)];

/** @param {FormData} data Of a form with `clockFields`. */
export function chosenClock(data) {
  const [seconds_per_move, bank_seconds, increment_seconds] = CLOCK_PARTS.map(({ name }) => Number(data.get(name)) || null);
  if (increment_seconds && !bank_seconds) throw new FieldFault("bank_seconds", "An increment needs a bank.");
  return { seconds_per_move, bank_seconds, increment_seconds };
}
