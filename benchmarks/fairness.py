"""How one client fares while another takes all that the limits allow."""

import asyncio
import multiprocessing
import random
import time
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from benchmarks.client import Connection, connect, new_game, random_game, run
from benchmarks.rig import DATABASES, percentile, scratch_database, show, verdict
from benchmarks.workloads import (
    Tally,
    play_against,
    play_batch_of_games,
    play_to_the_end,
    register,
    self_play,
)
from tests.support.server import Server
from tilehall.server.serving import allow_many_connections

SECONDS = 6
# The server trusts loopback to name the client.
OTHER_CLIENT = "X-Forwarded-For: 192.0.2.1\r\n"
Load = Callable[[int], Coroutine[Any, Any, object]]


async def _repeat(port: int, connections: int, path: str, body: object, **options: Any) -> None:
    async def repeat(connection: Connection) -> None:
        while True:
            with suppress(RuntimeError):
                await connection.send(path, body, **options)

    await asyncio.gather(*[repeat(await connect(port)) for _ in range(connections)])


def _whole_game(damaged: bool = False) -> dict[str, Any]:
    seed, moves = random_game("blockers", 4)
    return new_game(seed=seed, moves=[*moves[:-1], moves[0]] if damaged else moves)


async def experts(port: int) -> None:
    await asyncio.gather(*(play_against(port, "blockers", ["expert"] * 3) for _ in range(100)))


async def imports(port: int) -> None:
    await _repeat(port, 4, "/v1/batch/games", {"games": [_whole_game()] * 512})


async def refused_imports(port: int) -> None:
    await _repeat(port, 64, "/v1/batch/games", {"games": [_whole_game(damaged=True)] * 512})


async def single_imports(port: int) -> None:
    await _repeat(port, 1000, "/v1/games", _whole_game())


async def histories(port: int) -> None:
    seed, moves = random_game("m", 6)
    created = await (await connect(port)).call("/v1/games", new_game("m", 6, seed=seed, moves=moves))
    await _repeat(port, 1000, f"/v1/games/{created['game']['id']}/moves", None)


async def pictures(format: str, port: int) -> None:
    seed, moves = random_game("blockers", 5)
    created = await (await connect(port)).call("/v1/games", new_game("blockers", 5, seed=seed, moves=moves))
    await _repeat(port, 1000, f"/v1/games/{created['game']['id']}/picture?format={format}", None)


async def watches(port: int) -> None:
    made = await (await connect(port)).call("/v1/batch/games", {"games": [_whole_game()] * 512})
    items = [{"game_id": each["game"]["id"], "after": 0} for each in made["results"]]
    await _repeat(port, 64, "/v1/batch/events", {"items": items})


async def safe_creations(port: int) -> None:
    await _repeat(port, 1000, "/v1/games", new_game(), once=True)


async def _fullest_tournament(connection: Connection) -> tuple[str, dict[str, str]]:
    """Its path, and its 512 entrants' keys by name. The first of them is its organiser."""
    keys = dict([await register(connection) for _ in range(512)])
    terms = {"name": "Cup", "rules": {"game": "m"}, "seats": 2, "games_each": 390}
    created = await connection.call("/v1/tournaments", terms, next(iter(keys.values())))
    path = f"/v1/tournaments/{created['id']}"
    for key in keys.values():
        await connection.send(f"{path}/entry", {}, key)
    return path, keys


async def standings(port: int) -> None:
    path, keys = await _fullest_tournament(connection := await connect(port))
    await connection.send(f"{path}/start", {}, next(iter(keys.values())))
    await asyncio.gather(
        *(_repeat(port, 500, f"{path}/standings?format={kind}", None) for kind in ("json", "csv"))
    )


async def organising(port: int) -> None:
    """Each change of the invitations sends or takes back 512 of them."""
    path, keys = await _fullest_tournament(connection := await connect(port))
    key, guests = next(iter(keys.values())), [(await register(connection))[0] for _ in range(512)]
    await asyncio.gather(
        *(_repeat(port, 250, f"PATCH {path}", {"invited": names}, token=key) for names in (guests, [])),
        *(_repeat(port, 1, f"DELETE {path}/entrants/{name}", None, token=key) for name in list(keys)[:500]),
    )


async def erasures(port: int) -> None:
    connection = await connect(port)
    while True:
        name, key = await register(connection)
        games = [{**new_game(), "seats": [{"player": name}, {"bot": "greedy"}]}] * 500
        for _ in range(2):
            await connection.send("/v1/batch/games", {"games": games}, key)
        await connection.send("DELETE /v1/me", None, key)


async def streams(port: int) -> None:
    connection, (seed, moves) = await connect(port), random_game("m", 6)
    created = await connection.call("/v1/games", new_game("m", 6, seed=seed))
    path, view = f"/v1/games/{created['game']['id']}", created["game"]
    for _ in range(5000):
        (await connect(port)).send(f"{path}/events")
    for ply, move in enumerate(moves):
        view = await connection.call(
            f"{path}/moves", {"move": move, "ply": ply}, created["tokens"][view["to_move"]]
        )
        await asyncio.sleep(0.2)


