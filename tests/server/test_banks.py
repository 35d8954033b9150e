"""Clocks, with a time that the test moves."""

import random
from datetime import datetime

import pytest

from tests.support.api import THINKER, RemoteGame, ok, refusal
from tests.support.clock import MovableClock
from tests.support.server import eventually
from tests.support.server_thread import serving

# Real time passes too, and on a busy machine a request may take a while.
SLACK = 5


@pytest.fixture
def clock(monkeypatch):
    return MovableClock(monkeypatch)


@pytest.fixture
def api(clock, database_url):
    with serving(database_url) as client:
        yield client


def about(seconds):
    return pytest.approx(seconds, abs=SLACK)


def banks(view):
    return [seat["bank_left"] for seat in view["seats"]]


def seconds_between(earlier, later):
    return (datetime.fromisoformat(later) - datetime.fromisoformat(earlier)).total_seconds()


def logged(game):
    return ok(game.get("/moves"))["moves"]


def test_a_bank_pays_for_what_a_move_takes_beyond_its_free_time_and_gains_the_increment(api, clock):
    game = api.create(seconds_per_move=100, bank_seconds=1000, increment_seconds=20)
    assert (banks(game.created), seconds_between(game.created["created_at"], game.created["deadline"])) == (
        [1000, 1000],
        1100,
    )
    clock.advance(60)
    assert banks(game.step()) == [1020, 1000]
    clock.advance(400)
    view = game.step()
    first, second = logged(game)
    assert (first["seconds"], second["seconds"]) == (about(60), about(400))
    assert banks(view) == [1020, pytest.approx(1120 - second["seconds"])]
    assert seconds_between(second["at"], view["deadline"]) == about(1120)
    assert banks(game.view(ply=1)) == [1020, 1000]


def test_a_late_move_is_refused_and_its_timeout_empties_the_bank(api, clock):
    game = api.create(seats=3, bank_seconds=100)
    clock.advance(150)
    assert refusal(game.play(0, game.created["legal_moves"][0], 0)) == (409, "seat_forfeited")
    assert (banks(game.view()), logged(game)[0]["seconds"]) == ([0, 100, 100], None)
    timeout = next(game.events())[1]
    assert timeout == {"type": "forfeit", "seat": 0, "ply": 0, "reason": "timeout", "seconds": 100}


def test_a_clock_runs_from_the_event_that_gave_the_turn(api, clock):
    game = api.create(seats=3, seconds_per_move=600)
    assert seconds_between(game.created["created_at"], game.created["deadline"]) == 600
    clock.advance(100)
    assert seconds_between(game.created["deadline"], ok(game.resign(2))["deadline"]) == about(0)
    assert seconds_between(game.created["deadline"], game.step()["deadline"]) == about(100)
    assert api.create(seats=[{}, {"open": True}], seconds_per_move=1).created["deadline"] is None


def test_a_game_that_nobody_looks_at_times_out_one_clock_after_another(api, clock):
    game = api.create(seats=3, seconds_per_move=100)
    events = game.events()
    clock.advance(150)
    assert [next(events)[1]["type"] for _ in range(2)] == ["forfeit", "move"]
    clock.advance(150)
    assert [(event["type"], event.get("seat")) for _, event in events] == [("forfeit", 1), ("finished", None)]


@pytest.mark.parametrize("seed", range(3))
def test_a_game_its_record_and_its_import_agree_on_the_banks_after_any_moves_and_outages(
    clock, database_url, seed
):
    chance = random.Random(seed)
    free, increment = chance.choice([None, 50]), chance.choice([None, 0, 30])
    settings = {"seconds_per_move": free, "bank_seconds": 1500, "increment_seconds": increment}
    game, thought, seen = None, [], {}
    for _ in range(3):
        with serving(database_url) as api:
            game = game.through(api) if game else api.create(chance.choice(["blockers", "m"]), 3, **settings)
            for _ in range(4):
                view = game.view()
                seen[view["ply"]] = banks(view)
                thought.append(chance.choice([0, 20, 100]))
                clock.advance(thought[-1])
                game.step()
        clock.advance(chance.choice([40, 5000]))
    with serving(database_url) as api:
        game = game.through(api)
        clock.advance(10_000)
        eventually(lambda: any(seat["forfeit"] for seat in game.view()["seats"]))
        final = game.finish()
        assert [move["seconds"] for move in logged(game)[:12]] == list(map(about, thought))
        record = ok(game.get("/record"))
        imported = RemoteGame(api, ok(api.post("/v1/records", json=record))["game"]["id"], [])
        assert banks(imported.view()) == banks(final) and 0 in banks(final)
        assert {ply: banks(imported.view(ply=ply)) for ply in seen} == seen
        assert ok(imported.get("/record"))["move_seconds"] == record["move_seconds"]


