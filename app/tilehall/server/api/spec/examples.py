"""Examples from two seeded games. Sent to a server in order, the requests get these very answers,
apart from ids, tokens, salts and times.
"""

from dataclasses import replace
from functools import cache
from hashlib import sha256
from typing import Any, NamedTuple

from pydantic_core import from_json

from tilehall import __version__
from tilehall.common.answers import GameSummary
from tilehall.common.competition.crosstable import crosstable
from tilehall.common.competition.ladder_ratings import Career, after_game
from tilehall.common.competition.results import Result
from tilehall.common.competition.standings import standings
from tilehall.server.api.event_stream import encoded
from tilehall.server.api.spec.for_generators import Json
from tilehall.server.schemas import analysis, players, tournaments
from tilehall.server.schemas.game_requests import CreateGame, PlayMove
from tilehall.server.schemas.games import game_summary
from tilehall.server.schemas.problems import REFUSALS, Problem, problem
from tilehall.server.schemas.rules import describe_ruleset
from tilehall.server.schemas.watching import watch_result
from tilehall.server.service.errors import GameNotFound
from tilehall.server.service.games.commits import play_quick_bots
from tilehall.server.service.games.feeds import NewEvents
from tilehall.server.service.games.tables import open_new_game
from tilehall.server.service.ladder.ratings import bot_ratings
from tilehall.server.service.tournaments.viewing import Details, Progress
from tilehall.server.storage.directory import Directory
from tilehall.server.storage.games import rows
from tilehall.server.storage.games.listing import ListedGame
from tilehall.server.storage.ladder import Contender, PastRating, Rating
from tilehall.server.storage.migrate import LATEST
from tilehall.server.storage.paging import Page
from tilehall.server.storage.players import StoredPlayer
from tilehall.server.storage.tournaments import StoredTournament
from tilehall_engine import IllegalMove, explain_rules
from tilehall_engine.analysis import AnalysedMove
from tilehall_engine.pictures.table import picture
from tilehall_engine.registry import RULESETS
from tilehall_engine.table import Player, Table, TimeControl, import_record, views
from tilehall_engine.table.referee import replayed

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


def _directory() -> Directory:
    directory, players = Directory(), [("@ada", "ada"), ("greedy", "greedy")]
    directory.take_in([StoredPlayer(*player, None, NOW, False, False, 0, 1) for player in players], 0)
    return directory


def _token(table: Table, seat: int) -> str:
    return _made_up_hex(f"{table.header.id} {seat}", 48)


def opened(body: Json) -> Table:
    new = CreateGame.model_validate(body).new_game()
    seats = [
        Player(seat.name, seat.bot, seat.open, None if seat.bot or seat.open else "claim")
        for seat in new.seats
    ]
    game = str(new.rules["game"])
    return open_new_game(new, seats, "host", None, _made_up_hex(game), NOW, _made_up_hex(f"{game} salt"))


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
    return {
        "game": views.game_view(table, 0),
        "tokens": [_token(table, 0), None],
        "host_token": _token(table, -1),
    }


def _summary(table: Table) -> GameSummary:
    public = replayed(replace(table.header, public=True), table.events)
    return game_summary(
        ListedGame(table.header, table.status, from_json(rows.listing(public)[0] or "")), _directory()
    )


@cache
def parameter_examples() -> dict[str, str]:
    return {"game_id": opened(AGAINST_A_BOT).header.id, "name": "ada", "tournament_id": _made_up_hex("cup")}


def problem_examples() -> dict[str, Problem]:
    illegal = IllegalMove("C is not in your hand", "tile_not_in_hand")
    shown = {code: refusal for code, refusal in REFUSALS.items() if refusal.status not in (405, 431)}
    return {
        code: problem(illegal if refusal is IllegalMove else refusal()) for code, refusal in shown.items()
    }


def _player_examples() -> dict[str, list[Example]]:
    ended, key = resigned(), {"key": f"thk_{_made_up_hex('key', 48)}"}
    new, greedy = Career(), Career(bot_ratings("blockers", 2)["greedy"], 0, 1)
    career = after_game(new, 0, [(each.rating, each.deviation) for each in (new, greedy)], [1, 2])
    rating, bot = (
        Rating(Contender("@ada", "blockers", 2), career),
        Rating(Contender("greedy", "blockers", 2), greedy),
    )
    ada = _directory().by_id["@ada"]
    past = PastRating(*rating.of, 1, career.rating, career.deviation, NOW, ended.header.id, new.rating)
    turn = {
        "turns": [views.game_view(opened(AGAINST_A_BOT), 0)],
        "invitations": [],
        "finished": [],
        "tournament_invitations": [],
        "cursor": "1",
    }
    seek = {"game": "blockers", "seats": 2, "concurrent": 1}
    games = [Example("One game", None, {"games": [_summary(ended)], "next_cursor": None})]
    records = [Example("One game", None, {"records": [views.record(ended)], "next_cursor": None})]
    rated = [Example("After one game", None, players.player(ada, [(2, rating)]))]
    return {
        "create_player": [
            Example("A new player", {"name": "ada"}, {"player": players.player(ada, []), **key})
        ],
        "get_me": rated,
        "get_player": rated,
        "rotate_key": [Example("A new key", None, key)],
        "list_turns": [Example("One turn", None, turn)],
        "seek": [Example("Blockers for two", seek, {**seek, **TimeControl(60).settings()})],
        "get_leaderboard": [
            Example(
                "An excerpt", None, players.leaderboard(Page([(1, bot), (2, rating)], None), _directory())
            )
        ],
        "list_ratings": [Example("After one game", None, players.rating_list(Page([past], None)))],
        "list_player_games": games,
        "list_tournament_games": games,
        "list_player_records": records,
        "list_tournament_records": records,
    }


