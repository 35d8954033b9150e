// What to know of a game before sitting down.

import { skins } from "../games/skins.js";
import { h } from "../ui/dom.js";
import { duration } from "../ui/words.js";
import { isClaimed } from "./phrases.js";

/** @type {Partial<Record<Api.GameSource, string>>} */
const SOURCES = { ladder: "Rated", tournament: "Tournament", imported: "From a record" };

/** @param {Api.Rules} rules */
export const variantNames = (rules) =>
  skins[rules.game].variants.filter(({ option, value }) => Object(rules)[option] === value).map(({ name }) => name);

/** @param {Api.Game | Api.GameSummary} game */
const isFork = (game) => game.forked_at === game.imported_plies && !isClaimed(game);

/** @param {Api.Game | Api.GameSummary | Api.TournamentSummary} game */
export const conditions = (game) => [
  [
    ...variantNames(game.rules),
    game.seconds_per_move && `${duration(game.seconds_per_move)} a move`,
    game.bank_seconds && `Bank of ${duration(game.bank_seconds)}`,
    game.increment_seconds && `+${duration(game.increment_seconds)} a move`,
    "source" in game && (isFork(game) ? "Played on from a record" : SOURCES[game.source]),
  ].map((text) => text && h("span.tag", {}, text)),
  "preset_deal" in game && game.preset_deal && game.status !== "finished"
    && h("span.tag", { title: "Whoever created this game can know every hand." }, "Preset deal"),
];