def test_a_restart_before_the_deadline_leaves_time_to_reconnect_and_no_more(clock, database_url):
    with serving(database_url) as api:
        short, long = api.create(seconds_per_move=100), api.create(seconds_per_move=1000)
        clock.advance(94)
    clock.advance(500)
    with serving(database_url) as api:
        assert 504 <= seconds_between(short.created["deadline"], short.through(api).view()["deadline"]) < 520
        assert seconds_between(long.created["deadline"], long.through(api).view()["deadline"]) == about(500)
        clock.advance(30)
        assert short.through(api).view()["seats"][0]["forfeit"] == "timeout"


def test_a_move_that_still_waits_in_a_queue_does_not_let_a_later_one_count(api, clock, monkeypatch):
    monkeypatch.setattr("tilehall.server.service.clocks.tuning.AGREEMENT_SECONDS", 0.5)
    game = api.create(seconds_per_move=100)
    arrivals = api.services.clocks.arrivals
    arrivals.unhandled["in a queue"] = arrivals.earliest()
    clock.advance(150)
    eventually(
        lambda: api.services.clocks.heartbeat.reported_until > arrivals.unhandled["in a queue"] + 120_000
    )
    assert refusal(game.play(0, game.created["legal_moves"][0], 0)) == (503, "overloaded")
    assert (game.view()["status"], game.view()["ply"]) == ("playing", 0)
    del arrivals.unhandled["in a queue"]
    assert game.view(0, wait=30, after=0)["seats"][0]["forfeit"] == "timeout"


def test_a_full_queue_of_writes_refuses_no_move_on_a_clock(database_url):
    with serving(database_url, max_queued_writes=1) as api:
        games = [api.create(seconds_per_move=100 if number % 2 else None) for number in range(8)]
        items = [
            {"game_id": game.id, "tokens": game.tokens, "move": game.created["legal_moves"][0], "ply": 0}
            for game in games
        ]
        results = ok(api.post("/v1/batch/moves", json={"items": items}))["results"]
        assert [result["error"] for result in results[1::2]] == [None] * 4


def test_the_clock_goes_with_a_batch_a_fork_and_a_rematch(api, clock):
    settings = {"bank_seconds": 100, "increment_seconds": 5}
    game = api.create(seats=[{}, {"bot": THINKER}], seed=1, **settings)
    clock.advance(50)
    assert banks(game.step()) == [about(55), 105]
    fork = api.create(seed=1, moves=game.moves(), **settings)
    assert (banks(fork.created), [move["seconds"] for move in logged(fork)]) == ([100, 100], [None, None])
    game.resign(0)
    assert settings.items() <= ok(game.post("/rematch", game.tokens[0]))["game"].items()
    plain = {"rules": {"game": "m"}, "seats": [{}, {}]}
    made, refused = ok(
        api.post("/v1/batch/games", json={"games": [plain | settings, plain | {"increment_seconds": 5}]})
    )["results"]
    assert (banks(made["game"]), refused["error"]["errors"][0]["path"]) == ([100, 100], "increment_seconds")


def test_a_record_that_charges_more_than_the_clock_allowed_is_refused(api):
    game = api.create(bank_seconds=100)
    game.step()
    game.resign(0)
    answer = api.post("/v1/records", json={**ok(game.get("/record")), "move_seconds": [101]})
    assert (refusal(answer), answer.json()["errors"][0]["path"]) == (
        (422, "record_mismatch"),
        "move_seconds.0",
    )


@pytest.mark.parametrize(
    ("settings", "seconds"),
    [
        ({"seconds_per_move": 30}, 3600),
        ({"seconds_per_move": 86_400}, 86_400),
        ({"seconds_per_move": 3600, "bank_seconds": 7200}, 10_800),
        ({"seconds_per_move": 86_400, "seconds_to_join": 600}, 600),
    ],
)
def test_an_invitation_and_a_rematch_wait_for_an_hour_or_for_one_moves_time(api, clock, settings, seconds):
    def wait_of(view):
        return seconds_between(view["created_at"], view["expires_at"])

    ada, bob = api.register(), api.register()
    invitation = ada.create(bob.seat, **settings)
    path = f"/games/{invitation['id']}"
    ok(bob.call("POST", f"{path}/join"))
    ok(bob.call("POST", f"{path}/resign"))
    offer = ok(ada.call("POST", f"{path}/rematch"))["game"]
    assert wait_of(invitation) == wait_of(offer) == seconds
    clock.advance(seconds + 1)
    again = ok(bob.call("POST", f"{path}/rematch", {"seconds_to_join": 50}))["game"]
    assert (again["status"], wait_of(again)) == ("waiting", 50)
    assert ok(api.get(f"/v1/games/{offer['id']}"))["score"]["cancellation"] == {
        "cause": "expired",
        "seat": None,
    }
