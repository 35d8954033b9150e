"""FastAPI's own features work as its tutorial shows them."""

import asyncio
import multiprocessing
import re
import socket
import subprocess
import sys
import threading
from typing import Annotated

import httpx
import pytest
from fastapi import APIRouter, Depends, FastAPI, Header, HTTPException, Request, Response
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.testclient import TestClient
from pydantic import BaseModel

from tests.api.test_bad_input import BODIES
from tests.support.api import Api, bearer, ok, refusal
from tests.support.clock import MovableClock
from tests.support.server import Server, environment, eventually
from tests.support.server_thread import ServerThread, as_served
from tilehall.server import create_app
from tilehall.server.api import dependencies, security
from tilehall.server.api.routes import play
from tilehall.server.api.shortcut import with_shortcut
from tilehall.server.schemas.errors import GameNotFound
from tilehall.server.service.games.play import Play
from tilehall.server.service.players.accounts import Accounts
from tilehall.server.settings import Settings
from tilehall.server.worker import BUSIEST

pytestmark = pytest.mark.sqlite_only
GAME = {"rules": {"game": "blockers"}, "seats": [{}, {}], "seed": 1}


@pytest.fixture
def app(database_url, monkeypatch):
    monkeypatch.setenv("TILEHALL_DATABASE_URL", database_url)
    return create_app()


def check_prefix(client, prefix, called_with):
    created = client.post(f"{called_with}/v1/games", json=GAME)
    game, token = ok(created)["game"], created.json()["tokens"][0]
    assert created.headers["Location"] == f"{prefix}/v1/games/{game['id']}"
    move = {"move": game["legal_moves"][0], "ply": 0}
    assert (
        ok(client.post(f"{called_with}/v1/games/{game['id']}/moves", json=move, headers=bearer(token)))["ply"]
        == 1
    )
    links = re.findall(
        r"""["'](/[^"']+)""",
        client.get(f"{called_with}/docs/", follow_redirects=prefix == called_with).text
        or client.get(f"{called_with}/docs").text,
    )
    assert len(links) == 3 and all(link.startswith(f"{prefix}/") for link in links)
    assert all(client.get(called_with + link.removeprefix(prefix)).is_success for link in links)
    assert ok(client.get(f"{called_with}/openapi.json")).get("servers") == (
        [{"url": prefix}] if prefix else None
    )
    assert not re.search(r'(?:src|href)="/', client.get(f"{called_with}/").text)


def test_a_guarded_route_a_typed_parameter_and_a_middleware_work_the_tutorials_way(app):
    class Item(BaseModel):
        name: str
        price: float = 1

    async def verify_token(x_token: Annotated[str, Header()]):
        if x_token != "right":
            raise HTTPException(403, "X-Token header invalid")

    router = APIRouter(dependencies=[Depends(verify_token)])

    @router.put("/items/{item_id}")
    def update_item(item_id: int, item: Item) -> dict[str, int | str]:
        return {"double": item_id * 2, "name": item.name}

    @app.get("/v1/games/{game_id}/my-seat")
    async def my_seat(seat: security.OwnSeat) -> int:
        return seat.number

    @app.middleware("http")
    async def add_header(request: Request, call_next):
        response = await call_next(request)
        response.headers["X-Added"] = "yes"
        return response

    app.include_router(router)
    with TestClient(app) as client:
        refused = client.put("/items/21", json={"name": "a"}, headers={"X-Token": "wrong"})
        assert (refusal(refused), refused.json()["detail"]) == ((403, "forbidden"), "X-Token header invalid")
        answer = client.put("/items/21", json={"name": "a"}, headers={"X-Token": "right"})
        assert (ok(answer), answer.headers["X-Added"]) == ({"double": 42, "name": "a"}, "yes")
        assert refusal(client.put("/items/x", json={"name": "a"}, headers={"X-Token": "right"})) == (
            422,
            "invalid_request",
        )
        created = ok(client.post("/v1/games", json=GAME))
        path = f"/v1/games/{created['game']['id']}"
        answers = [
            client.get(f"{path}/my-seat", headers=bearer(token))
            for token in (None, "wrong", created["tokens"][1])
        ]
        assert [answer.status_code for answer in answers] == [401, 401, 200] and answers[2].json() == 1
        assert ok(client.get(f"{path}?wait=0.3"))["ply"] == 0
        documented = ok(client.get("/openapi.json"))["paths"]["/items/{item_id}"]["put"]["parameters"][0]
        assert documented == {
            "name": "item_id",
            "in": "path",
            "required": True,
            "schema": {"type": "integer"},
        }
        check_prefix(client, "", "")


