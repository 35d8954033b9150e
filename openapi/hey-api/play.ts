// Plays Blockers and M through a client made by @hey-api/openapi-ts. Usage: npm run play URL
import assert from "node:assert/strict";
import { client } from "./client/client.gen.js";
import * as api from "./client/index.js";

client.setConfig({ baseUrl: process.argv[2] });
const strict = { throwOnError: true } as const;
const creator = { ...strict, auth: process.env.TILEHALL_CREATE_KEY };

function randomMove({ legal_moves, ply }: api.Game): api.PlayMove {
  return { move: legal_moves[Math.floor(Math.random() * legal_moves.length)], ply };
}

async function watch(game_id: string): Promise<api.Score | undefined> {
  const { stream } = await api.streamEvents({ path: { game_id } });
  for await (const event of stream) {
    if (typeof event === "object" && event.type === "finished") return event.score;
  }
}

async function playAgainstABot(rules: api.GameOptions) {
  const created = await api.createGame({ ...creator, body: { rules, seats: [{ open: true }, { bot: "greedy" }] } });
  const path = { game_id: created.data.game.id };
  const watched = watch(path.game_id);
  let { token, game } = (await api.joinGame({ ...strict, path })).data;
  const me = { path, auth: token, query: { wait: 30 } };

  const { error } = await api.playMove({ ...me, body: { ...randomMove(game), ply: game.ply + 1 } });
  assert(error?.code === "stale_ply");
  console.log(`${rules.game}: ${error.code}: ${error.detail}`);

  while (game.status !== "finished") {
    const answer = game.legal_moves.length
      ? await api.playMove({ ...me, ...strict, body: randomMove(game) })
      : await api.getGame({ ...me, ...strict });
    game = answer.data;
  }
  console.log(`${rules.game}: winners [${game.score.winners}] after ${game.ply} moves`);
  assert.deepEqual(await watched, game.score);

  const { format, salt, deal_hash, score, ...body } = (await api.getRecord({ ...strict, path })).data;
  const imported = await api.createGame({ ...creator, body });
  assert.deepEqual(imported.data.game.score, score);
}

function nextItems({ game, error }: api.MoveResult, tokens: api.MoveItem["tokens"]): api.MoveItem[] {
  if (game === null) throw error;
  return game.status === "finished" ? [] : [{ game_id: game.id, tokens, ...randomMove(game) }];
}

async function selfPlay(allRules: api.GameOptions[]) {
  const games = allRules.map((rules) => ({ rules, seats: [{}, {}] }));
  const created = await api.createGames({ ...creator, body: { games } });
  let items = created.data.results.flatMap((result) => nextItems(result, result.tokens ?? []));
  while (items.length) {
    const played = await api.playMoves({ ...strict, body: { items } });
    items = played.data.results.flatMap((result, index) => nextItems(result, items[index].tokens));
  }
  console.log(`self-play: finished ${games.length} games`);
}

await playAgainstABot({ game: "blockers" });
await playAgainstABot({ game: "m", passing: "exchange" });
await selfPlay([{ game: "blockers", two_colours: true }, { game: "m" }]);
