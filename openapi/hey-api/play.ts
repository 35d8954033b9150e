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

// Each event after `after`, through any outage. The generated client would retry every answer that is no
// stream, so it is given an empty one for a 204, which follows the last event, and for a refusal.
async function* follow(game_id: string, after: number, auth?: string): AsyncGenerator<api.GameEvent> {
  const last: { answer?: Response } = {};
  const noticingTheEnd: typeof fetch = async (...request) => {
    const answer = await fetch(...request);
    if ([200, 408, 429].includes(answer.status) || answer.status >= 500) return answer;
    last.answer = answer;
    return new Response("");
  };
  while (!last.answer) {
    const { stream } = await api.streamEvents({ path: { game_id }, query: { after }, auth, fetch: noticingTheEnd });
    for await (const event of stream) {
      if (typeof event !== "object") continue;
      after += 1;
      yield event;
    }
  }
  if (last.answer.status !== 204) throw await last.answer.json();
}

async function watch(game_id: string, after = 0, auth?: string) {
  const story: string[] = [];
  let score: api.Score | undefined;
  for await (const event of follow(game_id, after, auth)) {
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
  await assert.rejects(watch("nothing"), { code: "game_not_found" });
  await assert.rejects(watch(game.id, 0, "wrong"), { code: "invalid_token" });

  assert((await api.explainRules({ ...strict, body: { rules, seats: 2 } })).data.sections.length);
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
