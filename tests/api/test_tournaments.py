import csv
from collections import Counter
from itertools import combinations

import pytest

from tests.support.api import ok, refusal
from tests.support.competitor import compete
from tests.support.cup import Cup, next_turn
from tests.support.server import eventually


@pytest.fixture
def organiser(api):
    return api.register()


def test_a_round_robin_is_played_once_and_its_standings_equal_a_recount(api, second_api, organiser, threads):
    entrants = [api.register() for _ in range(3)]
    cup = Cup(organiser, entrants, games_each=4, bots=["greedy", "random"])
    started = ok(cup.start())
    assert (started["name"], started["games_planned"], ok(cup.start())["games_planned"]) == ("杯 <b>", 10, 10)
    list(threads.map(lambda entrant: compete(entrant, [api, second_api], 4), entrants))
    final, records = cup.when_finished(), cup.records()

    names = sorted([*(entrant.name for entrant in entrants), "greedy", "random"])
    seatings = [[seat["player"] for seat in record["seats"]] for record in records]
    assert sorted(tuple(sorted(seating)) for seating in seatings) == list(combinations(names, 2))
    assert Counter(seating[0] for seating in seatings) == dict.fromkeys(names, 2)
    assert len({str(record["deal"]) for record in records}) == final["games_played"] == 10
    wins = Counter()
    for seating, record in zip(seatings, records, strict=True):
        assert (record["source"], record["preset_deal"]) == ("tournament", False)
        for winner in record["score"]["winners"]:
            wins[seating[winner]] += 1 / len(record["score"]["winners"])
    assert {line["name"]: line["win_share"] for line in final["standings"]} == {
        name: wins[name] / 4 for name in names
    }
    assert final["standings"][0]["name"] == "greedy"
    assert [game["id"] for game in cup.get("/games")["games"]] == [record["id"] for record in records]
    assert ok(entrants[0].call("GET", "/me"))["ratings"] == []
    assert final["id"] in [
        each["id"] for each in ok(api.get("/v1/tournaments?status=finished"))["tournaments"]
    ]


def test_an_entrant_plays_as_many_games_at_once_as_the_organiser_chose(api, organiser):
    ada = api.register()
    cup = Cup(organiser, [ada], games_each=5, bots=["random"], concurrent=3)
    assert ok(cup.start())["concurrent"] == 3
    ok(ada.move(next_turn(ada)))
    assert len(ada.turns()["turns"]) == len(cup.get("/games")["games"]) == 3


@pytest.mark.parametrize(
    ("given", "clock"),
    [
        ({}, [60, None, None]),
        ({"bank_seconds": 300, "increment_seconds": 2}, [None, 300, 2]),
        ({"seconds_per_move": 5, "bank_seconds": 300}, [5, 300, None]),
    ],
)
def test_a_tournaments_games_have_its_clock(api, organiser, given, clock):
    cup = Cup(organiser, [organiser], bots=["random"], **given)
    cup.start()
    for shown in (cup.created, view := next_turn(organiser)):
        assert [shown[name] for name in ("seconds_per_move", "bank_seconds", "increment_seconds")] == clock
    assert view["seats"][view["you"]]["bank_left"] == clock[1]


def test_standings_wait_for_the_next_result_on_any_worker_and_come_as_a_sheet(
    api, second_api, organiser, threads
):
    ada = api.register(f"-{organiser.name}")
    cup = Cup(organiser, [ada], games_each=2, bots=["random"])
    cup.start()
    turn = next_turn(ada)
    assert cup.get("/standings", wait=0.1, after=0)["games_played"] == 0
    assert cup.get("/standings", wait=60, after=1)["games_played"] == 0
    waiting = threads.submit(second_api.get, f"/v1{cup.path}/standings?wait=60&after=0")
    ada.call("POST", f"/games/{turn['id']}/resign")
    shown = ok(waiting.result(30))
    assert shown == {
        "status": "running",
        "games_played": 1,
        "games_planned": 2,
        "standings": cup.get()["standings"],
    }

    sheet = api.get(f"/v1{cup.path}/standings?format=csv")
    assert sheet.headers["content-type"] == "text/csv; charset=utf-8"
    assert list(csv.reader(sheet.text.splitlines())) == [
        ["rank", "name", "status", "games", "forfeits", "win_share", "interval_low", "interval_high"],
        ["1", "random", "active", "1", "0", "1.0", "", ""],
        ["2", f"'{ada.name}", "active", "1", "1", "0.0", "", ""],
    ]
    waiting = threads.submit(second_api.get, f"/v1{cup.path}/standings?wait=60&after=1")
    cup.cancel()
    assert ok(waiting.result(30))["status"] == "cancelled"


def test_a_crosstable_too_big_to_make_in_place_agrees_with_the_standings(api, organiser):
    rules = {"rules": {"game": "m"}, "seats": 6, "games_each": 70, "bots": ["random"], "concurrent": 32}
    leavers = [api.register() for _ in range(5)]
    cup = Cup(organiser, leavers, **rules)
    cup.start()
    for leaver in leavers:
        cup.withdraw(leaver)
    final = cup.when_finished()
    (row,) = [row for row in final["crosstable"] if row["name"] == "random"]
    assert [(cell["games"], cell["ahead"]) for cell in row["against"]] == [(70, 70)] * 5
    assert cup.get() == final


