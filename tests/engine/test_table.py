"""The referee: turn order, retries, joins, clocks, forfeits, records and rewinding."""

import copy
import hashlib
import json

import numpy as np
import pytest
from pydantic import TypeAdapter

from tests.engine.oracles import BLOCKERS_FACES
from tilehall_engine import Game, GameView, IllegalMove, InvalidRequest, MalformedMove, Refusal
from tilehall_engine.errors import Conflict
from tilehall_engine.shapes import GameEvent, Record, Replay
from tilehall_engine.table import Player, Table, open_record, open_table, views
from tilehall_engine.table.log import milliseconds, timestamp
from tilehall_engine.table.records import import_record

PERSON, OPEN, BOT = Player("ada"), Player(open=True), Player(bot="random")


def blockers(*players, **settings):
    """Every seat starts with A to E in hand."""
    return open_table({"game": "blockers"}, players, deal=[BLOCKERS_FACES] * len(players), **settings)


def advance(table, count=1000, now=0):
    while count and table.status != "finished":
        moves = views.position_view(table, table.state.to_move)["legal_moves"]
        table.advance(moves[table.ply % len(moves)], now)
        count -= 1
    return table


def refused(table, command, *arguments):
    """The code that a command is refused with. It must change nothing."""
    before = views.game_view(table, 0), list(table.events)
    with pytest.raises(Refusal) as refusal:
        getattr(table, command)(*arguments, 0)
    assert (views.game_view(table, 0), table.events) == before
    return refusal.value.code


def ranks(table):
    return [seat["rank"] for seat in views.score(table)["seats"]]


def forfeit(seat, ply, reason="resigned"):
    return {"seat": seat, "ply": ply, "reason": reason}


# Moves and the order of refusals


@pytest.mark.parametrize(
    ("at", "text"),
    [
        (0, "1970-01-01T00:00:00.000Z"),
        (-1, "1969-12-31T23:59:59.999Z"),
        (1_798_761_599_007, "2026-12-31T23:59:59.007Z"),
    ],
)
def test_a_time_always_shows_its_milliseconds(at, text):
    assert (timestamp(at), milliseconds(text)) == (text, at)


def test_a_move_is_logged_in_canonical_form():
    table = blockers(PERSON, PERSON)
    table.play(0, " a @ a1", 0, now=5)
    assert (table.moves, table.to_move) == ([{"ply": 0, "seat": 0, "move": "A@A1"}], 1)
    (event,) = views.public_events(table, 0)
    assert (event["type"], event["ply"], event["seat"], event["move"]) == ("move", 0, 0, "A@A1")


def test_of_several_faults_the_first_in_the_order_of_refusals_is_given():
    table = blockers(PERSON, PERSON, PERSON, OPEN, moves=["A@A1"], forfeits=[forfeit(2, 0)])
    assert refused(table, "play", 2, "junk", 9) == "game_not_started"
    table.join(None, None, "claim", 0)
    assert refused(table, "play", 2, "junk", 9) == "seat_forfeited"
    assert refused(table, "play", 0, "junk", 9) == "stale_ply"
    assert refused(table, "play", 0, "junk", 1) == "not_your_turn"
    assert refused(table, "play", 1, "junk", 1) == "malformed_move"
    assert refused(table, "play", 1, "A@B1", 1) == "illegal_move"
    assert refused(advance(table), "play", 2, "junk", 9) == "game_finished"


@pytest.mark.parametrize("ply", [-1, -2, 0, 3, 2**70, -(2**70)])
def test_any_other_ply_is_stale(ply):
    assert refused(blockers(PERSON, PERSON, moves=["A@A1", "A@A2"]), "play", 0, "B@B1", ply) == "stale_ply"


@pytest.mark.parametrize("seat", [-1, 2, 2**70])
def test_a_seat_must_be_one_of_the_table(seat):
    table = blockers(PERSON, PERSON)
    assert refused(table, "play", seat, "A@A1", 0) == "invalid_request"
    assert refused(table, "resign", seat) == refused(table, "join", seat, None, "claim") == "invalid_request"
    with pytest.raises(InvalidRequest, match="the seats are 0 to 1"):
        views.game_view(table, seat)


# Retries


@pytest.mark.parametrize(
    "rules", [{"game": "blockers"}, {"game": "blockers", "two_colours": True}, {"game": "m"}]
)
def test_repeating_a_move_plays_nothing_twice_even_after_the_end(rules):
    table = open_table(rules, [PERSON, PERSON], seed=1)
    for count in (3, 1000):
        events = list(advance(table, count).events)
        for played in table.moves:
            table.play(played["seat"], played["move"].upper(), played["ply"], 0)
        assert table.events == events


