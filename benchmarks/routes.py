"""Every route of a game for one client: both games, fewest and most seats, early and late, cached or not."""

import secrets
import statistics
from collections import defaultdict
from typing import Any

from benchmarks.client import Connection, connect, new_game, random_game, run
from benchmarks.rig import scratch_database, show
from tests.support.server import Server
from tilehall_engine.registry import RULESETS

GAMES = 30
# Those that think take so long that a few tell enough.
THINKING_SAMPLES = 3
SETUPS = [
    (game, ruleset.info[end]) for game, ruleset in RULESETS.items() for end in ("min_seats", "max_seats")
]
Samples = dict[str, list[float]]


async def _time_game(connection: Connection, game: str, seats: int, late: bool, samples: Samples) -> None:
    async def time(route: str, path: str, *request: Any, **options: Any) -> None:
        samples[route].append(await connection.timed(path, *request, **options))

    seed, moves = random_game(game, seats)
    ply = len(moves) - 4 if late else 4
    request: dict[str, Any] = new_game(game, seats, seed=seed, moves=moves[:ply], public=True)
    await time("create_game, with the moves", "/v1/games", request)
    await time("create_game, with an idempotency key too", "/v1/games", request, once=True)
    created = await connection.call("/v1/games", request)
    path, token = f"/v1/games/{created['game']['id']}", created["tokens"][created["game"]["to_move"]]
    await time("get_game", path, None, token)
    await time("get_game?ply=", f"{path}?ply={ply - 1}", None, token)
    await time("list_legal_moves", f"{path}/legal-moves", None, token)
    await time("get_score", f"{path}/score")
    await time("list_moves", f"{path}/moves")
    await time(
        "watch_games, all events",
        "/v1/batch/events",
        {"items": [{"game_id": created["game"]["id"], "after": 0}]},
    )
    for kind in ("svg", "text"):
        await time(f"get_picture, {kind}", f"{path}/picture?format={kind}", None, token)
    thinks = len(samples["create_game, with the moves"]) <= THINKING_SAMPLES
    if thinks:
        await time("get_hint", f"{path}/hint", None, token)
        await time("get_picture, png", f"{path}/picture?format=png", None, token)
    await time("play_move", f"{path}/moves", {"move": moves[ply], "ply": ply}, token)
    await time("resign", f"{path}/resign", {}, token)

    waiting = await connection.call("/v1/games", {**request, "seats": [{"open": True}] * seats})
    path, guest = f"/v1/games/{waiting['game']['id']}", secrets.token_hex(16)
    await time("join_game", f"{path}/join", {"token": guest})
    await time("leave_game", f"{path}/leave", {}, guest)
    await time("cancel_game", f"{path}/cancel", {}, waiting["host_token"])
    finished = await connection.call("/v1/games", {**request, "moves": moves})
    path = f"/v1/games/{finished['game']['id']}"
    await time("get_record", f"{path}/record")
    await time("get_replay", f"{path}/replay?ply={ply}&seat=0")
    if thinks:
        await time("get_analysis", f"{path}/analysis")
    await time("stream_events, whole game", f"{path}/events")
    await time("import_record", "/v1/records", await connection.call(f"{path}/record"))
    await time("rematch", f"{path}/rematch", {}, finished["tokens"][0])
    await time("list_games", "/v1/games")
    for route in ("/v1/rulesets", "/healthz", "/readyz", "/metrics", "/openapi.json"):
        await time(route, route)


async def _time_all(port: int) -> dict[str, Samples]:
    connection = await connect(port)
    columns: dict[str, Samples] = defaultdict(lambda: defaultdict(list))
    for _ in range(GAMES):
        for game, seats in SETUPS:
            for late in (False, True):
                column = columns[f"{game} {seats} {'late' if late else 'early'}"]
                await _time_game(connection, game, seats, late, column)
    return columns


def report() -> None:
    for title, settings in (("cached", {}), ("not cached", {"max_cached_games": 0})):
        with scratch_database("SQLite") as scratch, Server(scratch.url, **settings) as server:
            columns = run(_time_all(server.port))
        routes = next(iter(columns.values()))
        rows = (
            [route, *(f"{statistics.median(column[route]) * 1e6:.0f}" for column in columns.values())]
            for route in routes
        )
        show(f"Median µs for one client on SQLite, {title}", ["Route", *columns], rows)