async def exports(port: int) -> None:
    connection = await connect(port)
    name, key = await register(connection)
    for _ in range(100):
        request = {**new_game(public=True), "seats": [{"player": name}, {"bot": "greedy"}]}
        view = (await connection.call("/v1/games", request, key))["game"]
        await play_to_the_end(connection, {view["id"]: [key]}, [view], Tally())
    await _repeat(port, 1000, f"/v1/players/{name}/records", None)


async def batches_of_moves(port: int) -> None:
    await asyncio.gather(*(self_play(port, "m", Tally()) for _ in range(7)))


async def most_batches_of_moves(port: int) -> None:
    """Their games are far more than the cache holds."""

    async def play() -> None:
        connection = await connect(port)
        while True:
            with suppress(RuntimeError):
                await play_batch_of_games(connection, "m", Tally(), 512)

    await asyncio.gather(*(play() for _ in range(64)))


LOADS: dict[str, Load] = {
    "100 games against three experts": experts,
    "4 batches at once, each importing 512 whole games": imports,
    "64 such batches at once, every item refused at its last move": refused_imports,
    "1,000 connections, each importing whole games": single_imports,
    "1,000 connections, each listing a long game's moves": histories,
    "1,000 connections, each exporting 100 records": exports,
    "1,000 connections, each asking for an SVG": partial(pictures, "svg"),
    "1,000 connections, each asking for a PNG": partial(pictures, "png"),
    "64 watches at once, each of all events of 512 whole games": watches,
    "1,000 connections, each creating games with idempotency keys": safe_creations,
    "1,000 connections, each reading the standings of 512 entrants": standings,
    "1,000 connections, changing 512 invitations or removing entrants": organising,
    "Players with 1,000 running games, each deleting itself in turn": erasures,
    "5,000 streams of one game, with five moves a second": streams,
    "7 batches at once, each of 256 moves": batches_of_moves,
    "64 batches at once, each of 512 moves": most_batches_of_moves,
}
# Making that many games takes a while.
WARM_UP_SECONDS = {streams: 6, exports: 8, standings: 8, organising: 8, most_batches_of_moves: 18}


def _run_load(load: Load, port: int) -> None:
    async def for_a_while() -> None:
        await asyncio.wait([asyncio.create_task(load(port))], timeout=SECONDS + 60)

    allow_many_connections()
    run(for_a_while())


@contextmanager
def _under(load: Load, port: int) -> Iterator[None]:
    """In a process of its own, so that making the load does not delay the measuring."""
    process = multiprocessing.get_context("spawn").Process(target=_run_load, args=(load, port))
    process.start()
    try:
        time.sleep(WARM_UP_SECONDS.get(load, 3))
        yield
        assert process.is_alive()
    finally:
        process.kill()
        process.join()


async def _measure(port: int) -> dict[str, list[float]]:
    connection = await connect(port, OTHER_CLIENT)
    samples: dict[str, list[float]] = {"move": [], "read": [], "reply": []}
    end = time.monotonic() + SECONDS
    while time.monotonic() < end:
        for kind, rival, plies in (("move", "random", 24), ("reply", "search", 2)):
            created = await connection.call("/v1/games", {**new_game(), "seats": [{}, {"bot": rival}]})
            view, token = created["game"], created["tokens"][0]
            path = f"/v1/games/{view['id']}"
            for _ in range(plies):
                move = {"move": random.choice(view["legal_moves"]), "ply": view["ply"]}
                samples[kind].append(await connection.timed(f"{path}/moves", move, token))
                start = time.perf_counter()
                view = await connection.call(path, None, token)
                samples["read"].append(connection.answered_at - start)
        samples["read"].append(await connection.timed("/v1/leaderboard"))
    return samples


def report() -> None:
    rows = []
    for database in DATABASES:
        for name, load in LOADS.items():
            with (
                scratch_database(database) as scratch,
                Server(scratch.url, max_registrations_an_hour=2000) as server,
            ):
                run(_start_bot_processes(server.port))
                with _under(load, server.port):
                    samples = run(_measure(server.port))
                server.kill()
            move, read = (percentile(samples[kind], 0.99) * 1000 for kind in ("move", "read"))
            reply = max(samples["reply"]) * 1000
            figures = [f"{move:.0f}", f"{read:.0f}", f"{reply:.0f}", len(samples["move"])]
            rows.append([name, database, *figures, verdict(max(move, read) < 50 and reply < 1000)])
    headings = [
        "One client's load",
        "Database",
        "Move, p99",
        "Read, p99",
        "search's reply, longest",
        "Moves",
        "50, 50, 1,000",
    ]
    show("Another client's ms", headings, rows)


async def _start_bot_processes(port: int) -> None:
    request = {**new_game(), "seats": [{"bot": "expert"}, {}]}
    await asyncio.gather(*[(await connect(port)).send("/v1/games", request) for _ in range(4)])