def test_another_seats_move_is_no_retry():
    assert refused(blockers(PERSON, PERSON, moves=["A@A1"]), "play", 1, "A@A1", 0) == "stale_ply"


def test_a_move_made_for_a_forfeited_seat_is_no_retry_but_its_own_still_is():
    table = blockers(PERSON, PERSON, PERSON, moves=["A@A1", "A@A2", "A@A3", "B@B1"], forfeits=[forfeit(0, 3)])
    table.play(0, "A@A1", 0, 0)
    assert refused(table, "play", 0, "B@B1", 3) == "seat_forfeited"


# Joining


def test_a_game_starts_when_its_last_open_seat_is_taken():
    table = blockers(OPEN, PERSON, OPEN)
    assert table.join(2, "grace", "first", 0) == 2
    view = views.game_view(table, 0)
    assert (view["status"], view["to_move"], view["legal_moves"]) == ("waiting", None, [])
    assert table.join(None, None, "second", 0) == 0
    assert (table.status, table.to_move, table.seat_of("first"), table.seat_of("other")) == (
        "playing",
        0,
        2,
        None,
    )
    assert views.roster(table)[2] == {
        "name": "grace",
        "bot": None,
        "open": False,
        "reserved": False,
        "player": None,
        "invited": None,
        "forfeit": None,
        "bank_left": None,
        "rating": None,
    }
    assert views.public_events(table, 0)[0] == {"type": "join", "seat": 2, "name": "grace", "player": None}


def test_a_seat_is_claimed_once():
    table = blockers(PERSON, OPEN, OPEN)
    table.join(1, None, "first", 0)
    assert (
        refused(table, "join", 0, None, "second") == refused(table, "join", 1, None, "second") == "seat_taken"
    )
    assert refused(table, "join", 2, None, "first") == "seat_taken"
    table.join(None, None, "second", 0)
    assert refused(table, "join", None, None, "third") == "seat_taken"
    assert refused(advance(table), "join", None, None, "third") == "game_finished"


def test_repeating_a_join_gives_the_same_seat():
    table = blockers(PERSON, OPEN, OPEN)
    assert [table.join(seat, None, "claim", 0) for seat in (None, None, 1)] == [1, 1, 1]
    assert len(table.events) == 1


def test_no_bot_moves_while_the_game_waits():
    table = blockers(BOT, OPEN)
    assert table.bot_to_move() is None
    table.join(None, None, "claim", 0)
    assert table.bot_to_move() == "random"


# Clocks


def test_a_clock_starts_with_the_event_that_gave_the_turn():
    table = blockers(PERSON, OPEN, PERSON, seconds_per_move=1.5, now=1000)
    assert table.deadline() is None
    table.join(None, None, "claim", 2000)
    assert table.deadline() == 3500
    table.play(0, "A@A1", 0, 3000)
    assert views.game_view(table, None)["deadline"] == "1970-01-01T00:00:04.500Z"


def test_neither_a_retry_nor_another_seats_resignation_restarts_the_clock():
    table = blockers(PERSON, PERSON, PERSON, moves=["A@A1"], seconds_per_move=10, now=1000)
    table.play(0, "A@A1", 0, 5000)
    table.resign(2, 6000)
    assert table.deadline() == 11_000


def test_no_clock_runs_for_a_bot_a_forfeited_seat_or_a_finished_game():
    assert blockers(PERSON, PERSON).deadline() is None
    assert blockers(BOT, PERSON, seconds_per_move=1).deadline() is None
    table = blockers(PERSON, PERSON, PERSON, seconds_per_move=1)
    table.forfeit(0, "timeout", 1000)
    assert table.deadline() is None
    assert advance(table, 1, now=1200).deadline() == 2200
    assert advance(table).deadline() is None


# Forfeits


def test_the_greedy_bot_plays_a_forfeited_seats_tiles():
    table = blockers(PERSON, PERSON, PERSON)
    table.resign(0, 0)
    assert (table.status, table.bot_to_move()) == ("playing", "greedy")
    assert views.game_view(table, 0)["legal_moves"] == views.describe_moves(table, 0) == []
    assert views.game_view(table, 1)["seats"][0]["forfeit"] == "resigned"
    assert views.position_view(table, 0)["legal_moves"]


def test_forfeits_rank_below_all_others_the_earlier_lower():
    table = blockers(PERSON, PERSON, PERSON, PERSON, moves=["A@A1"])
    table.forfeit(2, "timeout", 0)
    table.resign(1, 0)
    assert ranks(table) == [2, 3, 4, 1]


