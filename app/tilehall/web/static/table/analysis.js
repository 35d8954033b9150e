// How each seat's chance to win went, and the moves that gave most of it away.

import { legend, lineChart } from "../ui/chart.js";
import { button, QUIET } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { seatName } from "../ui/names.js";
import { percent } from "../ui/words.js";
import { deed } from "./phrases.js";
import { moveOf } from "./story.js";

const MOST_MARKED = 5;
/** A smaller loss is within the judge's own error. */
const LEAST_LOSS = 0.03;

/** @typedef {{result?: Api.Analysis, failure?: string}} Progress With neither, it is being worked out. */

/** @param {Api.JudgedMove} judged */
const isCostly = ({ loss, move, best }) => loss >= LEAST_LOSS && move !== best;

/** @type {(game: Api.Game, judged: Api.JudgedMove) => Table.Move} */
const bestOf = (game, { ply, seat, best_effects }) => moveOf(game, { ply, seat, effects: best_effects });

/**
 * The move that should have been made in this position, if the one that was made was costly.
 * @param {Api.Game} game
 * @param {Progress} progress
 */
export function betterMove(game, { result }) {
  const judged = result?.moves.find(({ ply }) => ply === game.ply);
  return judged && isCostly(judged) ? { ...bestOf(game, judged), caption: "Better" } : null;
}

/**
 * @param {Table.Position} position
 * @param {Table.Entry[]} story Of the whole game.
 * @param {Progress} progress
 * @param {{seek: (ply: number) => unknown, retry: () => unknown}} actions
 */
export function analysisPanel(position, story, { result, failure }, { seek, retry }) {
  return h("section.card.analysis", {},
    h("h2", {}, "Chance to win"),
    result && judgement(position, story, result.moves, seek),
    failure && [h("p.muted", {}, failure), button("Try again", retry, QUIET)],
    !result && !failure && h("p.muted", {}, "Working it out…"));
}

/**
 * @param {Table.Position} position
 * @param {Table.Entry[]} story
 * @param {Api.JudgedMove[]} moves
 * @param {(ply: number) => unknown} seek
 */
function judgement({ skin, game }, story, moves, seek) {
  const costliest = moves.filter(isCostly).sort((a, b) => b.loss - a.loss).slice(0, MOST_MARKED);
  const names = game.seats.map((_, seat) => seatName(game, seat));
  const chances = [names.map(() => 1 / names.length), ...moves.map(({ win_chances }) => win_chances)];

  /** @type {(judged: Api.JudgedMove, index: number) => Ui.Content} */
  function row(judged, index) {
    const { who, text } = story.find(({ move }) => move?.ply === judged.ply) ?? {};
    const onclick = () => seek(judged.ply);
    return h("li", {}, h("button.costly", { type: "button", "aria-current": judged.ply === game.ply, onclick },
      h("span.order-number", {}, index + 1),
      h("span", {}, h("bdi", {}, who), ` ${text}.`, h("small", {}, ` Better: ${deed(skin, bestOf(game, judged))}.`)),
      h("b", {}, `−${percent(judged.loss)}`)));
  }

  return [
    lineChart({
      label: "Each player’s chance to win after every move",
      lines: names.map((_, seat) => chances.map((each) => each[seat])),
      levels: [0, 0.5, 1].map((level) => [level, percent(level)]),
      ends: ["Start", `Move ${moves.length}`],
      marks: costliest.map(({ ply, seat }, index) => ({ step: ply, line: seat, label: `${index + 1}` })),
      cursor: game.ply,
      onPick: seek,
    }),
    legend(names.map((name, seat) => `${name} ${percent(chances[game.ply][seat])}`)),
    costliest.length
      ? h("ol", { "aria-label": "Costliest moves" }, costliest.map(row))
      : h("p.muted", {}, "No move gave much away."),
  ];
}
