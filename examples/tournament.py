"""Runs a small tournament through the Python client. Usage: python tournament.py URL

Kill the server at any moment and start it again: the script waits, and no game or move is lost or doubled.
"""

import random
import secrets
import sys
from concurrent.futures import ThreadPoolExecutor

from tilehall.client import RemotePlayer, RemoteTournament, Server


def play(player: RemotePlayer, cup: RemoteTournament) -> None:
    for seat, view in player.turns(until=cup.is_over):
        seat.play(random.choice(view["legal_moves"]))


with Server(sys.argv[1]) as server, ThreadPoolExecutor() as threads:
    ada, bob, cy = players = [
        server.register(f"{name}-{secrets.token_hex(3)}") for name in ("ada", "bob", "cy")
    ]
    cup = ada.create_tournament("Kitchen cup", {"game": "blockers"}, games_each=3, bots=["greedy"])
    for player in players:
        player.tournament(cup.id).enter()
    cup.start()
    print("Started", cup.url, flush=True)
    for playing in [threads.submit(play, player, cup) for player in players]:
        playing.result()

    for line in cup.standings()["standings"]:
        print(f"{line['rank']}. {line['name']} won {line['win_share']:.0%} of {line['games']} games")
    for record in cup.records():
        print(record["id"], len(record["moves"]), "moves,", len(record["forfeits"]), "forfeits")
