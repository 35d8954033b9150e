import asyncio
import time
from unittest.mock import Mock

import pytest

from tests.support.api import THINKER, Api
from tests.support.server import Server, eventually
from tilehall.api.intake import LARGE_BODIES_AT_ONCE, SMALL_BODY_BYTES, Intake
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


@pytest.mark.sqlite_only
def test_a_clients_large_bodies_take_turns_but_hold_up_neither_its_moves_nor_other_clients():
    async def scenario():
        begun, go_on, given = [], asyncio.Event(), Mock(share=LoopShare())

        async def app(scope, receive, send):
            begun.append((scope["client"][0], scope["path"]))
            await go_on.wait()

        async def services():
            return given

        async def receive():
            return {"type": "http.request", "body": b" " * (SMALL_BODY_BYTES + 1)}

        intake = Intake(app, services)
        asked = [("busy", "/v1/batch/games")] * 5 + [
            ("busy", "/v1/batch/moves"),
            ("other", "/v1/batch/games"),
        ]
        answered = asyncio.gather(
            *(
                intake(
                    {"type": "http", "method": "POST", "client": (host, 1), "path": path, "headers": []},
                    receive,
                    None,
                )
                for host, path in asked
            )
        )
        while asked[-1] not in begun or asked[-2] not in begun:
            await asyncio.sleep(0.01)
        assert begun.count(asked[0]) <= LARGE_BODIES_AT_ONCE
        go_on.set()
        await answered
        assert sorted(begun) == asked

    asyncio.run(asyncio.wait_for(scenario(), 10))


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
