"""Examples from two seeded games. Sent to a server in order, the requests get these very answers,
apart from ids, tokens, salts and times.
"""

from hashlib import sha256
from typing import Any, NamedTuple

from tilehall import __version__
from tilehall.api.event_stream import encoded
from tilehall.api.problems import problem
from tilehall.api.routes.games import describe_ruleset
from tilehall.api.spec.schemas import Json
from tilehall.errors import GameNotFound
from tilehall.requests import CreateGame, PlayMove
from tilehall.responses import GameSummary
from tilehall.service.turns import play_quick_bots
from tilehall.storage.migrate import LATEST
from tilehall_engine.registry import RULESETS
from tilehall_engine.table import Player, Table, open_table, views

NOW = 1_800_000_000_000
# The `random` bot, because its moves stay the same when the other bots get stronger.
AGAINST_A_BOT = {"rules": {"game": "blockers"}, "seats": [{"name": "ada"}, {"bot": "random"}], "seed": 1}
WITH_A_FRIEND = {
    "rules": {"game": "m", "passing": "exchange"},
    "seats": [{"name": "ada"}, {"open": True}],
    "seed": 1,
    "seconds_per_move": 3600,
    "public": True,
}


class Example(NamedTuple):
    summary: str
    request: Any
    response: Any


def _made_up_hex(label: str, length: int = 32) -> str:
    return sha256(label.encode()).hexdigest()[:length]


def _token(table: Table, seat: int) -> str:
    return _made_up_hex(f"{table.header.id} {seat}", 48)


def opened(body: Json) -> Table:
    request = CreateGame.model_validate(body)
    rules = dict(request.rules)
    return open_table(
        rules,
        [Player(seat.name, seat.bot, seat.open) for seat in request.seats],
        seed=request.seed,
        seconds_per_move=request.seconds_per_move,
        public=request.public,
        game_id=_made_up_hex(rules["game"]),
        salt=_made_up_hex(f"{rules['game']} salt"),
        now=NOW,
    )


def first_move(table: Table) -> PlayMove:
    return PlayMove(move=views.game_view(table, 0)["legal_moves"][0], ply=table.ply)


def _after_one_round() -> Table:
    table = opened(AGAINST_A_BOT)
    table.advance(first_move(table).move, NOW)
    play_quick_bots(table, NOW)
    return table


def resigned() -> Table:
    table = _after_one_round()
    table.resign(0, NOW)
    return table


def _created(table: Table) -> Json:
    return {"game": views.game_view(table, 0), "tokens": [_token(table, 0), None]}


def _summary(table: Table) -> Json:
    view = views.game_view(table, None)
    return {name: value for name, value in view.items() if name in GameSummary.__annotations__}


def game_id_example() -> str:
    return opened(AGAINST_A_BOT).header.id


def operation_examples() -> dict[str, list[Example]]:
    """By operation id. A request of None means that there is no body."""
    new, played, ended = opened(AGAINST_A_BOT), _after_one_round(), resigned()
    waiting, joined = opened(WITH_A_FRIEND), opened(WITH_A_FRIEND)
    seat = joined.join(None, "grace", "claim", NOW)
    move = first_move(new).model_dump()
    items = [
        {"game_id": new.header.id, "tokens": _created(new)["tokens"], **move},
        {"game_id": _made_up_hex("no game"), "tokens": []},
    ]
    item_results = [
        {"game": views.game_view(played, 0), "error": None},
        {"game": None, "error": problem(GameNotFound())},
    ]
    ready = {"status": "ready", "version": __version__, "schema_revision": LATEST, "engine_compiled": True}
    return {
        "list_rulesets": [Example("Both games", None, {"rulesets": list(map(describe_ruleset, RULESETS))})],
        "create_game": [
            Example("Blockers against a bot", AGAINST_A_BOT, _created(new)),
            Example("M with an open seat and a clock", WITH_A_FRIEND, _created(waiting)),
        ],
        "list_games": [
            Example("One waiting game", None, {"games": [_summary(waiting)], "next_cursor": None})
        ],
        "join_game": [
            Example(
                "The first open seat",
                {"name": "grace"},
                {"seat": seat, "token": _token(joined, seat), "game": views.game_view(joined, seat)},
            )
        ],
        "get_game": [Example("Your turn", None, views.game_view(new, 0))],
        "list_legal_moves": [
            Example("First moves", None, {"ply": 0, "to_move": 0, "moves": views.describe_moves(new, 0)})
        ],
        "play_move": [Example("The first move", move, views.game_view(played, 0))],
        "play_moves": [Example("A move and an unknown game", {"items": items}, {"results": item_results})],
        "get_score": [Example("After one round", None, views.score(played))],
        "list_moves": [Example("After one round", None, {"moves": views.logged_moves(played)})],
        "resign": [Example("After one round", None, views.game_view(ended, 0))],
        "stream_events": [
            Example("A short game", None, encoded(list(enumerate(views.public_events(ended, 0), 1))).decode())
        ],
        "get_record": [Example("A short game", None, views.record(ended))],
        "get_replay": [Example("The last position", None, views.replay(ended, None, None))],
        "create_games": [
            Example("One game", {"games": [AGAINST_A_BOT]}, {"results": [{**_created(new), "error": None}]})
        ],
        "get_health": [Example("Alive", None, {"status": "ok"})],
        "get_readiness": [Example("Ready", None, ready)],
        "get_metrics": [
            Example("An excerpt", None, "# TYPE tilehall_moves_total counter\ntilehall_moves_total 2.0\n")
        ],
    }
