// What to know of a game before sitting down.

import { skins } from "../games/skins.js";
import { h } from "../ui/dom.js";
import { duration } from "../ui/words.js";

/** @type {Partial<Record<Api.GameSource, string>>} */
const SOURCES = { ladder: "Rated", tournament: "Tournament", imported: "From a record" };

/** @param {Api.Rules} rules */
export const variantNames = (rules) =>
  skins[rules.game].variants.filter(({ option, value }) => Object(rules)[option] === value).map(({ name }) => name);

/** @param {Pick<Api.Game, "rules" | "seconds_per_move"> & Partial<Pick<Api.Game, "source" | "preset_deal">>} game */
export const conditions = ({ rules, seconds_per_move, source, preset_deal }) => [
  [...variantNames(rules), seconds_per_move && `${duration(seconds_per_move)} a move`, source && SOURCES[source]]
    .map((text) => text && h("span.tag", {}, text)),
  preset_deal && source !== "imported"
    && h("span.tag", { title: "Whoever created this game can know every hand." }, "Preset deal"),
];
