// How each seat's chance to win went, and the moves with which one player, or anybody, gave most of it away.

import { picture } from "../games/pieces.js";
import { legend, lineChart } from "../ui/chart.js";
import { button, QUIET, select, withControl } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { seatName } from "../ui/names.js";
import { percent } from "../ui/words.js";
import { deed } from "./phrases.js";
import { moveOf } from "./story.js";

const MOST_MARKED = 5;
/** A smaller loss is within the judge's own error. */
const LEAST_LOSS = 0.03;
const WHY_THEY_DIFFER = "The list compares a move with the best one that its player had, so a missed chance can be "
  + "costly while the graph stays level. The graph also rises and falls with the draw, and with what each mover could see.";

/** @typedef {{result?: Api.Analysis, failure?: string}} Progress With neither, it is being worked out. */
/** @typedef {{who?: string, made: Table.Move, better: Table.Move, loss: number}} Mistake */

/**
 * @typedef {object} Review
 * @property {Table.Position} ending
 * @property {Api.Forfeit[]} forfeits
 * @property {number[]} ownSeats
 * @property {number | null} player The seat whose moves are listed; null for everybody's.
 * @property {(player: number | null) => unknown} choosePlayer
 * @property {(mistake: Mistake) => unknown} show
 * @property {(ply: number) => unknown} seek
 * @property {() => unknown} retry
 */

/**
 * @param {Api.JudgedMove[]} moves
 * @param {Review} review
 * @returns {Mistake[]}
 */
function costliest(moves, { ending: { game, story }, player }) {
  const entries = story.filter(({ move }) => move);
  return moves
    .filter(({ loss, move, best }) => loss >= LEAST_LOSS && move !== best)
    .sort((a, b) => b.loss - a.loss)
    .flatMap(({ ply, seat, loss, best_effects }) => {
      const { who, move: made, isTheirs } = entries[ply];
      const isWanted = made && (player === null || (seat === player && isTheirs));
      return isWanted ? { who, made, better: moveOf(game, { ply, seat, effects: best_effects }), loss } : [];
    })
    .slice(0, MOST_MARKED);
}

/**
 * A cell has room for one tile. If both moves want it, it shows the better, and the caption has both.
 * @type {(mistake: Mistake) => Table.Suggestion[]}
 */
export const mistakeMarks = ({ made, better }) => [
  { ...better, caption: "Better" },
  ...(made.cell === better.cell ? [] : [{ ...made, caption: "Played", isMistake: true }]),
];

/** @type {(skin: Table.Skin, mistake: Mistake) => Ui.Content} */
export function mistakeCaption(skin, { who, made, better, loss }) {
  /** @param {Table.Move} move */
  const shown = (move) => [deed(skin, move), move.played && picture(skin.tileArt(move.played))];
  return [`Here ${who} `, shown(made), `, and gave away ${percent(loss)}. Better: `, shown(better), "."];
}

/**
 * @param {Table.Position} position
 * @param {Progress} progress
 * @param {Review} review
 */
export function analysisPanel(position, { result, failure }, review) {
  return h("section.card.analysis", {},
    h("h2", {}, "Chance to win"),
    result && judgement(position, result.moves, review),
    failure && [h("p.muted", {}, failure), button("Try again", review.retry, QUIET)],
    !result && !failure && h("p.muted", {}, "Working it out…"));
}

/**
 * @param {Table.Position} position
 * @param {Api.JudgedMove[]} moves
 * @param {Review} review
 */
function judgement({ skin, game }, moves, review) {
  const { ending, forfeits, ownSeats, player } = review;
  const mistakes = costliest(moves, review);
  const seats = [...game.seats.keys()];
  const starters = seats.filter((seat) => !forfeits.some((forfeit) => forfeit.seat === seat && forfeit.ply === 0));
  const atTheDeal = seats.map((seat) => (starters.includes(seat) ? 1 / starters.length : 0));
  const chances = [atTheDeal, ...moves.map(({ win_chances }) => win_chances)];
  /** @param {number} seat */
  const isMine = (seat) => ownSeats.length === 1 && ownSeats[0] === seat;
  /** @type {[string, string][]} */
  const players = [...new Set([...ownSeats, ...seats])].map((seat) =>
    [`${seat}`, `${seatName(ending.game, seat)}${isMine(seat) ? " (you)" : ""}`]);
  const subject = player === null ? "Nobody made a" : `${isMine(player) ? "You" : seatName(ending.game, player)} made no`;

  /** @type {(mistake: Mistake, index: number) => Ui.Content} */
  function row(mistake, index) {
    const { who, made, better, loss } = mistake;
    const onclick = () => review.show(mistake);
    return h("li", {}, h("button.costly", { type: "button", "aria-current": made.ply === game.ply, onclick },
      h("span.order-number", {}, index + 1),
      h("span", {}, h("bdi", {}, who), ` ${deed(skin, made)}.`, h("small", {}, ` Better: ${deed(skin, better)}.`)),
      h("b", {}, `−${percent(loss)}`)));
  }

  return [
    lineChart({
      label: "Each player’s chance to win after every move",
      lines: seats.map((seat) => chances.map((each) => each[seat])),
      levels: [0, 0.5, 1].map((level) => [level, percent(level)]),
      ends: ["Start", `Move ${moves.length}`],
      marks: mistakes.map(({ made }, index) => ({ step: made.ply, line: made.seat, label: `${index + 1}` })),
      cursor: game.ply,
      onPick: review.seek,
    }),
    legend(seats.map((seat) => `${seatName(game, seat)} ${percent(chances[game.ply][seat])}`)),
    h("label.whose", {}, "Costliest moves of", select([...players, ["", "Everybody"]], {
      value: `${player ?? ""}`,
      onchange: withControl(({ value }) => review.choosePlayer(value ? Number(value) : null)),
    })),
    mistakes.length
      ? h("ol", { "aria-label": "Costliest moves" }, mistakes.map(row))
      : h("p.muted", {}, `${subject} costly move: none gave away ${percent(LEAST_LOSS)} or more.`),
    h("p.muted", {}, WHY_THEY_DIFFER),
  ];
}