def test_a_fault_is_a_problem_that_quotes_nothing(app):
    @app.get("/fault")
    async def fault():
        raise KeyError("a hidden tile")

    response = TestClient(app, raise_server_exceptions=False).get("/fault")
    assert refusal(response) == (500, "internal_error") and "hidden" not in response.text


@pytest.mark.parametrize("with_lifespan", [False, True])
def test_it_runs_mounted_in_another_application(app, with_lifespan):
    site = FastAPI(lifespan=app.router.lifespan_context if with_lifespan else None)
    site.mount("/tiles", app)
    with TestClient(site) as client:
        check_prefix(client, "/tiles", "/tiles")


@pytest.mark.drill
def test_it_runs_under_plain_uvicorn_and_stops_with_a_stream_open(database_url):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        command = [
            sys.executable,
            "-m",
            "uvicorn",
            "--factory",
            "tilehall.server:create_app",
            "--root-path=/tiles",
        ]
        command += [f"--fd={listener.fileno()}", "--log-level=warning"]
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        with (
            subprocess.Popen(
                command, env=environment(database_url=database_url), pass_fds=[listener.fileno()]
            ) as uvicorn,
            httpx.Client(base_url=url, timeout=60, verify=False) as client,
        ):
            try:
                check_prefix(client, "/tiles", "")
                with client.stream(
                    "GET", f"/v1/games/{ok(client.post('/v1/games', json=GAME))['game']['id']}/events"
                ) as stream:
                    uvicorn.terminate()
                    assert b"event:" not in stream.read()
                uvicorn.wait(30)
            finally:
                uvicorn.kill()


@pytest.mark.drill
def test_serve_takes_a_root_path(database_url):
    with (
        Server(database_url, root_path="tiles/") as server,
        httpx.Client(base_url=server.url, timeout=60, verify=False) as client,
    ):
        check_prefix(client, "/tiles", "")


@pytest.mark.drill
def test_opentelemetry_records_a_span_for_each_route(database_url):
    program = """
from fastapi.testclient import TestClient
from opentelemetry import trace
from tilehall.server import create_app

class Tracer(trace.NoOpTracer):
    def start_span(self, name, *arguments, **options):
        print(name)
        return super().start_span(name, *arguments, **options)

class Provider(trace.TracerProvider):
    def get_tracer(self, *arguments, **options):
        return Tracer()

trace.set_tracer_provider(Provider())
with TestClient(create_app()) as client:
    print("moves", client.post("/v1/batch/moves", json={"items": []}).status_code)
"""
    lines = subprocess.check_output(
        [sys.executable, "-c", program], env=environment(database_url=database_url), text=True
    ).splitlines()
    assert lines[0].startswith("POST") and lines[-1] == "moves 200"


