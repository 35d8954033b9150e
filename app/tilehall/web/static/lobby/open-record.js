// Opens a record file in the replay.

import { openRecordFile } from "../session/records.js";
import { withControl } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { faultSlot, form } from "../ui/forms.js";
import { links } from "../ui/links.js";
import { messageOf } from "../ui/notices.js";

/** @param {FormData} data */
async function open(data) {
  const file = /** @type {File} */ (data.get("record"));
  try {
    const id = await openRecordFile(file);
    if (id) location.hash = links.replay(id);
  } catch (error) {
    throw new Error(`Cannot open ${file.name}. ${messageOf(error)}`);
  }
}

/** @param {HTMLInputElement} input */
function submit(input) {
  if (input.files?.length) input.form?.requestSubmit();
  // Otherwise choosing the same file again, mended, would not count as a change.
  input.value = "";
}

export const openRecord = () => form("form.card.open-record", open,
  h("h2", {}, "Replay a record"),
  h("p.muted", {}, "Step through a saved game with every hand shown, or play on from any move."),
  h("label.button", {}, "Open a record", h("input.unseen", {
    name: "record",
    type: "file",
    accept: ".json,application/json",
    onchange: withControl(submit),
  })),
  faultSlot(""));
