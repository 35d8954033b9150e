// Reads a file of one record or many, and turns a record into a finished game on the server, which checks
// every move, the score and the deal.

import { importRecord } from "../api/games.js";
import { ApiError, isRefusal } from "../api/http.js";
import { sentence } from "../ui/notices.js";
import { checkedKey } from "./account.js";
import { withCreateKey } from "./create-key.js";
import { hold } from "./storage.js";

const MAX_MIB = 64;
const WHICH_FILE = "Choose a file that “Save record” or “tilehall export” wrote.";
/** @type {Record<string, string>} */
const PARTS = {
  rules: "the rules",
  seats: "the players",
  deal: "the deal",
  salt: "the deal",
  deal_hash: "the deal",
  moves: "the moves",
  move_times: "the moves’ times",
  move_seconds: "the moves’ times",
  forfeits: "the forfeits",
  score: "the score",
};

/**
 * Unlike `file.text()`, FileReader follows a byte order mark, so the UTF-16 that PowerShell writes is read too.
 * @param {File} file
 * @returns {Promise<string>}
 */
function readText(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/**
 * Undefined if it is no JSON.
 * @param {string} text
 */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** @type {(value: any) => value is Api.GameRecord} */
const isRecord = (value) => Boolean(value?.format && value.deal) && Array.isArray(value.moves);

/**
 * The file's records, of which there is at least one, and the number of its lines that are none.
 * @param {File} file
 */
export async function readRecords(file) {
  if (file.size > MAX_MIB << 20) throw new Error(`It is over ${MAX_MIB} MiB. Export fewer games at a time.`);
  const text = (await readText(file)).trim();
  if (!text) throw new Error(`It is empty. ${WHICH_FILE}`);
  const whole = parsed(text);
  // A line that cannot begin a record is not parsed, because failing is slow and a picture has many lines.
  const values = whole === undefined
    ? text.split(/\s*\n\s*/).map((line) => (line.startsWith("{") ? parsed(line) : undefined))
    : [whole];
  const records = values.filter(isRecord);
  if (records.length) return { records, unreadable: values.length - records.length };
  throw new Error(whole === undefined && text.startsWith("{")
    ? "It is cut off or damaged. Save or download the record again."
    : `It is not a game record. ${WHICH_FILE}`);
}

/**
 * Gives the new game's id, or null if the player backed out.
 * @param {Api.GameRecord} record
 */
export async function openRecord(record) {
  const key = await checkedKey();
  try {
    const imported = await withCreateKey((createKey) => importRecord(record, key, createKey));
    if (imported) hold(imported.game.id, { opened: true });
    return imported?.game.id ?? null;
  } catch (error) {
    if (!isRefusal(error, "record_mismatch", "invalid_request", "malformed_move")) throw error;
    throw new Error(`${whyRefused(/** @type {ApiError} */ (error))} Open the record as it was saved, or save it again.`);
  }
}

/**
 * The server names a damaged part by its field, which means nothing to a player.
 * @param {ApiError} error
 */
function whyRefused(error) {
  const { path, message } = error.fields[0] ?? { path: "", message: error.message };
  const [field, index] = path.split(".");
  if (error.code === "record_mismatch" || field === "format" || field === "forked_at") return sentence(message);
  const part = field === "moves" && index ? `move ${Number(index) + 1}` : PARTS[field] ?? "how the game was set up";
  return `What it says of ${part} is missing or damaged.`;
}
