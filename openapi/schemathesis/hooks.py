"""Leads Schemathesis into real games, and tells it which refusals of well-formed requests are right."""

import json
import os
import re
import secrets
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl, urlsplit
from zlib import crc32

import requests
import schemathesis
from schemathesis import Case, HookContext, Response
from schemathesis.cli import EventHandler, ExecutionContext
from schemathesis.core.failures import AcceptedNegativeData, Failure
from schemathesis.engine.events import EngineEvent, EngineFinished
from schemathesis.openapi.checks import IgnoredAuth, RejectedPositiveData

Json = dict[str, Any]
LONGEST_WAIT = 0.01
MUST_SUCCEED = ["get_game", "play_move", "resign", "stream_events", "get_record"]
MUST_SUCCEED_WITH_A_KEY = ["get_me", "list_turns", "seek", "create_tournament", "enter_tournament"]
MUST_TAKE_NULL = ["create_game", "create_tournament", "import_record", "seek", "update_tournament"]


def _is_about(problem: Json, *phrases: str) -> bool:
    return any(phrase in error["message"] for error in problem.get("errors", [])[:1] for phrase in phrases)


# `positive_data_acceptance` expects no 422 for a request that fits the schema. These are beyond a schema.
RIGHT_TO_REFUSE: dict[str, Callable[[Json], bool]] = {
    # A well-formed move may be no move of this game, or illegal in this position.
    "play_move": lambda problem: problem["code"] in ("malformed_move", "illegal_move"),
    # Seats, deal and moves must make a game together. `create_games` takes the same schema, and is
    # checked in full, because there such a fault fails only its item.
    "create_game": lambda problem: True,
    # Which seats and plies exist depends on the game.
    "join_game": lambda problem: _is_about(problem, "the seats are"),
    "get_replay": lambda problem: _is_about(problem, "the seats are", "the plies are"),
    "get_game": lambda problem: _is_about(problem, "the plies are"),
    "get_picture": lambda problem: _is_about(problem, "the plies are"),
    # Which seat counts and options go together depends on the game. An increment needs a bank.
    "seek": lambda problem: _is_about(problem, "takes 2 to"),
    "get_leaderboard": lambda problem: _is_about(problem, "takes 2 to"),
    "create_tournament": lambda problem: _is_about(problem, "takes 2 to", "is for two seats", "to a bank"),
    "explain_rules": lambda problem: _is_about(problem, "takes 2 to", "is for two seats"),
    # A random record is no game.
    "import_record": lambda problem: True,
    # Saying these in the schema takes `if` and `then`, which SDK generators do not read.
    "update_tournament": lambda problem: _is_about(problem, "invited or open_to_all"),
    "play_moves": lambda problem: all(
        error["message"] == "ply is required with move" for error in problem["errors"]
    ),
}

# How Schemathesis sees one server-sent event. OpenAPI 3.1 has no place for this.
EVENT = {
    "type": "object",
    "required": ["id", "event", "data"],
    "properties": {
        "data": {
            "type": "string",
            "contentMediaType": "application/json",
            "contentSchema": {"$ref": "#/components/schemas/GameEvent"},
        }
    },
}

successes: Counter[str] = Counter()
# By game id, the `Authorization` of each seat that the server has handed out.
issued: defaultdict[str, list[str]] = defaultdict(list)
# The operations that have taken a body with null for a field.
took_null: set[str] = set()
# The keys that Schemathesis has been given.
keys: list[str] = []


def _name(case: Case) -> str:
    return str(case.operation.definition.raw["operationId"])


def _is_stateful(case: Case) -> bool:
    return case.meta is not None and case.meta.phase.name == "stateful"


def _links(spec: Json) -> Iterator[Json]:
    for path in spec["paths"].values():
        for operation in path.values():
            for response in operation["responses"].values():
                yield from response.get("links", {}).values()


def _take_null_in_a_sent_record(spec: Json) -> None:
    """Answers share these shapes and never have null there, so the committed spec does not allow it."""
    schemas, names = spec["components"]["schemas"], ("GameRecord", "RecordSeat", "Score")
    for name in names:
        sent = json.loads(re.sub(f'/({"|".join(names)})"', r'/Sent\1"', json.dumps(schemas[name])))
        for field in sent["properties"].keys() - set(sent["required"]):
            sent["properties"][field] = {"anyOf": [sent["properties"][field], {"type": "null"}]}
        schemas[f"Sent{name}"] = sent
    body = spec["paths"]["/v1/records"]["post"]["requestBody"]["content"]["application/json"]
    body["schema"] = {"$ref": "#/components/schemas/SentGameRecord"}


@schemathesis.hook
def before_load_schema(context: HookContext, raw_schema: Json) -> None:
    """Adds what the committed spec leaves out for the sake of generators."""
    _take_null_in_a_sent_record(raw_schema)
    raw_schema["components"]["schemas"]["EventStream"] = EVENT
    for link in _links(raw_schema):
        view = link["parameters"]["game_id"].removesuffix("/id")
        if link["operationId"] == "play_move":
            link["requestBody"] = {"move": f"{view}/legal_moves/0", "ply": f"{view}/ply"}
    # Most links lead to reads, and a game gets nowhere without moves.
    links = raw_schema["paths"]["/v1/games"]["post"]["responses"]["201"]["links"]
    links |= {f"play_move_{copy}": links["play_move"] for copy in range(4)}
    successes.update({link["operationId"]: 0 for link in _links(raw_schema)})


