import { blockers } from "./blockers/skin.js";
import { m } from "./m/skin.js";

/** @type {Record<Api.GameName, Table.Skin>} */
export const skins = { blockers, m };
