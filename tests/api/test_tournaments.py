from collections import Counter
from itertools import combinations

import pytest

from tests.support.api import ok, refusal
from tests.support.competitor import compete
from tests.support.server import eventually


@pytest.fixture
def organiser(api):
    return api.register()


class Cup:
    def __init__(self, organiser, entrants=(), **terms):
        self.api, self.organiser = organiser.api, organiser
        terms = {"name": "杯 <b>", "rules": {"game": "blockers"}, "seats": 2, "games_each": 1, **terms}
        self.created = ok(organiser.call("POST", "/tournaments", terms))
        self.path = f"/tournaments/{self.created['id']}"
        for entrant in entrants:
            ok(self.enter(entrant))

    def enter(self, player):
        return player.call("POST", f"{self.path}/entry")

    def withdraw(self, player):
        return player.call("DELETE", f"{self.path}/entry")

    def start(self, player=None):
        return (player or self.organiser).call("POST", f"{self.path}/start")

    def get(self, route="", **params):
        return ok(self.api.get(f"/v1{self.path}{route}", params=params))

    def when_finished(self):
        return eventually(lambda: (shown := self.get())["status"] == "finished" and shown)

    def records(self):
        found, cursor = [], ""
        while cursor is not None:
            page = self.get("/records", limit=4, cursor=cursor)
            found, cursor = found + page["records"], page["next_cursor"]
        return found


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


def test_an_absent_entrant_loses_on_time_and_then_makes_nobody_wait_for_it(api, organiser):
    absent = api.register()
    cup = Cup(organiser, [absent], games_each=6, bots=["random"], seconds_per_move=0.4)
    cup.start()
    assert [line["win_share"] for line in cup.when_finished()["standings"]] == [1, 0]
    records = cup.records()
    assert {record["forfeits"][0]["reason"] for record in records} == {"timeout"}
    assert len({record["created_at"] for record in records}) == 2


def test_a_withdrawal_forfeits_the_running_game_and_all_that_are_left(api, organiser):
    leaver, stayer, early = (api.register() for _ in range(3))
    cup = Cup(organiser, [leaver, stayer, early], games_each=3)
    assert ok(cup.withdraw(early))["entrants"] == 2
    cup.start()
    eventually(lambda: cup.get("/games")["games"])
    assert ok(cup.withdraw(leaver))["withdrawn"] == [leaver.name]
    standings = cup.when_finished()["standings"]
    assert [(line["name"], line["games"], line["win_share"]) for line in standings] == [
        (stayer.name, 3, 1),
        (leaver.name, 3, 0),
    ]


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
    assert (cup.get()["games_played"], len(cup.get("/games")["games"])) == (1, 1)


@pytest.mark.parametrize(
    "terms",
    [
        {"seats": 6},
        {"rules": {"game": "blockers", "two_colours": True}, "seats": 3},
        {"games_each": 0},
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
        organiser.call("POST", "/tournaments/x/start"),
    ):
        assert refusal(response) == (404, "tournament_not_found")