def _tournament_examples() -> dict[str, list[Example]]:
    request = {"name": "Spring cup", "rules": {"game": "m"}, "seats": 2, "games_each": 2, "bots": ["greedy"]}
    terms = tournaments.CreateTournament.model_validate(request).terms()

    def progress(status: Any, names: list[str], planned: int = 0, *results: Result) -> Details:
        counts = len(results), len(names), 0, len(names)
        stored = StoredTournament(1, _made_up_hex("cup"), "@ada", status, NOW, planned, terms, *counts, [])
        return Details(stored, standings(names, results), crosstable(names, results), "ada", [])

    both = ["ada", "greedy"]
    new, halfway = progress("open", ["greedy"]), progress("running", both, 2, Result([0, 1], [1, 2]))
    shown = {
        "get_tournament": halfway,
        "enter_tournament": progress("open", both),
        "withdraw": new,
        "remove_entrant": new,
        "start_tournament": progress("running", both, 2),
        "cancel_tournament": progress("cancelled", both),
    }
    return {
        "create_tournament": [Example("With a bot", request, tournaments.tournament(new))],
        "update_tournament": [Example("A name", {"name": terms.name}, tournaments.tournament(new))],
        "get_standings": [Example("After one game", None, tournaments.standings(Progress(*halfway[:2], {})))],
        "list_tournaments": [
            Example("One", None, tournaments.tournament_list(Page([halfway.tournament], None), _directory()))
        ],
        **{
            name: [Example("Two games", None, tournaments.tournament(state))] for name, state in shown.items()
        },
    }


def operation_examples() -> dict[str, list[Example]]:
    """By operation id. A request of None means that there is no body."""
    new, played, ended = opened(AGAINST_A_BOT), _after_one_round(), resigned()
    waiting, joined = opened(WITH_A_FRIEND), opened(WITH_A_FRIEND)
    seat = joined.join(None, "grace", "guest", NOW)
    cancelled = opened(WITH_A_FRIEND)
    cancelled.cancel("cancelled", NOW, 0)
    again = opened({**WITH_A_FRIEND, "seats": [{"open": True}, {"name": "ada"}]})
    imported = import_record(views.record(ended), _made_up_hex("import"), NOW)
    move = first_move(new).model_dump()
    best = views.game_view(new, 0)["legal_moves"][4]
    judged: AnalysedMove = {
        "ply": 0,
        "seat": 0,
        "move": move["move"],
        "best": best,
        "loss": 0.04,
        "win_chances": [0.48, 0.52],
    }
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
        **_player_examples(),
        **_tournament_examples(),
        "get_hint": [
            Example("An excerpt", None, {"ply": 0, "moves": [{"move": move["move"], "win_chance": 0.52}]})
        ],
        "get_analysis": [Example("An excerpt", None, analysis.analysis(ended, [judged]))],
        "leave_game": [Example("An open seat again", None, views.game_view(waiting, None))],
        "cancel_game": [Example("Nobody came", None, views.game_view(cancelled, 0))],
        "rematch": [Example("The first to ask", {}, {"game": views.game_view(again, 1)})],
        "import_record": [
            Example("A short game", views.record(ended), {"game": views.game_view(imported, None)})
        ],
        "list_rulesets": [Example("Both games", None, {"rulesets": list(map(describe_ruleset, RULESETS))})],
        "explain_rules": [
            Example(
                "Blockers for two",
                {"rules": {"game": "blockers"}, "seats": 2},
                explain_rules({"game": "blockers"}, 2),
            )
        ],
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
        "get_picture": [Example("As text", None, picture(views.game_view(new, 0), "text"))],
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
        "watch_games": [
            Example(
                "The end of a game",
                {"items": [{"game_id": ended.header.id, "after": 2}]},
                {"results": [watch_result(NewEvents(ended.header.id, 4, views.public_events(ended, 2)))]},
            )
        ],
        "create_games": [
            Example("One game", {"games": [AGAINST_A_BOT]}, {"results": [{**_created(new), "error": None}]})
        ],
        "get_health": [Example("Alive", None, {"status": "ok"})],
        "get_readiness": [Example("Ready", None, ready)],
        "get_metrics": [
            Example("An excerpt", None, "# TYPE tilehall_moves_total counter\ntilehall_moves_total 2.0\n")
        ],
    }
