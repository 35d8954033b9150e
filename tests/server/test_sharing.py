import asyncio
import time

import pytest

from tests.support.api import THINKER, Api
from tests.support.server import Server, eventually
from tilehall.service.sharing import SLICE_SECONDS, LoopShare


@pytest.mark.sqlite_only
def test_on_the_event_loop_a_newcomer_waits_for_one_piece_of_another_clients_work():
    async def scenario():
        share, done = LoopShare(), []

        async def work(client):
            await share.turn(client)
            time.sleep(SLICE_SECONDS)
            done.append(client)

        await asyncio.gather(*map(work, ["busy"] * 30 + ["other"]))
        return done

    assert asyncio.run(scenario()).index("other") <= 2


def test_another_clients_bot_and_readers_do_not_queue_behind_a_busy_client(database_url, threads):
    with Server(database_url, bot_processes=1) as server, Api(server.url) as busy, Api(server.url) as other:
        other.headers["X-Forwarded-For"] = "192.0.2.1"
        games = [busy.create(seats=[{}, *[{"bot": THINKER}] * 3]) for _ in range(20)]
        mine = other.create(seats=[{}, {"bot": "search"}])
        for game in games:
            threads.submit(game.play, 0, game.created["legal_moves"][0], 0)
        eventually(lambda: server.metric("tilehall_queued_bots") == 20)
        assert mine.step()["ply"] == 2
        assert sum(game.through(other).view()["ply"] - 1 for game in games) < 20
        server.kill()
