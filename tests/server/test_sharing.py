import asyncio
import threading
import time
from unittest.mock import Mock

import pytest

from tests.support.api import THINKER, Api
from tests.support.server import Server, eventually
from tilehall.api.intake import LARGE_BODIES_AT_ONCE, SMALL_BODY_BYTES, Intake
from tilehall.server.metrics import METERS
from tilehall.service.sharing import SLICE_SECONDS, LoopShare
from tilehall.storage.opening import open_database
from tilehall.storage.store import QUERYING_FOR, Store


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


def test_one_clients_queries_leave_a_thread_for_the_others(database_url):
    async def scenario():
        store, let_go = Store(open_database(database_url), 1, METERS), threading.Event()

        async def ask(client, query):
            QUERYING_FOR.set(client)
            return await store.query(query)

        busy = asyncio.gather(*(ask("busy", lambda _: let_go.wait(20)) for _ in range(5)))
        await asyncio.create_task(ask("other", lambda _: let_go.set()))
        assert await busy == [True] * 5
        store.close()

    asyncio.run(scenario())
