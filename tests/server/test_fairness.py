"""One client's load delays that client, on the built-in routes and on any that an application adds."""

import asyncio
import threading
import time

import httpx
import pytest
from fastapi import Request

from tests.support.api import THINKER, Api, bearer
from tests.support.server import Server, eventually
from tilehall.server import create_app
from tilehall.server.api.dependencies import Services
from tilehall.server.api.intake import carries_moves
from tilehall.server.settings import Settings


@pytest.fixture
def app(database_url):
    return create_app(Settings(database_url=database_url))


def with_two_clients(app, scenario):
    async def run():
        def client(host):
            return httpx.AsyncClient(
                transport=httpx.ASGITransport(app, client=(host, 1)), base_url="http://test"
            )

        async with (
            app.router.lifespan_context(app),
            client("192.0.2.1") as busy,
            client("192.0.2.2") as other,
        ):
            await asyncio.wait_for(scenario(busy, other), 30)

    asyncio.run(run())


async def until(condition):
    while not condition():
        await asyncio.sleep(0.01)


@pytest.mark.sqlite_only
@pytest.mark.parametrize("told_apart_by", ["address", "key"])
def test_a_route_added_the_tutorials_way_takes_turns_even_when_many_requests_wake_at_once(app, told_apart_by):
    asleep, done, bell = [], [], asyncio.Event()

    @app.get("/task/{name}")
    async def work(name: str) -> None:
        asleep.append(name)
        await bell.wait()
        time.sleep(0.005)
        done.append(name)

    async def scenario(busy, other):
        key = None
        if told_apart_by == "key":
            other, key = busy, (await busy.post("/v1/players", json={"name": "ada"})).json()["key"]
        many = asyncio.gather(*(busy.get("/task/busy") for _ in range(30)))
        await until(lambda: len(asleep) == 30)
        one = asyncio.create_task(other.get("/task/other", headers=bearer(key)))
        await until(lambda: len(asleep) == 31)
        bell.set()
        await asyncio.gather(many, one)

    with_two_clients(app, scenario)
    assert done.index("other") <= 2


@pytest.mark.sqlite_only
def test_a_clients_large_bodies_take_turns_but_hold_up_neither_its_moves_nor_other_clients(app):
    begun, go_on = [], asyncio.Event()

    @app.post("/upload/moves")
    @carries_moves
    async def move() -> None:
        begun.append("moves")
        await go_on.wait()

    @app.post("/upload/{name}")
    async def upload(request: Request, name: str) -> None:
        begun.append(name)
        await go_on.wait()

    async def scenario(busy, other):
        body = b" " * 20_000
        asked = [(busy, "large")] * 5 + [(busy, "moves"), (other, "other")]
        answered = asyncio.gather(*(client.post(f"/upload/{name}", content=body) for client, name in asked))
        await until(lambda: {"moves", "other"} <= set(begun))
        assert begun.count("large") <= 2
        go_on.set()
        await answered
        assert begun.count("large") == 5

    with_two_clients(app, scenario)


def test_one_clients_queries_leave_a_thread_for_the_others(app):
    asked, let_go = [], threading.Event()

    @app.get("/slow")
    async def slow(services: Services) -> bool:
        asked.append(True)
        return await services.store.query(lambda _: let_go.wait(20))

    async def scenario(busy, other):
        answers = asyncio.gather(*(busy.get("/slow") for _ in range(5)))
        await until(lambda: len(asked) == 5)
        assert (await other.get("/v1/leaderboard")).is_success
        let_go.set()
        assert [answer.json() for answer in await answers] == [True] * 5

    with_two_clients(app, scenario)


@pytest.mark.drill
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
