// Opens a record file in the replay.

import { importRecord } from "../session/records.js";
import { withControl } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { links } from "../ui/links.js";
import { messageOf, notify } from "../ui/notices.js";

/** @param {HTMLInputElement} input */
async function open(input) {
  const file = input.files?.[0];
  if (!file) return;
  try {
    const id = await importRecord(file);
    if (id) location.hash = links.replay(id);
  } catch (error) {
    notify(`Cannot open ${file.name}. ${messageOf(error)}`);
  } finally {
    // Otherwise choosing the same file again, mended, would not count as a change.
    input.value = "";
  }
}

export const openRecord = () => h("section.card", {},
  h("h2", {}, "Replay a record"),
  h("p.muted", {}, "Step through a saved game with every hand shown, or play on from any move."),
  h("label.button", {}, "Open a record",
    h("input.unseen", { type: "file", accept: ".json,application/json", onchange: withControl(open) })));
