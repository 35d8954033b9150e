import random
import time

import pytest
import sqlalchemy as sa

from tests.support.api import Api, ok, refusal
from tests.support.competitor import compete, persistently
from tests.support.cup import Cup, next_turn
from tests.support.operator import changing, succeed
from tests.support.server import Server, eventually
from tests.support.server_thread import serving
from tilehall.common.competition.ladder_ratings import Career
from tilehall.server.service.ladder.pairing import Seeker, pair
from tilehall.server.service.ladder.ratings import RATED_AT_ONCE, bot_ratings
from tilehall.server.storage.ladder import Contender, Rating, save_ratings
from tilehall.server.storage.opening import open_database
from tilehall.server.storage.schema import players, seeks


def tilehall(database_url, *arguments):
    return succeed(*arguments, database_url=database_url)


def seek(player, game="blockers", **body):
    return ok(persistently(lambda: player.call("PUT", "/me/seek", {"game": game, **body})))


def leaderboard(api, **params):
    lines, cursor = [], ""
    while cursor is not None:
        page = ok(api.get("/v1/leaderboard", params={"limit": 3, "cursor": cursor, **params}))
        lines, cursor = lines + page["players"], page["next_cursor"]
    return lines


@pytest.mark.slow
def test_through_races_and_kills_each_game_is_rated_once_and_a_rebuild_or_a_prune_changes_nothing(
    database_url, threads
):
    with (
        Server(database_url) as doomed,
        Server(database_url) as other,
        Api(doomed.url) as here,
        Api(other.url) as api,
    ):
        players = {
            api.register(f"{bot}-{number}"): bot for bot in ("greedy", "random") for number in range(2)
        }
        for player in players:
            seek(player, concurrent=3)
        ended = dict.fromkeys(players, 0)
        playing = [
            threads.submit(compete, player, [here, api], 4, bot, ended) for player, bot in players.items()
        ]
        for _ in range(2):
            rated = sum(line["games"] for line in leaderboard(api))
            eventually(
                lambda rated=rated: (
                    sum(line["games"] for line in leaderboard(api)) > rated
                    or all(each.done() for each in playing)
                ),
                100,
            )
            doomed.restart()
        for player, each in zip(players, playing, strict=True):
            each.result()
            assert player.call("DELETE", "/me/seek").status_code == 204
        for player in players:
            for game in ok(player.call("GET", f"/players/{player.name}/games", status="playing"))["games"]:
                player.call("POST", f"/games/{game['id']}/resign")

        def games_of(player):
            return ok(api.get(f"/v1/players/{player.name}/games?status=finished&limit=100"))["games"]

        def history_of(player):
            return ok(api.get(f"/v1/players/{player.name}/ratings"))["ratings"]

        for player in players:
            played = sorted(game["id"] for game in games_of(player))
            eventually(
                lambda player=player, played=played: (
                    sorted(past["game_id"] for past in history_of(player)) == played
                )
            )
            assert {game["source"] for game in games_of(player)} == {"ladder"}
            assert ok(player.call("GET", "/me"))["ratings"][0]["games"] == len(played)

        def everything():
            return leaderboard(api), [history_of(player) for player in players]

        before = everything()
        assert [line["rank"] for line in before[0]] == list(range(1, 9))
        assert {line["name"]: line["rating"] for line in before[0] if line["bot"]} == bot_ratings(
            "blockers", 2
        )
        assert (
            "no event since" in (kept := tilehall(database_url, "prune", "--older-than", "0s", "--yes"))
            and "Deleted" not in kept
        )
        assert "Deleted" in tilehall(database_url, "prune", "--older-than", "0s", "--yes", "--competitions")
        assert not any(map(games_of, players)) and everything() == before
        assert tilehall(database_url, "players", "rebuild-ratings").startswith("Rated games: ")
        assert everything() == before