def test_an_invited_player_is_told_and_a_mistaken_invitation_can_be_mended(
    api, second_api, organiser, threads
):
    ada, bo, typo = api.register(), api.register(), f"{organiser.name}.typo"

    def invitations(player, **params):
        return [each["id"] for each in player.turns(**params)["tournament_invitations"]]

    cup = Cup(organiser, invited=[ada.name.upper(), typo], bots=["random"])
    assert cup.created["unknown_invited"] == [typo]
    assert invitations(ada) == [cup.created["id"]] and not invitations(ada, cursor=ada.turns()["cursor"])
    latecomer = api.register(typo)
    assert invitations(latecomer) == [cup.created["id"]] and cup.get()["unknown_invited"] == []

    told = threads.submit(invitations, bo.through(second_api), cursor=bo.turns()["cursor"], wait=30)
    assert refusal(cup.update(ada, name="mine")) == (403, "forbidden")
    mended = ok(cup.update(invited=[ada.name, bo.name]))
    assert (mended["name"], mended["invited"]) == (cup.created["name"], [ada.name, bo.name])
    assert told.result() == [cup.created["id"]]
    assert not invitations(latecomer) and refusal(cup.enter(latecomer)) == (403, "forbidden")
    cup.enter(ada), cup.withdraw(bo)
    assert not invitations(ada) and not invitations(bo)

    assert ok(cup.update(name="New"))["invited"] == [ada.name, bo.name]
    assert ok(cup.update(invited=None))["invited"] == [ada.name, bo.name]
    assert cup.get()["declined"] == [bo.name]
    assert refusal(cup.update(invited=[], open_to_all=True)) == (422, "invalid_request")
    assert ok(cup.update(open_to_all=True))["invited"] is None
    ok(cup.update(invited=[bo.name]))
    assert invitations(bo) and ok(cup.start())["entrants"] == 2 and not invitations(bo)
    assert refusal(cup.update(invited=[])) == (409, "tournament_started")
    assert ok(cup.update(name="Newer"))["name"] == "Newer"


def test_a_removed_entrant_is_out_for_good(api, organiser):
    early, late = api.register(), api.register()
    cup = Cup(organiser, [early, late], bots=["random"], games_each=2)
    assert refusal(cup.remove(early.name, late)) == (403, "forbidden")
    assert refusal(cup.remove(organiser.name)) == (404, "player_not_found")
    for _ in range(2):
        assert {line["name"] for line in ok(cup.remove(early.name.upper()))["standings"]} == {
            late.name,
            "random",
        }
    cup.withdraw(early)
    assert refusal(cup.enter(early)) == (403, "forbidden")
    assert ok(cup.start())["games_planned"] == 2
    next_turn(late)
    ok(cup.remove(late.name))
    cup.when_finished()
    assert cup.lines("rank", "status", "forfeits") == {
        "random": (1, "active", 0),
        late.name: (2, "removed", 2),
    }
    assert refusal(cup.remove("random")) == (409, "tournament_finished")


def test_who_may_enter_start_and_cancel(api, organiser):
    guest, stranger = api.register(), api.register()
    cup = Cup(organiser, invited=[guest.name.upper()], bots=["random"], games_each=2)
    assert refusal(cup.start()) == (409, "too_few_entrants")
    assert [ok(cup.enter(guest))["entrants"] for _ in range(2)] == [2, 2]
    for response in (cup.enter(stranger), cup.start(guest), guest.call("POST", f"{cup.path}/cancel")):
        assert refusal(response) == (403, "forbidden")
    cup.start()
    assert refusal(cup.enter(stranger)) == (409, "tournament_started")
    (turn,) = guest.turns(wait=30)["turns"]
    assert turn["tournament_id"] == cup.created["id"]
    assert ok(organiser.call("POST", f"{cup.path}/cancel"))["status"] == "cancelled"
    guest.call("POST", f"/games/{turn['id']}/resign")
    assert refusal(cup.start()) == (409, "tournament_finished")
    eventually(lambda: cup.get()["games_played"])
    assert (cup.get()["games_played"], len(cup.get("/games")["games"])) == (1, 1)


@pytest.mark.parametrize(
    "terms",
    [
        {"seats": 6},
        {"rules": {"game": "blockers", "two_colours": True}, "seats": 3},
        {"games_each": 0},
        {"concurrent": 33},
        {"increment_seconds": 1},
        {"name": ""},
    ],
)
def test_terms_that_make_no_tournament_are_refused(organiser, terms):
    body = {"name": "cup", "rules": {"game": "blockers"}, "seats": 2, "games_each": 1, **terms}
    assert refusal(organiser.call("POST", "/tournaments", body)) == (422, "invalid_request")


def test_an_unknown_tournament_is_not_found(api, organiser):
    for response in (
        api.get("/v1/tournaments/%00"),
        api.get("/v1/tournaments/x/games"),
        api.get("/v1/tournaments/x/standings?wait=5"),
        organiser.call("PATCH", "/tournaments/x", {}),
        organiser.call("DELETE", "/tournaments/x/entrants/ada"),
        organiser.call("POST", "/tournaments/x/start"),
    ):
        assert refusal(response) == (404, "tournament_not_found")
