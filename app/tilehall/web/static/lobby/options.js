// A new game's options. The rule options and their descriptions come from the server.

import { select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { capitalised, duration } from "../ui/words.js";

const CLOCKS = [15, 30, 60, 300, 3600, 86400];

/**
 * @param {string} label
 * @param {string} description Its `backticks` mark the option's values.
 * @param {Ui.Node} control
 */
function option(label, description, control) {
  const parts = description.split("`").map((part, index) => (index % 2 ? h("i", {}, part) : part));
  return h("label.option", { key: label }, h("span", {}, h("b", {}, label), h("small", {}, parts)), control);
}

/** @param {Api.Ruleset} ruleset */
export function optionFields({ options }) {
  /** @type {[string, string][]} */
  const clocks = CLOCKS.map((seconds) => [`${seconds}`, duration(seconds)]);
  return h("details.options", {},
    h("summary", {}, "Options"),
    options.map(({ name, description, values, default: value }) =>
      option(capitalised(name.replaceAll("_", " ")), description, typeof value === "boolean"
        ? h("input", { name, type: "checkbox", checked: value })
        : select(values.map((each) => [`${each}`, capitalised(`${each}`)]), { name, value }))),
    option("Clock", "The time for each move. Whoever runs out forfeits.",
      select([["", "None"], ...clocks], { name: "seconds_per_move" })),
    option("Public", "Lists the game in the lobby, for anyone to join or watch.",
      h("input", { name: "public", type: "checkbox" })));
}

/**
 * @param {Api.Ruleset} ruleset
 * @param {FormData} data
 * @returns {Omit<Api.NewGame, "seats">}
 */
export function chosenOptions({ game, options }, data) {
  const values = options.map(({ name, default: usual }) =>
    [name, typeof usual === "boolean" ? data.has(name) : data.get(name) ?? usual]);
  return {
    rules: { ...Object.fromEntries(values), game },
    seconds_per_move: Number(data.get("seconds_per_move")) || null,
    public: data.has("public"),
  };
}