@pytest.mark.drill
def test_a_lone_player_meets_bots_and_a_timeout_ends_its_seek(database_url):
    with serving(database_url, ladder_seconds_per_move=0.3) as api:
        ada = api.register()
        assert refusal(ada.call("PUT", "/me/seek", {"game": "blockers", "seats": 6})) == (
            422,
            "invalid_request",
        )
        assert seek(ada, "m", seats=3)["seconds_per_move"] == 0.3
        (rating,) = eventually(lambda: ok(ada.call("GET", "/me"))["ratings"])
        assert (rating["game"], rating["seats"], rating["games"]) == ("m", 3, 1)
        assert rating["rating"] < 1200
        (game,) = ok(api.get("/v1/games"))["games"]
        assert sorted(seat["forfeit"] or "" for seat in game["seats"]) == [""] * 2 + ["timeout"]
        with open_database(database_url).connect() as connection:
            assert connection.execute(sa.select(seeks)).all() == []


def test_a_request_prolongs_a_seek_but_does_not_revive_one(database_url):
    with (
        serving(database_url) as api,
        (database := open_database(database_url)).connect() as connection,
    ):
        seekers = [api.register("active"), api.register("lapsed")]
        for player, game in zip(seekers, ("m", "blockers"), strict=True):
            seek(player, game)
        time.sleep(0.6)
        with database.writing(connection):
            connection.execute(seeks.update().values(lapses_at=seeks.c.lapses_at - 30_000))
            connection.execute(seeks.update().where(seeks.c.game == "blockers").values(lapses_at=1))

        def lapses():
            return dict(
                connection.execute(
                    sa.select(players.c.name, seeks.c.lapses_at).where(players.c.id == seeks.c.player)
                ).all()
            )

        for player in seekers:
            player.turns()
        eventually(lambda: lapses()["active"] > time.time() * 1000 + 45_000)
        assert lapses()["lapsed"] == 1


@pytest.mark.drill
def test_the_operator_resets_a_key_and_disables_a_player(database_url):
    with Server(database_url, log_level="debug") as server, Api(server.url) as api:
        ada = api.register("Ada")
        old, ada.key = ada.key, tilehall(database_url, "players", "reset-key", "ada").strip()
        assert ok(ada.call("GET", "/me"))["name"] == "Ada"
        assert tilehall(database_url, "players", "disable", "ada") == "Ada is disabled\n"
        eventually(lambda: ada.call("GET", "/me").status_code == 401)
        (line,) = tilehall(database_url, "players", "list").splitlines()
        assert line.startswith("Ada") and line.endswith("disabled")
        tilehall(database_url, "players", "disable", "--undo", "ada")
        ok(ada.call("GET", "/me"))
        assert old not in server.log() and ada.key not in server.log()


@pytest.mark.drill
def test_a_disabled_player_forfeits_its_ladder_and_tournament_games(database_url):
    with serving(database_url) as api:
        ada, organiser = api.register("ada"), api.register()
        running, open_cup = (Cup(organiser, [ada], bots=["random"], games_each=2) for _ in range(2))
        running.start()
        seek(ada)
        eventually(lambda: len(ada.turns()["turns"]) == 2)
        tilehall(database_url, "players", "disable", "ada")
        running.when_finished()
        assert running.lines("status", "win_share")["ada"] == ("removed", 0)
        eventually(lambda: "ada" not in open_cup.lines())
        eventually(lambda: not ok(api.get("/v1/games?status=playing"))["games"])
        seats = [seat for game in ok(api.get("/v1/games"))["games"] for seat in game["seats"]]
        assert [seat["forfeit"] for seat in seats if seat["player"] == "ada"] == ["withdrawn"] * 3


