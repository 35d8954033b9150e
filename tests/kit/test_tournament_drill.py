"""A whole round robin with real processes: two servers, absent entrants and a worker that is killed."""

import json
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest

from tests.support.server import Server, eventually
from tilehall.common.files.records import parse_record

NAMES = [f"bot-{number:02}" for number in range(30)]
PRESENT, ABSENT = NAMES[:28], NAMES[28:]
SECONDS_PER_MOVE = 10


def kill_a_worker(server):
    """The process that holds the most connections of clients."""

    def clients(process):
        return sum(held.laddr.port == server.port and bool(held.raddr) for held in process.net_connections())

    worker = max(server.descendants(), key=clients)
    assert clients(worker)
    worker.kill()


@pytest.mark.slow
def test_thirty_bots_play_every_game_of_a_round_robin_once(database_url, tilehall, launch):
    with Server(database_url, workers=2) as one, Server(database_url) as two:
        urls = {name: (one, two)[number % 2].url for number, name in enumerate(NAMES)}
        for name, url in [*urls.items(), ("organiser", one.url)]:
            tilehall("login", url, "--name", name)
        settings = ["--name", "Drill", "--games-each", 29, "--seconds-per-move", SECONDS_PER_MOVE, "--json"]
        cup = json.loads(tilehall("organise", "create", one.url, *settings).stdout)["id"]

        entrants = {}
        for number, name in enumerate(NAMES):
            bot = "greedy" if number % 3 == 0 else "random"
            entrants[name] = launch("connect", urls[name], bot, "--tournament", cup, "--as", name, "--json")
            entrants[name].until_told("Playing as")
        for name in ABSENT:
            entrants.pop(name).kill()
        tilehall("organise", "start", one.url, cup)
        watching = launch("organise", "watch", two.url, cup, "--json")

        eventually(lambda: sum(entrant.output.count("\n") for entrant in entrants.values()) > 100, 600)
        kill_a_worker(one)
        final = json.loads(watching.finish(seconds=1200))
        reported = {name: entrant.finish().splitlines() for name, entrant in entrants.items()}
        tilehall("export", one.url, "--tournament", cup, "--output", "drill.jsonl")

    records = list(map(parse_record, Path("drill.jsonl").read_bytes().splitlines()))
    pairs = [[seat["player"] for seat in record["seats"]] for record in records]
    assert sorted(tuple(sorted(pair)) for pair in pairs) == list(combinations(NAMES, 2))
    assert (final["status"], final["games_played"], final["games_planned"]) == ("finished", 435, 435)
    assert len({str(record["deal"]) for record in records}) == 435

    wins = Counter()
    for record, pair in zip(records, pairs, strict=True):
        forfeited = {pair[forfeit["seat"]] for forfeit in record["forfeits"]}
        assert forfeited <= set(ABSENT) and bool(forfeited) == bool(set(pair) & set(ABSENT)), record
        for seat in record["score"]["winners"]:
            wins[pair[seat]] += 1 / len(record["score"]["winners"])
    assert sorted(standing["name"] for standing in final["standings"]) == NAMES
    for standing in final["standings"]:
        own = wins[standing["name"]]
        assert (standing["games"], standing["win_share"]) == (29, pytest.approx(own / 29))
        assert standing["rank"] == 1 + sum(other > own for other in wins.values())
    for name in PRESENT:
        played = [record["id"] for record, pair in zip(records, pairs, strict=True) if name in pair]
        assert sorted(json.loads(line)["id"] for line in reported[name]) == sorted(played)