def test_the_game_ends_when_one_seat_remains():
    table = blockers(PERSON, PERSON, moves=["A@A1"])
    table.resign(1, 0)
    assert (table.status, views.score(table)["winners"]) == ("finished", [0])
    assert views.public_events(table, 1) == [
        {"type": "forfeit", "seat": 1, "ply": 1, "reason": "resigned"},
        {"type": "finished", "score": views.score(table)},
    ]


def test_the_game_ends_when_only_bots_remain():
    table = blockers(PERSON, BOT, BOT)
    table.resign(0, 0)
    assert (table.status, ranks(table), table.bot_to_move()) == ("finished", [3, 1, 1], None)


def test_in_a_competition_bots_that_are_left_alone_play_on():
    table = blockers(PERSON, BOT, BOT, competitive=True)
    table.forfeit(0, "withdrawn", 0)
    assert views.score(advance(table))["reason"] == "played_out"
    assert ranks(table)[0] == 3


def test_in_a_competition_the_last_seat_wins_once_it_has_moved():
    table = resigned(blockers(PERSON, PERSON, competitive=True), 0)
    assert (advance(table, 1).status, table.to_move) == ("playing", 1)
    assert views.score(advance(table, 1))["winners"] == [1]
    table = resigned(advance(blockers(PERSON, PERSON, competitive=True), 1), 1)
    assert views.score(table)["winners"] == [0]


def test_in_a_competition_nobody_wins_if_nobody_moves():
    table = advance(resigned(blockers(PERSON, PERSON, competitive=True), 0), 1)
    table.forfeit(1, "timeout", 0)
    score = views.score(table)
    assert (score["final"], score["reason"], score["winners"], ranks(table)) == (True, "forfeits", [], [2, 2])


@pytest.mark.parametrize("competitive", [False, True])
@pytest.mark.parametrize("players", [(PERSON, BOT, BOT), (PERSON, PERSON)])
def test_a_game_that_a_forfeit_decided_is_imported_as_it_was_played(players, competitive):
    table = advance(resigned(blockers(*players, competitive=competitive), 0))
    record = views.record(table)
    if not competitive:
        del record["competitive"]
    again = views.record(import_record(views.record(import_record(record, "first", 0)), "second", 0))
    assert (again["moves"], again["score"]) == (record["moves"], record["score"])
    assert bool(record["moves"]) == competitive


def test_resigning_a_waiting_game_ends_it_with_no_winners():
    table = blockers(PERSON, PERSON, OPEN)
    table.resign(0, 0)
    assert (table.status, views.score(table)["final"], views.score(table)["winners"]) == (
        "finished",
        True,
        [],
    )


def test_repeating_a_resignation_does_nothing():
    table = blockers(PERSON, PERSON)
    table.resign(0, 0)
    table.resign(0, 0)
    assert [event.kind for event in table.events] == ["forfeit", "finished"]
    assert refused(table, "resign", 1) == "game_finished"


def test_a_seat_that_timed_out_cannot_resign():
    table = blockers(PERSON, PERSON, PERSON, forfeits=[forfeit(0, 0, "timeout")])
    assert refused(table, "resign", 0) == "seat_forfeited"


def test_a_wait_ends_on_your_turn_or_when_the_game_is_over_for_you():
    table = blockers(PERSON, PERSON, PERSON, forfeits=[forfeit(2, 0)])
    assert [table.ends_wait(seat) for seat in range(3)] == [True, False, True]
    assert advance(table).ends_wait(1)


# Views


def test_recent_moves_are_those_since_your_own_last():
    table = blockers(PERSON, PERSON, PERSON, PERSON, moves=["A@A1", "A@A2", "A@A3"])
    recent = [views.game_view(table, seat)["recent_moves"] for seat in (0, 2, 3, None)]
    assert [[played["ply"] for played in moves] for moves in recent] == [[1, 2], [], [0, 1, 2], [2]]


@pytest.mark.parametrize("name", ["blockers", "m"])
def test_a_table_and_a_game_deal_the_same_from_a_seed(name):
    seen = views.position_view(open_table({"game": name}, [PERSON] * 3, seed=5), 0)
    assert seen.items() <= Game(name, 3, seed=5).view(0).items()


def test_a_seed_or_a_deal_is_announced_and_the_salt_is_always_new():
    tables = [open_table({"game": "m"}, [PERSON] * 2, seed=seed) for seed in (0, 0, None)]
    assert [views.game_view(table, None)["preset_deal"] for table in tables] == [True, True, False]
    assert blockers(PERSON, PERSON).header.preset_deal
    assert tables[0].header.deal_hash != tables[1].header.deal_hash


