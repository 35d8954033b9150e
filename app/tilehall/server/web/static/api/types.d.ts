// The API's types, which `npm run check` in tests/web generates from openapi.json, and a few derived from them.

import type * as Spec from "generated-from-openapi";

export * from "generated-from-openapi";
export as namespace Api;

/** By seat; null where the seat is somebody else's. */
export type Tokens = Spec.CreatedGame["tokens"];

type GameOf<Name> = Omit<Spec.Game, "rules" | "state" | "score"> & {
  rules: Extract<Spec.Rules, { game: Name }>;
  state: Extract<Spec.GameState, { game: Name }>;
  score: Omit<Spec.Score, "seats"> & {
    seats: (Omit<Spec.SeatScore, "breakdown"> & { breakdown: Extract<Spec.Breakdown, { game: Name }> })[];
  };
};
export type BlockersGame = GameOf<"blockers">;
export type MGame = GameOf<"m">;

type Method = "get" | "post" | "put" | "patch" | "delete";

/** Every operation, by its method and path: `GET /v1/games/{game_id}`. */
type Operations = {
  [Entry in { [Path in keyof Spec.paths]: { [M in Method]: [M, Path] }[Method] }[keyof Spec.paths] as
    Spec.paths[Entry[1]][Entry[0]] extends undefined ? never : `${Uppercase<Entry[0]>} ${Entry[1]}`
  ]: NonNullable<Spec.paths[Entry[1]][Entry[0]]>;
};
type JsonOf<Message> = Message extends { content: { "application/json": infer Json } } ? Json : never;

export type Route = keyof Operations;
export type Input<R extends Route> = Pick<Operations[R]["parameters"], "path" | "query">
  & { body?: JsonOf<Operations[R]["requestBody"]> };
export type Answer<R extends Route> =
  JsonOf<Operations[R]["responses"][(200 | 201) & keyof Operations[R]["responses"]]>;
