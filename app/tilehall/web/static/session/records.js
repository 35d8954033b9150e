// Turns a record file into a finished game on the server, which checks every move.

import { createGame } from "./create.js";

const RECORD_FORMAT = 1;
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
 * @returns {Api.GameRecord}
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
  if (record.format !== RECORD_FORMAT) {
    throw new Error(`its format is ${JSON.stringify(record.format)}, and this version reads ${RECORD_FORMAT}`);
  }
  return record;
}

/**
 * Gives the new game's id, or null if the player backed out.
 * @param {File} file
 */
export async function importRecord(file) {
  if (file.size > MAX_BYTES) throw new Error("it is over 1 MiB, far more than any record");
  const { rules, seats, deal, moves, forfeits } = parseRecord(await readText(file));
  const created = await createGame({ rules, seats, deal, moves, forfeits });
  if (!created) return null;
  if (created.game.status !== "finished" || created.game.ply !== moves.length) {
    throw new Error(`the game is not over after its ${moves.length} moves`);
  }
  return created.game.id;
}
