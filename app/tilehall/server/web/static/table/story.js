// All that has happened in a game, in order and in words.

import { skins } from "../games/skins.js";
import { holding } from "../session/storage.js";
import { seatName } from "../ui/names.js";
import { deed, endReason, FORFEITS, verdict } from "./phrases.js";

/**
 * @param {Api.Game} game
 * @param {Pick<Api.LoggedMove, "ply" | "seat" | "effects">} logged
 * @returns {Table.Move}
 */
export function moveOf(game, { ply, seat, effects }) {
  return { ply, seat, kind: effects.kind, cell: effects.cell, ...skins[game.rules.game].outcome(game, seat, effects) };
}

/**
 * Who played a seat before the fork.
 * @type {(history: import("../session/history.js").History, seat: number) => string}
 */
export const earlierName = ({ origin }, seat) => (origin ? seatName(origin, seat) : `Earlier player ${seat + 1}`);

/**
 * @param {Api.Game} game The view to tell it up to.
 * @param {Api.Game} latest
 * @param {import("../session/history.js").History} history
 * @returns {Table.Entry[]}
 */
export function storyOf(game, latest, history) {
  const { moves, forfeits } = history;
  const skin = skins[game.rules.game];
  const forkedAt = latest.forked_at ?? -1;
  const { origin } = holding(game.id);

  /** @type {(seat: number, ply: number) => string} */
  const nameAt = (seat, ply) => (ply < forkedAt ? earlierName(history, seat) : seatName(game, seat));

  /** @type {(logged: Api.LoggedMove) => Table.Entry} */
  function moveEntry(logged) {
    const move = moveOf(game, logged);
    const { ply, seat } = move;
    const forfeited = ply < forkedAt ? (origin?.forfeits ?? forfeits) : forfeits;
    const byStandIn = forfeited.some((forfeit) => forfeit.seat === seat && forfeit.ply <= ply);
    return {
      move,
      who: byStandIn ? `The stand-in for ${nameAt(seat, ply)}` : nameAt(seat, ply),
      isTheirs: !byStandIn && ply >= forkedAt,
      text: deed(skin, move),
      notes: skin.consequences(logged.effects, seat, (each) => nameAt(each, ply)),
    };
  }

  /** @type {(forfeit: Api.Forfeit) => Table.Entry} */
  function forfeitEntry({ seat, ply, reason }) {
    const endedIt = latest.status === "finished" && latest.ply === ply;
    const notes = endedIt ? [] : ["A stand-in plays on with those tiles."];
    return { who: seatName(game, seat), text: FORFEITS[reason], notes };
  }

  const forfeitsSoFar = forfeits.filter(({ seat }) => game.seats[seat].forfeit);
  /** @type {Table.Entry[]} */
  const story = [];
  for (let ply = 0; ply <= game.ply; ply++) {
    if (ply === forkedAt) story.push({ text: "This game began here", notes: ["Earlier moves come from another."] });
    story.push(...forfeitsSoFar.filter((forfeit) => forfeit.ply === ply).map(forfeitEntry));
    if (ply < game.ply) story.push(moveEntry(moves[ply]));
  }
  if (game.status === "finished") story.push({ text: verdict(game), notes: [endReason(game)] });
  return story;
}

/** @param {Table.Entry} entry */
export const told = ({ who, text, notes }) => [who, `${text}.`, ...notes].filter(Boolean).join(" ");
