// Turns a record file into a finished game on the server, which checks every move, the score and the deal.

import { importRecord } from "../api/games.js";
import { withCreateKey } from "./create-key.js";
import { hold } from "./storage.js";

const MAX_BYTES = 1 << 20;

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
 * @param {string} text
 * @returns {Api.Record}
 */
function parseRecord(text) {
  let record;
  try {
    record = JSON.parse(text);
  } catch (error) {
    throw new Error(`it is not valid JSON (${/** @type {SyntaxError} */ (error).message})`);
  }
  if (!record?.format || !record.deal || !Array.isArray(record.moves)) {
    throw new Error("it is not a game record, which has “format”, “deal” and “moves”");
  }
  return record;
}

/**
 * Gives the new game's id, or null if the player backed out.
 * @param {File} file
 */
export async function openRecordFile(file) {
  if (file.size > MAX_BYTES) throw new Error("it is over 1 MiB, far more than any record");
  const record = parseRecord(await readText(file));
  const imported = await withCreateKey((createKey) => importRecord(record, createKey));
  if (imported) hold(imported.game.id, { opened: true });
  return imported?.game.id ?? null;
}
