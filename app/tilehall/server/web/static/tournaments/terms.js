// The fields that an organiser fills in for a new tournament, and can change later.

import { checkedPlayerName } from "../session/account.js";
import { nameInput } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { field, FieldFault } from "../ui/forms.js";
import { tidyName } from "../ui/names.js";

export const nameField = (value = "") => field("Name", nameInput({ name: "name", value }));

/** @param {string[] | null} invited */
export const invitedField = (invited) =>
  field("Invited players", h("input", { name: "invited", autocapitalize: "none", value: invited?.join(", ") ?? "" }),
    "Names with commas between. With none, anybody may enter.");

/** @param {FormData} data */
export function chosenName(data) {
  const name = tidyName(String(data.get("name")));
  if (!name) throw new FieldFault("name", "Give the tournament a name.");
  return name;
}

/** @param {FormData} data */
export const chosenInvited = (data) =>
  String(data.get("invited")).match(/[^\s,;]+/g)?.map((each) => checkedPlayerName("invited", each)) ?? null;
