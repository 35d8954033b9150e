"""The routes, commands and pages of competitions, with a club's 30 players and with ten times as many."""

import asyncio
import statistics
import time
from collections import defaultdict
from pathlib import Path
from typing import Any

from benchmarks.client import Connection, connect, run
from benchmarks.commands import RUNS, command_seconds, page_seconds
from benchmarks.rig import scratch_database, scratch_folder, show
from benchmarks.workloads import Tally, play_to_the_end, register
from tests.support.server import Server

CLUBS = [("blockers", 30), ("blockers", 300), ("m", 30), ("m", 300)]
# A round robin for the smaller club.
GAMES_EACH = 29
SAMPLES = 20


class Club:
    def __init__(self, connection: Connection, game: str) -> None:
        self.connection = connection
        self.game = game
        self.keys: dict[str, str] = {}
        self.seconds: dict[str, list[float]] = defaultdict(list)
        self.tournament = self.next_tournament = ""

    async def time(self, what: str, path: str, body: object = None, key: str | None = None) -> None:
        self.seconds[what].append(await self.connection.timed(path, body, key))

    async def play_running_games(self) -> int:
        listed = await self.connection.call("/v1/games?status=playing&limit=100")
        tokens = {
            game["id"]: [self.keys.get(seat["player"]) for seat in game["seats"]] for game in listed["games"]
        }
        looks = [{"game_id": game_id, "tokens": keys} for game_id, keys in tokens.items()]
        results = (await self.connection.call("/v1/batch/moves", {"items": looks}))["results"]
        views: list[Any] = [result["game"] for result in results if result["game"]["legal_moves"]]
        await play_to_the_end(self.connection, tokens, views, Tally())
        return len(tokens)

    async def open_tournament(self) -> str:
        """Invites and enters everybody, and gives its id."""
        organiser = next(iter(self.keys.values()))
        terms = {"name": "Cup", "rules": {"game": self.game}, "seats": 2, "games_each": GAMES_EACH}
        tournament = (await self.connection.call("/v1/tournaments", terms, organiser))["id"]
        path = f"/v1/tournaments/{tournament}"
        await self.time(
            "update_tournament, inviting all", f"PATCH {path}", {"invited": list(self.keys)}, organiser
        )
        for key in self.keys.values():
            await self.time("enter_tournament", f"{path}/entry", {}, key)
        return tournament

    async def hold_tournament(self) -> None:
        self.tournament = await self.open_tournament()
        path, organiser = f"/v1/tournaments/{self.tournament}", next(iter(self.keys.values()))
        await self.time("start_tournament", f"{path}/start", {}, organiser)
        started = time.perf_counter()
        while (await self.connection.call("/v1/tournaments?status=running"))["tournaments"]:
            if await self.play_running_games():
                await self.time("get_tournament, after new results", path)
            else:
                await asyncio.sleep(0.01)
        self.seconds["The whole tournament, played in batches"] = [time.perf_counter() - started]

    async def climb_ladder(self) -> None:
        for key in self.keys.values():
            await self.time("seek", "PUT /v1/me/seek", {"game": self.game, "seats": 2, "concurrent": 1}, key)
        played = 0
        while played < len(self.keys):
            played += await self.play_running_games()
            await asyncio.sleep(0.01)
        for key in self.keys.values():
            await self.time("stop_seeking", "DELETE /v1/me/seek", None, key)

    async def read(self) -> None:
        for name, key in list(self.keys.items())[:SAMPLES]:
            for operation, route in {
                "get_me": "me",
                "list_turns": "me/turns",
                "list_player_games": f"players/{name}/games",
                "list_player_records": f"players/{name}/records",
                "list_ratings": f"players/{name}/ratings",
                "get_leaderboard": "leaderboard",
                "list_tournaments": "tournaments",
                "get_tournament": f"tournaments/{self.tournament}",
                "get_standings": f"tournaments/{self.tournament}/standings",
                "get_standings, CSV": f"tournaments/{self.tournament}/standings?format=csv",
                "list_tournament_games": f"tournaments/{self.tournament}/games",
                "list_tournament_records": f"tournaments/{self.tournament}/records",
            }.items():
                await self.time(operation, f"/v1/{route}", None, key)

    async def lose_members(self) -> None:
        self.next_tournament = await self.open_tournament()
        for _ in range(3):
            (name, key), organiser = self.keys.popitem(), next(iter(self.keys.values()))
            await self.time(
                "remove_entrant",
                f"DELETE /v1/tournaments/{self.next_tournament}/entrants/{name}",
                None,
                organiser,
            )
            await self.time("delete_me, with its wait", "DELETE /v1/me", None, key)


async def _compete(port: int, game: str, size: int) -> Club:
    club = Club(await connect(port), game)
    for _ in range(size):
        started = time.perf_counter()
        name, club.keys[name] = await register(club.connection)
        club.seconds["create_player"].append(time.perf_counter() - started)
    await club.hold_tournament()
    await club.climb_ladder()
    await club.read()
    await club.lose_members()
    return club


def _milliseconds(game: str, size: int) -> dict[str, float]:
    with (
        scratch_database("SQLite") as scratch,
        Server(scratch.url, max_registrations_an_hour=size) as server,
        scratch_folder() as folder,
    ):
        club = run(_compete(server.port, game, size))
        seconds = {what: statistics.median(samples) for what, samples in club.seconds.items()}
        cup, (name, key) = f"{server.url}/v1/tournaments/{club.tournament}", next(iter(club.keys.items()))
        next_cup = f"{server.url}/v1/tournaments/{club.next_tournament}"
        for run_number in range(RUNS):
            names = [f"Pupil {run_number} {number}" for number in range(size)]
            Path(folder, f"roster{run_number}.csv").write_text("\n".join(["name", *names]))
        for command, arguments in {
            "login": f"{server.url} --key {key}",
            "organise show": cup,
            "organise standings": cup,
            "organise invitations": server.url,
            "organise update": f"{next_cup} --name Cup{{run}}",
            "organise remove": f"{next_cup} {list(club.keys)[-1]}",
            "export": cup,
            "players add": f"--from roster{{run}}.csv --output keys{{run}}.csv --database-url {scratch.url}",
            "players list": f"--database-url {scratch.url}",
            "players rebuild-ratings": f"--database-url {scratch.url}",
            "backup": f"backup.db --database-url {scratch.url}",
        }.items():
            seconds[f"tilehall {command}"] = command_seconds(f"{command} {arguments}", folder)
        for page, route in {
            "leaderboard": f"leaderboard/{game}/2",
            "player's page": f"players/{name}",
            "tournament's page": f"tournaments/{club.tournament}",
        }.items():
            seconds[f"The {page}, first load"] = page_seconds(f"{server.url}/#/{route}", "section.card")
    return {what: 1000 * time for what, time in seconds.items()}


def report() -> None:
    columns = [_milliseconds(*club) for club in CLUBS]
    rows = ([what, *(f"{column[what]:,.1f}" for column in columns)] for what in columns[0])
    show(
        "Median ms for one client on SQLite",
        ["What", *(f"{game}, {size} players" for game, size in CLUBS)],
        rows,
    )
