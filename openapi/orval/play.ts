// Plays Blockers and M through a client made by orval. Usage: TILEHALL_URL=URL npm run play
import assert from "node:assert/strict";
import * as api from "./client.js";

const creator = { headers: { "X-Create-Key": process.env.TILEHALL_CREATE_KEY ?? "" } };

async function playAgainstABot(rules: api.GameOptions) {
  const created = await api.createGame({ rules, seats: [{ name: "Zoë" }, { bot: "greedy" }] }, creator);
  assert(created.status === 201);
  let { game } = created.data;
  const me = { headers: { Authorization: `Bearer ${created.data.tokens[0]}` } };

  const refused = await api.playMove(game.id, { move: game.legal_moves[0], ply: game.ply + 1 }, {}, me);
  assert(refused.status === 409 && refused.data.code === "stale_ply");

  while (game.status !== "finished") {
    const answer = await api.playMove(game.id, { move: game.legal_moves[0], ply: game.ply }, { wait: 30 }, me);
    assert(answer.status === 200);
    game = answer.data;
  }
  console.log(`${rules.game}: winners [${game.score.winners}] after ${game.ply} moves`);

  const picture = await api.getPicture(game.id, { format: "png" }, me);
  assert(picture.data instanceof Blob && picture.data.type === "image/png");

  const record = await api.getRecord(game.id);
  assert(record.status === 200);
  const imported = await api.importRecord(record.data, {}, creator);
  assert(imported.status === 201);
  assert.deepEqual(imported.data.game.score, game.score);
}

await playAgainstABot({ game: "blockers" });
await playAgainstABot({ game: "m", passing: "exchange" });
