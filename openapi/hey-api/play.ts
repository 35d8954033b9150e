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

function narrate({ seat, effects: did, points }: api.LoggedMove): string {
  const words = [`seat ${seat}: ${did.kind} ${did.tile ?? ""} ${did.cell ?? ""}`.trim()];
  if (did.game === "blockers") {
    if (did.captured) words.push(`captures ${did.captured}`);
  } else {
    words.push(...did.lines.map((line) => `scores a ${line.direction}`));
    words.push(...did.chips.map((paid) => `seat ${paid.from_seat} pays seat ${paid.to_seat} ${paid.count}`));
  }
  return `${words.join(", ")}; points ${points}`;
}

// The server's 204 says that no event is left. This client would retry it, but ends on an empty stream.
const endingOn204: typeof fetch = async (...request) => {
  const response = await fetch(...request);
  return response.status === 204 ? new Response("") : response;
};

async function watch(game_id: string, after = 0) {
  const { stream } = await api.streamEvents({ path: { game_id }, query: { after }, fetch: endingOn204 });
  const story: string[] = [];
  let score: api.Score | undefined;
  for await (const event of stream) {
    if (typeof event !== "object") continue;
    if (event.type === "move") story.push(narrate(event));
    if (event.type === "finished") score = event.score;
  }
  return { story, score };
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
  const { story, score } = await watched;
  assert.deepEqual([story.length, score], [game.ply, game.score]);
  console.log(story.slice(-4).join("\n"));
  assert.deepEqual((await watch(game.id, game.last_event_id)).story, []);

  const picture = await api.getPicture({ ...strict, path, query: { format: "png" } });
  assert(picture.data instanceof Blob && picture.data.type === "image/png");

  const record = await api.getRecord({ ...strict, path });
  const imported = await api.importRecord({ ...creator, body: record.data });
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