def eventful(name):
    """A finished game with a join and both kinds of forfeit."""
    table = open_table({"game": name}, [PERSON, OPEN, BOT, PERSON], seed=3, seconds_per_move=5)
    table.join(None, "grace", "claim", 10)
    advance(table, 7, now=20).resign(3, 30)
    advance(table, 9, now=40).forfeit(0, "timeout", 50)
    return advance(table, now=60)


@pytest.mark.parametrize("name", ["blockers", "m"])
def test_all_that_a_table_shows_has_its_declared_shape(name):
    table = eventful(name)
    shown = [
        (GameView, views.game_view(views.rewind(table, 5), 1)),
        (list[GameEvent], views.public_events(table, 0)),
        (Record, views.record(table)),
        (Replay, views.replay(table, 5, None)),
    ]
    for shape, value in shown:
        assert TypeAdapter(shape).validate_python(value, strict=True) == value


def test_events_resume_after_any_id():
    table = eventful("m")
    events = views.public_events(table, 0)
    assert views.game_view(table, None)["last_event_id"] == len(events)
    assert all(views.public_events(table, after) == events[after:] for after in range(len(events) + 2))


# The log


@pytest.mark.parametrize("name", ["blockers", "m"])
def test_the_header_and_the_events_rebuild_the_table(name):
    table = eventful(name)
    rebuilt = Table(table.header)
    rebuilt.replay(table.events)
    assert views.game_view(rebuilt, 1) == views.game_view(table, 1)
    assert rebuilt.seat_of("claim") == 1


def test_commands_to_a_copy_leave_the_table_alone():
    table = blockers(PERSON, OPEN, PERSON)
    before, twin = views.game_view(table, 0), table.copy()
    twin.join(None, "grace", "claim", 0)
    twin.resign(0, 0)
    advance(twin)
    assert views.game_view(table, 0) == before


@pytest.mark.parametrize("name", ["blockers", "m"])
def test_rewinding_gives_the_view_from_just_before_that_move(name):
    table, earlier = open_table({"game": name}, [PERSON] * 3, seed=2), []
    while table.status != "finished":
        if table.ply == 4:
            table.resign(2, 0)
        earlier.append(views.game_view(table, 0))
        advance(table, 1)
    earlier.append(views.game_view(table, 0))
    assert [views.game_view(views.rewind(table, ply), 0) for ply in range(table.ply + 1)] == earlier
    for ply in (-1, table.ply + 1):
        with pytest.raises(InvalidRequest, match=f"the plies are 0 to {table.ply}"):
            views.rewind(table, ply)


def test_a_replay_shows_every_hand():
    shown = views.replay(advance(blockers(PERSON, PERSON, moves=["A@A1"])), 1, None)
    assert (shown["game"]["ply"], shown["hands"]) == (1, [list("BCDEF"), list("ABCDE")])


# Records


def test_the_record_and_the_replay_wait_for_the_end():
    table = blockers(PERSON, PERSON)
    for show in (views.record, lambda table: views.replay(table, 0, None)):
        with pytest.raises(Conflict) as refusal:
            show(table)
        assert refusal.value.code == "game_not_finished"


def test_the_record_proves_the_deal_hash():
    table = open_table({"game": "m"}, [PERSON] * 2)
    promised = views.game_view(table, None)["deal_hash"]
    record = views.record(advance(table))
    text = f"{record['salt']}:{json.dumps(record['deal']).replace(' ', '')}"
    assert hashlib.sha256(text.encode()).hexdigest() == promised == record["deal_hash"]


def test_changing_a_record_changes_no_table():
    table = eventful("m")
    record = views.record(table)
    before = copy.deepcopy(record)
    for part in (record["rules"], record["deal"][0], record["forfeits"][0], record["forfeits"]):
        part.clear()
    assert views.record(table) == before


def resigned(table, *seats):
    for seat in seats:
        table.resign(seat, 0)
    return table


