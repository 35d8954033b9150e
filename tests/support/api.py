"""A client for tests. It holds every response to what the operation declares."""

import json
import random
import secrets
import threading
from collections import defaultdict
from functools import cache

import httpx
from fastapi import FastAPI
from fastapi.routing import iter_route_contexts
from pydantic import TypeAdapter

from tilehall.server.api.routes import add_routes
from tilehall.server.schemas.problems import Problem
from tilehall_engine import COMPILED

# Thinks long enough to be caught at it, and no longer.
THINKER = "expert" if COMPILED else "search"
_adapter = cache(TypeAdapter)


@cache
def declared_routes():
    app = FastAPI(openapi_url=None)
    add_routes(app)
    return list(iter_route_contexts(app.routes))


def _check_declared(response):
    request = response.request
    media_type = response.headers.get("content-type")
    if media_type not in ("application/json", "application/problem+json") or request.method == "HEAD":
        assert response.status_code < 400 or request.method == "HEAD"
        return
    response.read()
    path = request.url.path
    operation = next(
        (op for op in declared_routes() if request.method in op.methods and op.path_regex.match(path)), None
    )
    if response.is_error:
        assert media_type == "application/problem+json"
        problem = _adapter(Problem).validate_json(response.content, strict=True, extra="forbid")
        assert problem["status"] == response.status_code != 500
        assert (
            operation is None
            or f"`{problem['code']}`" in operation.responses[problem["status"]]["description"]
        )
    elif operation:
        assert response.status_code == (operation.status_code or 200)
        _adapter(operation.response_model).validate_json(response.content, strict=True, extra="forbid")


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


def ok(response):
    assert response.is_success, response.text
    return response.json()


def refusal(response):
    return response.status_code, response.json().get("code")


class _PoolForEachThread(httpx.BaseTransport):
    """In a shared pool, one thread's check for stale connections can close one that another has just used."""

    def __init__(self):
        # Plain HTTP needs no certificates, and loading them is slow.
        self._pools = defaultdict(lambda: httpx.HTTPTransport(verify=False))

    def handle_request(self, request):
        return self._pools[threading.get_ident()].handle_request(request)

    def close(self):
        for pool in list(self._pools.values()):
            pool.close()


class Api(httpx.Client):
    def __init__(self, url):
        hooks = {"response": [_check_declared]}
        super().__init__(base_url=url, timeout=70, transport=_PoolForEachThread(), event_hooks=hooks)

    def create(self, game="blockers", seats=2, **fields):
        """`game` is a name or whole rules, and `seats` a count or whole seats."""
        rules = {"game": game} if isinstance(game, str) else game
        seats = [{}] * seats if isinstance(seats, int) else seats
        created = ok(self.post("/v1/games", json={"rules": rules, "seats": seats, **fields}))
        return RemoteGame(
            self, created["game"]["id"], created["tokens"], created["game"], created["host_token"]
        )

    def register(self, name=None):
        """A player with a name of its own."""
        created = ok(self.post("/v1/players", json={"name": name or f"player-{secrets.token_hex(6)}"}))
        return RemotePlayer(self, created["player"]["name"], created["key"])


class RemotePlayer:
    def __init__(self, api, name, key):
        self.api, self.name, self.key = api, name, key
        self.seat = {"player": name}

    def through(self, api):
        return RemotePlayer(api, self.name, self.key)

    def call(self, method, path, body=None, **params):
        return self.api.request(method, f"/v1{path}", json=body, params=params, headers=bearer(self.key))

    def create(self, *seats, game="blockers", **fields):
        """A game in which the player has the first seat."""
        body = {"rules": {"game": game}, "seats": [self.seat, *seats], **fields}
        return ok(self.call("POST", "/games", body))["game"]

    def turns(self, **params):
        return ok(self.call("GET", "/me/turns", **params))

    def move(self, view, move=None):
        body = {"move": move or view["legal_moves"][0], "ply": view["ply"]}
        return self.call("POST", f"/games/{view['id']}/moves", body)


class RemoteGame:
    """One game. A `seat` of None is a spectator."""

    def __init__(self, api, game_id, tokens, created=None, host_token=None):
        self.api, self.id, self.tokens, self.created = api, game_id, tokens, created
        self.host_token = host_token
        self.path = f"/v1/games/{game_id}"

    def through(self, api):
        return RemoteGame(api, self.id, self.tokens)

    def _headers(self, seat):
        return {} if seat is None else bearer(self.tokens[seat])

    def get(self, route="", seat=None, **params):
        return self.api.get(self.path + route, headers=self._headers(seat), params=params or None)

    def view(self, seat=None, **params):
        return ok(self.get("", seat, **params))

    def moves(self):
        return [played["move"] for played in ok(self.get("/moves"))["moves"]]

    def play(self, seat, move, ply, **params):
        body = {"move": move, "ply": ply}
        return self.api.post(f"{self.path}/moves", json=body, headers=self._headers(seat), params=params)

    def join(self, **body):
        response = self.api.post(f"{self.path}/join", json=body)
        if response.is_success:
            self.tokens[response.json()["seat"]] = response.json()["token"]
        return response

    def resign(self, seat):
        return self.api.post(f"{self.path}/resign", headers=self._headers(seat))

    def post(self, route, token):
        return self.api.post(self.path + route, headers=bearer(token))

    def step(self, count=1, seed=0):
        """Play random moves until `count` are made or the game ends. Gives the last view."""
        chooser = random.Random(seed)
        view = self.view()
        for _ in range(count):
            if view["status"] == "finished":
                break
            if not view["legal_moves"]:
                view = self.view(view["to_move"])
            view = ok(self.play(view["you"], chooser.choice(view["legal_moves"]), view["ply"]))
        return view

    def finish(self, seed=0):
        return self.step(10_000, seed)

    def events(self, headers=None, **params):
        """Yields `(id, data)` until the stream closes. Close the generator to cut the connection."""
        with self.api.stream("GET", f"{self.path}/events", headers=headers, params=params) as response:
            assert response.status_code == 200
            fields = {}
            for line in response.iter_lines():
                name, _, value = line.partition(": ")
                fields[name] = value
                if not line and "data" in fields:
                    data = json.loads(fields.pop("data"))
                    assert fields["event"] == data["type"]
                    yield int(fields["id"]), data
