"""Whether requests slow down as the database grows from 10,000 games to 100,000."""

import dataclasses
import random
import secrets
import statistics
import time
from collections import defaultdict
from contextlib import ExitStack
from operator import attrgetter

from benchmarks.client import Connection, connect, run
from benchmarks.rig import DATABASES, scratch_database, show, verdict
from tests.support.server import Server
from tilehall.common.competition.ladder_ratings import Career
from tilehall.server.service.credentials import claim_of
from tilehall.server.storage import ladder, players
from tilehall.server.storage.games.writing import Write, Writer
from tilehall.server.storage.migrate import migrate
from tilehall.server.storage.opening import open_database
from tilehall_engine.table import Player, Table, open_table

SIZES = [10_000, 100_000]
SAMPLES = 300
TOKENS = [secrets.token_hex(24) for _ in range(4)]
NAMES = [f"player-{number}" for number in range(4)]


def _played(game: str, plies: int, ids: list[str]) -> Table:
    seats = [Player(id, claim=claim_of(token), account=id) for id, token in zip(ids, TOKENS, strict=True)]
    now = time.time_ns() // 1_000_000
    table = open_table({"game": game}, seats, public=True, now=now)
    while table.status == "playing" and table.ply < plies:
        table.advance(random.choice(table.ruleset.legal_moves(table.state)), now)
    return table


def fill(url: str, count: int) -> list[str]:
    """Stores four players' public games, nine in ten of them finished, and a rated player for every ten.

    Gives the ids of unfinished games.
    """
    database = open_database(url)
    migrate(database)
    writer, unfinished = Writer(database), []
    with database.connect() as connection:
        names = [f"player-{number}" for number in range(count // 10)]
        with database.writing(connection):
            for name in names:
                players.add(connection, name, claim_of(name), None, 0)
            ids = [
                player.id for player in sorted(players.changed_since(connection), key=attrgetter("revision"))
            ]
            ladder.save_ratings(
                connection,
                [
                    ladder.Rating(
                        ladder.Contender(player, "blockers", 2), Career(random.gauss(1200, 200), 50, 9)
                    )
                    for player in ids
                ],
            )
        patterns = [
            _played(game, 40 if n == 0 else 1000, ids[:4]) for game in ("blockers", "m") for n in range(10)
        ]
        for _ in range(count // 200):
            tables = [pattern.copy() for pattern in patterns * 10]
            for table in tables:
                table.header = dataclasses.replace(table.header, id=secrets.token_hex(16))
            assert all(writer.commit(connection, [Write(table) for table in tables]))
            unfinished += [table.header.id for table in tables if table.status == "playing"]
    return random.sample(unfinished, SAMPLES)


async def _time_game(connection: Connection, game_id: str, samples: dict[str, list[float]]) -> None:
    path = f"/v1/games/{game_id}"
    samples["get_game, not cached"].append(await connection.timed(path))
    token = TOKENS[(await connection.call(path))["to_move"]]
    samples["get_game"].append(await connection.timed(path, None, token))
    view = await connection.call(path, None, token)
    move = {"move": view["legal_moves"][0], "ply": view["ply"]}
    samples["play_move"].append(await connection.timed(f"{path}/moves", move, token))
    query = random.choice(["", "status=playing", "game=m", "status=finished&game=blockers"])
    cursor = random.randrange(1000, SIZES[0])
    samples["list_games"].append(await connection.timed(f"/v1/games?{query}&cursor={cursor}"))
    rating = random.randrange(8000, 14_000)
    samples["get_leaderboard"].append(await connection.timed(f"/v1/leaderboard?cursor=1.{rating}.zz"))
    query = random.choice(["", "status=playing", "status=finished"])
    samples["list_player_games"].append(
        await connection.timed(f"/v1/players/{NAMES[0]}/games?{query}&cursor={cursor}")
    )
    samples["list_games, no match"].append(await connection.timed("/v1/games?status=waiting"))


async def _alternate(ports: list[int], games: list[list[str]]) -> list[dict[str, list[float]]]:
    connections = [await connect(port) for port in ports]
    samples: list[dict[str, list[float]]] = [defaultdict(list) for _ in ports]
    for game_ids in zip(*games, strict=True):
        for connection, game_id, times in zip(connections, game_ids, samples, strict=True):
            await _time_game(connection, game_id, times)
    return samples


def report() -> None:
    rows = []
    for database in DATABASES:
        with ExitStack() as stack:
            urls = [stack.enter_context(scratch_database(database)).url for _ in SIZES]
            games = [fill(url, size) for url, size in zip(urls, SIZES, strict=True)]
            small, large = run(_alternate([stack.enter_context(Server(url)).port for url in urls], games))
        for route in small:
            few, many = (statistics.median(samples[route]) * 1e6 for samples in (small, large))
            rows.append(
                [
                    route,
                    database,
                    f"{few:.0f}",
                    f"{many:.0f}",
                    f"{many / few:.2f}× {verdict(many < 1.3 * few)}",
                ]
            )
    headings = ["Request", "Database", *(f"{size:,} games" for size in SIZES), "Ratio (target 1.3×)"]
    show("Median µs for one client", headings, rows)