def test_the_shortcut_gives_the_answers_that_fastapi_gives(new_database):
    def answers(prepare):
        app = create_app(Settings(database_url=new_database()))
        with TestClient(prepare(app)) as client:
            key = ok(client.post("/v1/players", json={"name": "ada"}))["key"]
            created = ok(
                client.post(
                    "/v1/games",
                    json={**GAME, "seats": [{"player": "ada"}, {"bot": "random"}]},
                    headers=bearer(key),
                )
            )
            game_id, token = created["game"]["id"], created["tokens"][0]
            move = f'"move": "{created["game"]["legal_moves"][0]}", "ply": 0'
            item = f'"game_id": "{game_id}", "tokens": ["{token}"]'
            texts = [
                f"{{{move}}}",
                f"{{{move}.0}}",
                f'{{{move}, "x": 1}}',
                f'{{{move}, "ply": 1}}',
                f"\ufeff{{{move}}}",
                "",
            ]
            texts += [
                '{"move": "A", "ply": "0"}',
                '{"move": "A", "ply": true}',
                '{"move": "A", "ply": 2}',
                '{"move": "A", "ply": NaN}',
            ]
            texts += [
                f'{{"items": [{{{item}, {move}}}, {{{item}}}]}}',
                f'{{"items": [{{{item}, "move": "A"}}]}}',
            ]
            plain = {
                "path": f"/v1/games/{game_id}/moves",
                "body": texts[0],
                "type": "application/json",
                "authorization": f"Bearer {token}",
                "query": "",
            }
            requests = [
                {**plain, "path": path, "body": body}
                for body in [*texts, *BODIES]
                for path in (plain["path"], "/v1/batch/moves")
            ]
            requests += [
                {**plain, "type": kind} for kind in ("text/plain", "", "Application/JSON; charset=utf-8")
            ]
            requests += [
                {**plain, "authorization": given}
                for given in (
                    "",
                    "Bearer x",
                    f"bearer  {token}",
                    f"Basic {token}",
                    f"Bearer {key}",
                    "Bearer thk_x",
                )
            ]
            requests += [
                {**plain, "query": f"?{query}"}
                for query in ("wait=1", "wait=61", "wait=0.5", "wait=", "wait=x", "x=1", "wait=1&wait=99")
            ]
            requests += [{**plain, "path": "/v1/games/missing/moves"}]
            reading = {**plain, "method": "GET", "path": f"/v1/games/{game_id}", "body": ""}
            requests += [
                {**reading, "query": query, "authorization": given}
                for query in (
                    "",
                    "?ply=1",
                    "?ply=99",
                    "?ply=²",
                    "?ply=1&ply=0",
                    "?after=0&wait=1",
                    "?after=9999999999",
                )
                for given in ("", f"Bearer {token}", "Bearer x")
            ]
            requests += [{**reading, "method": "HEAD"}, {**reading, "path": plain["path"]}]
            for request in requests:
                headers = {
                    name: value
                    for name, value in (
                        ("content-type", request["type"]),
                        ("authorization", request["authorization"]),
                    )
                    if value
                }
                response = client.request(
                    request.get("method", "POST"),
                    request["path"] + request["query"],
                    content=request["body"],
                    headers=headers,
                )
                yield (
                    response.status_code,
                    dict(response.headers),
                    re.sub(r"[0-9a-f]{32,}|\d{4}-[\d-]+T[\d:.]+Z", "", response.text),
                )

    fast, stock = list(answers(as_served)), list(answers(lambda app: app))
    assert fast == stock
    assert {status for status, _, _ in fast} == {200, 401, 404, 409, 415, 422}


def test_the_shortcut_refuses_a_route_that_it_cannot_serve():
    class Body(BaseModel):
        pass

    app = FastAPI()

    @app.post("/a")
    async def with_a_header(
        services: dependencies.Services, body: Body, x: Annotated[str, Header()]
    ) -> Response: ...

    @app.post("/b")
    async def with_a_model(services: dependencies.Services, body: Body) -> Body: ...

    for name in ("with_a_header", "with_a_model"):
        with pytest.raises(TypeError, match="can have a shortcut only if"):
            with_shortcut(app, [name])


async def guard():
    raise HTTPException(403)


def guarded_app(way, monkeypatch):
    guards, include = {"dependencies": [Depends(guard)]}, FastAPI.include_router
    if way == "application":
        start = FastAPI.__init__
        monkeypatch.setattr(FastAPI, "__init__", lambda app, **options: start(app, **options | guards))
    elif way == "include_router":
        monkeypatch.setattr(FastAPI, "include_router", lambda app, router: include(app, router, **guards))
    elif way == "router":

        def include_within_a_guarded_router(app, router):
            (outer := APIRouter(**guards)).include_router(router)
            include(app, outer)

        monkeypatch.setattr(FastAPI, "include_router", include_within_a_guarded_router)
    app = create_app()
    if way == "override":
        app.dependency_overrides[dependencies.get_services] = guard
    elif way == "middleware":

        @app.middleware("http")
        async def refuse(request, call_next):
            return Response(status_code=403)

    return app


