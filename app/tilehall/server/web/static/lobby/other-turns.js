// A bar above every page, for the tables at which our clock is running.

import { skins } from "../games/skins.js";
import { clock } from "../table/clock.js";
import { chimeIfAway, setTitle } from "../ui/attention.js";
import { byId, h, render } from "../ui/dom.js";
import { links } from "../ui/links.js";

/** @type {string[]} */
let known = [];

/** @param {Api.Game[]} games */
export function showOtherTurns(games) {
  const turns = games.map(({ id, ply }) => `${id} ${ply}`);
  if (turns.some((turn) => !known.includes(turn))) chimeIfAway();
  known = turns;

  const [first] = games.toSorted((a, b) => Date.parse(a.deadline ?? "") - Date.parse(b.deadline ?? ""));
  const where = games.length > 1 ? `${games.length} games` : first && skins[first.rules.game].title;
  const call = first ? `Your turn in ${where}` : "";
  setTitle({ ofOtherGame: call });
  render(byId("other-turns"), first && h("a", { href: links.table(first.id) },
    call,
    h("span", { "aria-hidden": true }, clock(first))));
}