def _die(value: object) -> int:
    """0 to 3. Hypothesis gives up on a phase in which the same input leads to different outcomes."""
    return crc32(ascii(value).encode()) % 4


def _playable(body: Json) -> Json:
    """Random seats and deals almost never make a game. The other phases send them as they are."""
    playing = {"rules": body["rules"], "seats": [{}, {"bot": "random"}], "seed": body.get("seed") or 0}
    playing |= {name: None for name, value in body.items() if value is None and name not in playing}
    waiting = {**playing, "seats": [{}, {"open": True}]}
    finished = {**playing, "forfeits": [{"seat": 0, "ply": 0, "reason": "timeout"}]}
    return [playing, waiting, playing, finished][_die(body)]


def _issued_for(case: Case) -> list[str]:
    return issued[str(case.path_parameters.get("game_id"))]


def _sign_in(case: Case) -> None:
    """Swaps an invented key for a new player's, so no case finds a key replaced or a limit reached."""
    given = case.headers.get("Authorization")
    if not given or given in keys or not case.meta.generation.mode.is_positive:
        return
    with requests.Session() as session:
        session.headers["X-Create-Key"] = os.environ["TILEHALL_CREATE_KEY"]
        url = case.operation.schema.get_base_url().rstrip("/")
        created = session.post(f"{url}/v1/players", json={"name": secrets.token_hex(8)}).json()
        case.headers["Authorization"] = session.headers["Authorization"] = f"Bearer {created['key']}"
        keys.append(case.headers["Authorization"])
        if _name(case) == "remove_entrant":
            case.path_parameters["name"] = "random"
        if "tournament_id" in case.path_parameters:
            terms = {
                "name": "cup",
                "rules": {"game": "m"},
                "seats": 2,
                "games_each": 1,
                "bots": ["random", "greedy"],
            }
            case.path_parameters["tournament_id"] = session.post(f"{url}/v1/tournaments", json=terms).json()[
                "id"
            ]


@schemathesis.hook
def before_call(context: HookContext, case: Case, kwargs: Json) -> None:
    with suppress(KeyError, TypeError, ValueError):
        if LONGEST_WAIT < float(case.query["wait"]) <= 60:
            case.query["wait"] = LONGEST_WAIT
    if _name(case) == "create_game" and _is_stateful(case) and case.meta.generation.mode.is_positive:
        case.body = _playable(case.body)
    # Schemathesis sends a few keys with many bodies, which the server rightly refuses.
    if "Idempotency-Key" in case.headers and case.meta.generation.mode.is_positive:
        case.headers["Idempotency-Key"] = secrets.token_hex(16)
    if {"PlayerKey": []} in case.operation.definition.raw.get("security", []):
        _sign_in(case)
    # An invented token gets no further than a 401, so most are swapped for a real one.
    seats, given = _issued_for(case), case.headers.get("Authorization")
    if seats and given and given not in seats and case.meta.generation.mode.is_positive and _die(given):
        case.headers["Authorization"] = seats[0]


@schemathesis.hook
def filter_failure(context: HookContext, failure: Failure, case: Case, response: Response) -> bool:
    # `ignored_auth` takes any token that is not in its settings for an invented one.
    if isinstance(failure, IgnoredAuth):
        return response.request.headers.get("Authorization") not in [*_issued_for(case), *keys]
    # A parameter with no value counts as left out, as when a form's field is blank.
    if isinstance(failure, AcceptedNegativeData):
        query = parse_qsl(urlsplit(response.request.url).query, keep_blank_values=True)
        key = response.request.headers.get("Idempotency-Key")
        return all(value for _, value in query) and key not in ("", '""')
    is_right = RIGHT_TO_REFUSE.get(_name(case))
    refused = isinstance(failure, RejectedPositiveData) and response.status_code == 422
    return not (refused and is_right and is_right(response.json()))


@schemathesis.hook
def after_call(context: HookContext, case: Case, response: Response) -> None:
    if response.status_code >= 300:
        return
    if isinstance(case.body, dict) and None in case.body.values():
        took_null.add(_name(case))
    if _name(case) in ("create_game", "create_games", "join_game"):
        answer = response.json()
        for result in answer.get("results", [answer]):
            for token in filter(None, result.get("tokens") or [result.get("token")]):
                issued[result["game"]["id"]].append(f"Bearer {token}")
    if (_is_stateful(case) and _name(case) in successes) or _name(case) in MUST_SUCCEED_WITH_A_KEY:
        successes[_name(case)] += 1


@schemathesis.cli.handler()
class RealGames(EventHandler):
    """Fails a run that did not get past 401 and 404 to the end of a game."""

    def handle_event(self, context: ExecutionContext, event: EngineEvent) -> None:
        if isinstance(event, EngineFinished):
            context.add_summary_line("Successes in real games, and as real players:")
            for name, times in successes.items():
                context.add_summary_line(f"  {name}: {times}")
            context.add_summary_line(
                f"Null for an optional field was taken by: {', '.join(sorted(took_null))}"
            )
            if not took_null.issuperset(MUST_TAKE_NULL):
                context.exit_code = 1
            if not all(successes[name] for name in MUST_SUCCEED + MUST_SUCCEED_WITH_A_KEY):
                context.exit_code = 1