def test_games_count_in_the_order_dealt_and_each_seat_shows_what_its_game_did(database_url):
    with serving(database_url, ladder_bank_seconds=600) as api:
        ada = api.register("ada.b")
        sought = seek(ada, concurrent=RATED_AT_ONCE + 2)
        for clock in (sought, next_turn(ada)):
            assert (clock["seconds_per_move"], clock["bank_seconds"]) == (None, 600)
        eventually(lambda: len(ada.turns()["turns"]) == RATED_AT_ONCE + 2)
        ada.call("DELETE", "/me/seek")
        *later, first = [game["id"] for game in ok(api.get("/v1/games?limit=100"))["games"]]

        def ratings(game):
            return {seat["bot"] is None: seat["rating"] for seat in game["seats"]}

        def shown(game_id):
            return ratings(ok(api.get(f"/v1/games/{game_id}")))

        assert shown(first)[True] == {"before": 1200, "after": None} and shown(first)[False]["after"] is None
        for game_id in later:
            ok(ada.call("POST", f"/games/{game_id}/resign"))
        # The game that still runs hides none of the losses, though the stored rating waits for it.
        eventually(lambda: sum(line["games"] for line in leaderboard(api)) == 2 * len(later))
        (ahead,) = ok(ada.call("GET", "/me"))["ratings"]
        assert ahead["games"] == len(later) and ahead["rating"] < 900
        assert leaderboard(api)[ahead["rank"] - 1]["rating"] == ahead["rating"]
        assert (
            shown(later[0])[True]["after"] is None
            and ok(api.get("/v1/players/ada.b/ratings"))["ratings"] == []
        )
        tilehall(database_url, "players", "rebuild-ratings")
        assert ok(ada.call("GET", "/me"))["ratings"][0]["games"] == len(later)
        ok(ada.call("POST", f"/games/{first}/resign"))
        eventually(lambda: shown(later[0])[True]["after"])

        listed = [ratings(game) for game in reversed(ok(api.get("/v1/games?limit=100"))["games"])]
        assert listed[0] == shown(first) and all(
            each[False]["before"] == each[False]["after"] for each in listed
        )
        steps = [1200, *(each[True]["after"] for each in listed)]
        assert [each[True]["before"] for each in listed] == steps[:-1] and steps == sorted(
            steps, reverse=True
        )
        (own,), lines = ok(ada.call("GET", "/me"))["ratings"], leaderboard(api, limit=1)
        assert own["rating"] == steps[-1]
        assert own["cautious_rating"] == pytest.approx(own["rating"] - 2 * own["deviation"], abs=0.2)
        assert lines[own["rank"] - 1]["name"] == "ada.b"
        assert lines == sorted(lines, key=lambda line: -line["cautious_rating"])


def test_equal_figures_share_a_rank_across_pages(database_url):
    with serving(database_url) as api:
        figures = {
            api.register(f"p{number}").name: 3000.01 if number < 2 else 2000 + number / 1000
            for number in range(7)
        }
        with changing(database_url) as connection:
            ids = dict(connection.execute(sa.select(players.c.name, players.c.id)).all())
            save_ratings(
                connection,
                [
                    Rating(Contender(ids[name], "blockers", 2), Career(rating, 0, 1))
                    for name, rating in figures.items()
                ],
            )
        lines = leaderboard(api)
        assert [line["rank"] for line in lines][:8] == [1, 1, 3, 3, 3, 3, 3, 8]
        assert [line["name"] for line in lines][:7] == ["p1", "p0", "p6", "p5", "p4", "p3", "p2"]
        assert ok(api.get("/v1/players/p2"))["ratings"][0]["rank"] == 3


@pytest.mark.drill
def test_one_players_tournaments_of_bots_leave_thinking_for_anothers(database_url):
    with serving(database_url, max_queued_bots=4, bot_processes=1) as api:
        hog, other = api.register(), api.register()
        for _ in range(3):
            ok(Cup(hog, bots=["expert", "search"], games_each=1000).start())
        cup = Cup(other, [other], bots=["search"], games_each=2, concurrent=2)
        cup.start()
        eventually(lambda: len(other.turns(wait=1)["turns"]) == 2, 60)
        assert not any(each["games_played"] for each in ok(api.get("/v1/tournaments"))["tournaments"])


@pytest.mark.sqlite_only
def test_pairing_takes_near_ratings_avoids_repeats_and_fills_with_bots_only_after_the_wait():
    def paired(*seekers):
        return sorted(
            map(sorted, pair([Seeker(*seeker) for seeker in seekers], 2, {"bot": 1200}, random.Random(1)))
        )

    fresh = [
        (name, rating, 1, False, set())
        for name, rating in [("a", 1000), ("c", 1500), ("b", 1050), ("d", 1450)]
    ]
    assert paired(*fresh) == [["a", "b"], ["c", "d"]]
    assert paired(("a", 1000, 1, False, set()), ("c", 1500, 1, False, set())) == []
    assert paired(("a", 1000, 1, True, set()), ("c", 1500, 1, False, set())) == [["a", "c"]]
    assert paired(("a", 1000, 1, True, {"b"}), ("b", 1000, 1, False, {"a"})) == [["a", "bot"]]
    assert paired(("a", 1000, 3, False, set()), ("b", 1000, 3, False, set())) == [["a", "b"]]
