// Opens a record file in the replay. Of a file with many games, the player picks one.

import { skins } from "../games/skins.js";
import { openRecord, readRecords } from "../session/records.js";
import { FORFEITS } from "../table/phrases.js";
import { select, withControl } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { faultSlot, field, form } from "../ui/forms.js";
import { links } from "../ui/links.js";
import { messageOf } from "../ui/notices.js";
import { count, figure, when } from "../ui/words.js";

/** @param {FormData} data */
async function open(data) {
  const file = /** @type {File} */ (data.get("record"));
  try {
    const { records, unreadable } = await readRecords(file);
    const id = await (records.length + unreadable > 1 ? pick(records, unreadable) : openRecord(records[0]));
    if (id) location.hash = links.replay(id);
  } catch (error) {
    throw new Error(`Cannot open ${file.name}. ${messageOf(error)}`);
  }
}

/**
 * @param {Api.GameRecord[]} records
 * @param {number} unreadable
 */
function pick(records, unreadable) {
  /** @type {[string, string][]} */
  const choices = records.map((record, index) => [`${index}`, `${index + 1}. ${label(record)}`]);
  return ask("Choose a game", "Open", (data) => openRecord(records[Number(data.get("game"))]),
    h("p", {}, `This file holds ${count(records.length, "game")}.`,
      unreadable > 0 && ` It also has ${count(unreadable, "line")} that cannot be read, so it may be cut off.`),
    field("Game", select(choices, { name: "game" })));
}

/**
 * The server has not checked the record yet, so any part of it may be amiss.
 * @param {Api.GameRecord} record
 */
function label({ rules, seats, score, forfeits, created_at }) {
  const players = Array.from(seats ?? [], (seat, index) => {
    // Whoever forfeits loses, whatever the points say.
    const forfeit = Array.from(forfeits ?? []).find((each) => each?.seat === index);
    const outcome = forfeit ? FORFEITS[forfeit.reason] ?? "forfeited" : figure(score?.seats?.[index]?.points ?? "?");
    const won = Array.from(score?.winners ?? []).includes(index);
    return `${seat?.player ?? seat?.name ?? seat?.bot ?? `Player ${index + 1}`} (${won ? `won, ${outcome}` : outcome})`;
  });
  return [skins[rules?.game]?.title, players.join(", "), created_at && when(created_at)].filter(Boolean).join(" · ");
}

/** @param {HTMLInputElement} input */
function submit(input) {
  if (input.files?.length) input.form?.requestSubmit();
  // Otherwise choosing the same file again, mended, would not count as a change.
  input.value = "";
}

export const openRecordForm = () => form("form.card.open-record", open,
  h("h2", {}, "Replay a record"),
  h("p.muted", {}, "Step through a saved game with every hand shown, or play on from any move."),
  h("label.button", {}, "Open a record", h("input.unseen", {
    name: "record",
    type: "file",
    accept: ".json,.jsonl,.ndjson,application/json",
    onchange: withControl(submit),
  })),
  faultSlot(""));