@pytest.mark.parametrize(
    "finish",
    [
        pytest.param(lambda: eventful("blockers"), id="blockers"),
        pytest.param(lambda: eventful("m"), id="m"),
        pytest.param(lambda: advance(blockers(BOT, BOT)), id="only bots"),
        pytest.param(lambda: resigned(blockers(PERSON, PERSON, PERSON), 2, 0), id="two forfeits at one ply"),
        pytest.param(lambda: resigned(advance(blockers(PERSON, BOT, BOT), 5), 0), id="bots remain"),
        pytest.param(lambda: resigned(blockers(PERSON, PERSON, competitive=True), 0, 1), id="all forfeited"),
        pytest.param(lambda: resigned(blockers(PERSON, OPEN), 0), id="resigned while waiting"),
        pytest.param(
            lambda: resigned(blockers(PERSON, PERSON, OPEN), 1), id="one of two resigned while waiting"
        ),
        pytest.param(
            lambda: resigned(blockers(PERSON, PERSON, OPEN, moves=["A@A1"], forfeits=[forfeit(1, 0)]), 0),
            id="a fork resigned while waiting",
        ),
    ],
)
def test_a_record_imports_to_the_same_record(finish):
    record = json.loads(json.dumps(views.record(finish())))
    assert views.record(open_record(record)) == record


@pytest.mark.parametrize(
    ("history", "error", "path"),
    [
        ({"moves": ["A@A1", "junk"]}, MalformedMove, "moves.1"),
        ({"moves": ["A@A1", "A@A2", "A@A3"]}, IllegalMove, "moves.2"),
        ({"moves": ["A@A1"], "forfeits": [forfeit(0, 0)]}, InvalidRequest, "moves.0"),
        ({"moves": ["A@A1"], "forfeits": [forfeit(0, 2)]}, InvalidRequest, "forfeits.0"),
        ({"forfeits": [forfeit(0, -1)]}, InvalidRequest, "forfeits.0"),
        ({"forfeits": [forfeit(2, 0)]}, InvalidRequest, "forfeits.0"),
        ({"forfeits": [forfeit(0, 0), forfeit(1, 0)]}, InvalidRequest, "forfeits.1"),
    ],
)
def test_a_faulty_history_is_refused_with_its_place(history, error, path):
    with pytest.raises(error) as refusal:
        blockers(PERSON, PERSON, **history)
    assert refusal.value.path == path


def test_a_history_needs_a_deal_or_a_seed():
    with pytest.raises(InvalidRequest, match="need a deal or a seed"):
        open_table({"game": "blockers"}, [PERSON] * 2, moves=["A@A1"])


@pytest.mark.parametrize("player", [Player("ada", open=True), Player(bot="random", open=True)])
def test_an_open_seat_has_no_name_and_no_bot(player):
    with pytest.raises(InvalidRequest) as refusal:
        blockers(PERSON, player)
    assert refusal.value.path == "seats.1"


def test_copies_that_go_different_ways_keep_their_own_events():
    table = advance(blockers(PERSON, PERSON), 3)
    before, first, second = table.events, table.copy(), table.copy()
    one, other = views.position_view(table, 1)["legal_moves"][:2]
    first.advance(one, 1)
    second.advance(other, 2)
    second.resign(0, 3)
    assert (table.events, table.forfeits, first.forfeits) == (before, [], [])
    table.resign(1, 4)
    assert [event.text for event in first.events_after(3)] == [one]
    assert [event.text for event in second.events_after(3)] == [other, "resigned", None]
    assert [event.text for event in table.events_after(3)] == ["resigned", None]
    assert views.game_view(first, 0)["recent_moves"] == [{"ply": 3, "seat": 1, "move": one}]


def test_a_table_takes_numpys_values_as_pythons():
    def story(number, text, array):
        table = open_table(
            {"game": text("blockers")},
            [PERSON, OPEN, OPEN],
            deal=array([BLOCKERS_FACES] * 3),
            moves=array(["A@A1", "B@B1"]),
            seconds_per_move=number(30),
            now=number(1),
            salt="salt",
            host="ada",
        )
        table.leave(number(table.join(number(2), "bo", "bo", number(2))), number(3))
        table.join(None, "cy", "cy", number(4))
        table.join(number(2), "di", "di", number(5))
        table.play(number(2), text("C@C1"), number(2), number(6))
        table.advance(text("D@D1"), number(7))
        told = [views.game_view(table, number(1)), views.describe_moves(table, number(1))]
        table.forfeit(number(1), "timeout", number(8))
        table.resign(number(0), number(9))
        told += [views.logged_moves(table, number(3)), views.public_events(table, number(2))]
        return json.dumps([*told, views.replay(table, number(3), number(0)), views.record(table)])

    assert story(np.int64, np.str_, np.array) == story(int, str, list)
    with pytest.raises(InvalidRequest, match=r"ply is an integer, not 0\.5"):
        blockers(PERSON, PERSON).play(0, "A@A1", np.float32(0.5), 0)
