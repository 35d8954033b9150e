"""A tournament at the limits: what its standings cost, and how long it makes another client wait."""

import random
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

import httpx
import sqlalchemy as sa

from benchmarks.rig import DATABASES, cpu_seconds, scratch_database, show, verdict
from tests.support.api import Api, ok
from tests.support.cup import Cup, next_turn
from tests.support.server import Server, eventually
from tilehall.common.competition.standings import PARTS_OF_A_WIN
from tilehall.server.storage.opening import open_database
from tilehall.server.storage.schema import entries, fixtures

ENTRANTS, GAMES_EACH = 512, 390
LEFT_TO_PLAY = 2000
LOOKS, RESULTS = 50, 3
MOST_CPU_MS, LONGEST_WAIT_MS = 20, 100


@contextmanager
def _bystander(url: str, waits: list[float]) -> Iterator[None]:
    """Another player, who keeps looking at a small tournament and creating games."""
    stop = threading.Event()
    with Api(url) as api:
        small = Cup(api.register(), bots=["random", "greedy"])

        def keep_asking() -> None:
            while not stop.wait(0.02):
                for request in (small.get, api.create):
                    started = time.perf_counter()
                    request()
                    waits.append(time.perf_counter() - started)

        asking = threading.Thread(target=keep_asking)
        asking.start()
        try:
            yield
        finally:
            stop.set()
            asking.join()


def _pretend_played(database_url: str) -> None:
    """Playing so many games would take an hour, so their results are written straight into the database."""
    database, chance = open_database(database_url), random.Random(1)
    with database.connect() as connection:
        count = sa.select(sa.func.count()).select_from(fixtures).where(fixtures.c.state == "bundled")
        eventually(lambda: not connection.scalar(count), 60)
        chosen = sa.select(fixtures.c.key, fixtures.c.players).where(fixtures.c.state == "planned")
        planned = connection.execute(chosen.order_by(fixtures.c.key)).all()[:-LEFT_TO_PLAY]
        winners = [chance.randrange(2) for _ in planned]
        games = Counter(name for _, names in planned for name in names.split())
        wins = Counter(names.split()[seat] for (_, names), seat in zip(planned, winners, strict=True))
        results = [
            {"ended": key, "state": "played", "ranks": ("1 2", "2 1")[seat]}
            for (key, _), seat in zip(planned, winners, strict=True)
        ]
        tallies = [
            {
                "name": name,
                "games": games[name],
                "parts_won": wins[name] * PARTS_OF_A_WIN,
                "squares": wins[name] * PARTS_OF_A_WIN**2,
            }
            for name in games
        ]
        with database.writing(connection):
            connection.execute(fixtures.update().where(fixtures.c.key == sa.bindparam("ended")), results)
            connection.execute(entries.update().where(entries.c.player == sa.bindparam("name")), tallies)


def _measure(kind: str) -> list[str]:
    with (
        scratch_database(kind) as scratch,
        Server(scratch.url, max_registrations_an_hour=2 * ENTRANTS) as server,
        Api(server.url) as api,
        # The tests' client checks each answer, which for the crosstable would hold up the bystander's thread.
        httpx.Client(base_url=server.url, timeout=60) as plain,
    ):
        players = [api.register() for _ in range(ENTRANTS)]
        cup = Cup(players[0], players, games_each=GAMES_EACH, seconds_per_move=3600)
        at_start: list[float] = []
        with _bystander(server.url, at_start):
            ok(cup.start())
            time.sleep(3)
        _pretend_played(scratch.url)
        time.sleep(1)

        before = cpu_seconds(server.process.pid)
        sizes = [len(api.get(f"/v1{cup.path}/standings").content) for _ in range(LOOKS)]
        cpu_ms = 1000 * (cpu_seconds(server.process.pid) - before) / LOOKS

        while_read: list[float] = []
        with _bystander(server.url, while_read):
            for player in [each for each in players[:40] if each.turns()["turns"]][:RESULTS]:
                view = ok(player.move(next_turn(player)))
                ok(player.call("POST", f"/games/{view['id']}/resign"))
                for route in ("/standings", ""):
                    plain.get(f"/v1{cup.path}{route}").raise_for_status()
    waits_ms = [1000 * max(waits) for waits in (at_start, while_read)]
    return [
        kind,
        f"{cpu_ms:.1f} ({verdict(cpu_ms < MOST_CPU_MS)})",
        f"{sizes[0] / 1000:.0f}",
        *(f"{ms:.0f} ({verdict(ms < LONGEST_WAIT_MS)})" for ms in waits_ms),
    ]


def report() -> None:
    headings = [
        "Database",
        "get_standings, ms of CPU",
        "kB",
        "Longest wait at its start, ms",
        "While it is read",
    ]
    show(f"{ENTRANTS} entrants and {ENTRANTS * GAMES_EACH // 2:,} games", headings, map(_measure, DATABASES))
