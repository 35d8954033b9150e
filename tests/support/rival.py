"""Somebody to meet on the ladder, who saves the wait for a built-in bot."""

import secrets
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from tilehall.client import Server


def _play_one_game(player, unwanted):
    for seat, _ in player.turns(until=unwanted.is_set):
        player.stop_seeking()
        for view in seat.turns():
            seat.play(view["legal_moves"][0], wait=True)
        return


@contextmanager
def ladder_rival(url, game):
    with Server(url) as server, ThreadPoolExecutor(1) as thread:
        player, unwanted = server.register(f"rival-{secrets.token_hex(4)}"), threading.Event()
        player.seek(game)
        thread.submit(_play_one_game, player, unwanted)
        try:
            yield
        finally:
            unwanted.set()
            player.stop_seeking()
