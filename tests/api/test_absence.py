"""A tournament's standings when somebody is away."""

import pytest

from tests.support.api import ok
from tests.support.cup import Cup, next_turn
from tests.support.server import eventually


@pytest.fixture
def organiser(api):
    return api.register()


def resign(player, view):
    ok(player.call("POST", f"/games/{view['id']}/resign"))


def test_bots_that_a_withdrawal_leaves_alone_play_for_the_win(api, organiser):
    ada = api.register()
    cup = Cup(organiser, [ada], seats=3, games_each=6, bots=["greedy", "random"])
    cup.start()
    assert ok(cup.withdraw(ada))["withdrawn"] == [ada.name]
    cup.when_finished()
    lines = cup.lines("rank", "status", "forfeits")
    assert lines == {"greedy": (1, "active", 0), "random": (2, "active", 0), ada.name: (3, "withdrawn", 6)}
    assert {(record["forfeits"][0]["reason"], record["score"]["reason"]) for record in cup.records()} == {
        ("withdrawn", "played_out")
    }
    record = cup.records()[0]
    assert ok(api.post("/v1/records", json=record))["game"]["score"] == record["score"]


def test_those_who_never_connect_win_nothing_even_from_each_other(api, organiser):
    ghosts = [api.register() for _ in range(3)]
    cup = Cup(organiser, ghosts, games_each=3, bots=["random"], seconds_per_move=0.05)
    cup.start()
    cup.when_finished()
    assert cup.lines("rank", "status", "win_share", "forfeits") == {
        "random": (1, "active", 1, 0),
        **{ghost.name: (2, "absent", 0, 3) for ghost in ghosts},
    }


def test_those_who_withdraw_win_nothing_and_the_one_who_stays_gets_the_walkovers(api, organiser):
    stayer, early, *leavers = (api.register() for _ in range(5))
    cup = Cup(organiser, [stayer, early, *leavers], games_each=3)
    assert ok(cup.withdraw(early))["entrants"] == 4
    cup.start()
    for leaver in leavers:
        cup.withdraw(leaver)
    for _ in range(3):
        assert ok(stayer.move(view := next_turn(stayer)))["score"]["winners"] == [view["you"]]
    cup.when_finished()
    assert cup.lines("rank", "status", "games", "win_share") == {
        stayer.name: (1, "active", 3, 1),
        **{leaver.name: (2, "withdrawn", 3, 0) for leaver in leavers},
    }


def test_a_winner_who_withdraws_ranks_last_in_a_cancelled_tournament(api, organiser):
    players = [api.register(), api.register()]
    cup = Cup(organiser, players, games_each=9)
    cup.start()
    (game,) = eventually(lambda: cup.get("/games")["games"])
    winner, loser = sorted(players, key=lambda player: player.name != game["seats"][0]["player"])
    ok(winner.move(next_turn(winner)))
    resign(loser, game)
    cup.withdraw(winner)
    cup.cancel()
    assert cup.lines("rank", "win_share") == {loser.name: (1, 0), winner.name: (2, 1)}


def test_nobody_has_a_rank_after_a_cancellation_before_the_start(api, organiser):
    cup = Cup(organiser, [api.register()], bots=["random"])
    assert [line["rank"] for line in ok(cup.cancel())["standings"]] == [None, None]


def test_absence_takes_two_missed_games_in_a_row_and_ends_with_the_next_move(api, organiser):
    ada = api.register()
    cup = Cup(organiser, [ada], games_each=40, bots=["random"])
    cup.start()

    def miss_a_game():
        resign(ada, next_turn(ada))
        next_turn(ada)
        return cup.lines("status")[ada.name][0], len(ada.turns()["turns"]) > 1

    assert miss_a_game() == ("active", False)
    resign(ada, ok(ada.move(next_turn(ada))))
    assert miss_a_game() == ("active", False)
    assert miss_a_game() == ("absent", True)
    ok(ada.move(next_turn(ada)))
    assert cup.lines("status")[ada.name] == ("active",)