@pytest.mark.parametrize("way", ["application", "include_router", "router", "override", "middleware"])
def test_a_guard_guards_every_route_or_stops_the_shortcut(database_url, monkeypatch, way):
    monkeypatch.setenv("TILEHALL_DATABASE_URL", database_url)
    app = guarded_app(way, monkeypatch)
    if way == "middleware":
        app = as_served(app)
    else:
        with pytest.raises(TypeError, match="can have a shortcut only if"):
            with_shortcut(app, BUSIEST)
    with TestClient(app) as client:
        answers = [client.get(f"/v1/games/x{route}") for route in ("", "/score")]
        answers += [client.post("/v1/games/x/moves", json={"move": "A", "ply": 0})]
        answers += [client.post(f"/v1/batch/{route}", json={"items": []}) for route in ("moves", "events")]
    assert [answer.status_code for answer in answers] == [403] * 5


def test_no_middleware_can_be_added_behind_the_shortcut(app):
    with_shortcut(app, BUSIEST)
    with pytest.raises(RuntimeError, match="Cannot add middleware"):
        app.add_middleware(GZipMiddleware)


def test_a_limit_on_bodies_stops_the_shortcut():
    with pytest.raises(TypeError, match="can have a shortcut only if"):
        with_shortcut(FastAPI(max_body_size=10), [])


@pytest.mark.parametrize("faulty", [(Play, "view"), (Accounts, "recall")])
def test_a_fault_on_or_before_the_shortcut_is_a_problem_that_quotes_nothing(app, monkeypatch, faulty):
    monkeypatch.setattr(*faulty, lambda *_: {}["hidden"])
    with TestClient(as_served(app), raise_server_exceptions=False) as client:
        response = client.get("/v1/games/x", headers={"Origin": "https://example.org", **bearer("a")})
    assert refusal(response) == (500, "internal_error") and "hidden" not in response.text
    assert response.headers.get_list("access-control-allow-origin") == ["*"]


def test_a_guard_on_one_route_stops_the_shortcut():
    app = FastAPI()
    app.post("/{game_id}", dependencies=[Depends(guard)])(play.play_move)
    with pytest.raises(TypeError, match="has no guard"):
        with_shortcut(app, ["play_move"])


def test_your_own_route_can_come_before_a_busy_one(app):
    app.get("/v1/games/featured")(lambda: "ours")
    app.router.routes.insert(0, app.router.routes.pop())
    with TestClient(app) as client:
        assert ok(client.get("/v1/games/featured")) == "ours"


def test_your_own_route_for_moves_holds_up_no_timeout(database_url, monkeypatch, threads):
    clock, has_begun, may_end = MovableClock(monkeypatch), threading.Event(), threading.Event()
    server = ServerThread(database_url)

    @server.app.post("/chess/moves")
    async def think():
        has_begun.set()
        await asyncio.to_thread(may_end.wait, 60)

    with server, Api(server.url) as api:
        game = api.create(seconds_per_move=60)
        threads.submit(api.post, "/chess/moves", json={})
        try:
            assert has_begun.wait(30)
            clock.advance(120)
            eventually(lambda: game.view()["status"] == "finished")
        finally:
            may_end.set()


def test_it_runs_under_a_prefix_that_is_not_ascii(app):
    site = FastAPI()
    site.mount("/遊び", app)
    with TestClient(site) as client:
        created = client.post("/遊び/v1/games", json=GAME)
        assert created.headers["Location"] == f"/%E9%81%8A%E3%81%B3/v1/games/{ok(created)['game']['id']}"
        assert client.get(created.headers["Location"]).is_success


def test_bots_think_in_a_worker_that_is_a_daemon_as_hypercorns_are(app, monkeypatch):
    monkeypatch.setattr(multiprocessing.current_process(), "daemon", True)
    with TestClient(app) as client:
        assert (
            ok(client.post("/v1/games", json={**GAME, "seats": [{"bot": "search"}, {}]}))["game"]["ply"] == 1
        )


def test_your_own_exception_handler_answers_for_a_move_too(app):
    app.add_exception_handler(
        GameNotFound, lambda request, refusal: Response(request.path_params["game_id"], 410)
    )
    with TestClient(app) as client:
        assert client.post("/v1/games/x/moves", json={"move": "A", "ply": 0}).text == "x"
