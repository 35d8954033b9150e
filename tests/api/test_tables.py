"""Leaving, cancelling, expiring and playing again."""

from tests.support.api import RemoteGame, ok, refusal
from tests.support.server import eventually

OPEN = {"open": True}


def listed(api):
    return [game["id"] for game in ok(api.get("/v1/games?limit=100"))["games"]]


def rematch(game, seat):
    return ok(game.post("/rematch", game.tokens[seat]))["game"]


def test_a_joiner_leaves_without_having_seen_the_hand_and_the_seat_is_open_again(api):
    game = api.create(seats=[{}, OPEN, OPEN])
    for route in ("/leave", "/resign"):
        joined = ok(game.join(name="guest"))
        shown = [joined["game"], game.view(1), game.view(1, ply=0)]
        assert [(view["you"], view["state"]["hand"]) for view in shown] == [(1, [])] * 3
        for _ in ("once", "again"):
            view = ok(game.post(route, joined["token"]))
            assert (view["status"], view["you"], view["seats"][1]["open"], view["seats"][1]["name"]) == (
                "waiting",
                None,
                True,
                None,
            )
        assert refusal(game.get(seat=1)) == (401, "invalid_token")
    game.join(), game.join()
    assert len(game.view(1)["state"]["hand"]) == 5
    assert refusal(game.post("/leave", game.tokens[1])) == (409, "game_started")
    game.resign(0), game.resign(1)
    assert [event["type"] for _, event in game.events()][:6] == ["join", "leave"] * 2 + ["join"] * 2


def test_a_guest_that_waits_and_then_leaves_is_not_shown_the_next_holders_hand(api, server, threads):
    game = api.create(seats=[OPEN, {}, OPEN])
    token = ok(game.join())["token"]
    waiter = threads.submit(game.view, 0, wait=60)
    eventually(lambda: server.metric("tilehall_waiters"))
    game.post("/leave", token)
    game.join(), game.join()
    assert (waiter.result(20)["you"], waiter.result()["state"]["hand"]) == (None, [])


def test_only_the_creator_cancels_and_never_after_the_start(api):
    for by_seat in (False, True):
        game = api.create(seats=[{}, OPEN, OPEN], public=True)
        game.join()
        assert (
            refusal(game.post("/cancel", game.tokens[1]))
            == refusal(game.post("/cancel", "stranger"))
            == (403, "forbidden")
        )
        assert refusal(game.post("/leave", game.tokens[0])) == (403, "forbidden")
        assert game.id in listed(api)
        for _ in ("once", "again"):
            score = ok(game.post("/cancel", game.tokens[0] if by_seat else game.host_token))["score"]
            assert (score["final"], score["winners"], score["reason"]) == (True, [], "cancelled")
        assert game.id not in listed(api)

    game = api.create(seats=[OPEN, OPEN])
    game.join(), game.join()
    assert refusal(game.post("/cancel", game.host_token)) == (409, "game_started")
    assert [seat["forfeit"] for seat in game.view()["seats"]] == [None, None]


def test_a_waiting_game_expires_though_nobody_looks(api):
    assert api.create(seats=[{}, OPEN]).created["expires_at"] is None
    assert api.create(seats=[{}, OPEN], public=True).created["expires_at"] is not None
    game = api.create(seats=[{}, OPEN], public=True, seconds_to_join=0.2)
    eventually(lambda: game.id not in listed(api))
    assert game.view()["score"]["reason"] == "expired"
    assert refusal(game.join()) == (409, "game_finished")


def test_a_rematch_is_one_game_for_all_with_the_same_tokens_and_the_seats_moved_on(api, second_api):
    game = api.create(
        {"game": "m", "passing": "exchange"},
        [{"name": "ada"}, OPEN, {"bot": "random"}],
        seconds_per_move=600,
        seed=1,
    )
    game.join(name="bo")
    assert refusal(game.post("/rematch", game.tokens[0])) == (409, "game_not_finished")
    game.resign(0), game.resign(1)
    last_event_id = game.view()["last_event_id"]

    first = rematch(game, 0)
    assert (first["status"], first["you"], first["state"]["hand"], first["preset_deal"]) == (
        "waiting",
        1,
        [],
        False,
    )
    assert rematch(game, 0) == first
    seen = game.through(second_api).view()
    assert (seen["rematch_id"], seen["last_event_id"]) == (first["id"], last_event_id)
    assert game.get("/events", after=last_event_id).status_code == 204
    again = RemoteGame(api, first["id"], [None, *game.tokens[:2]])
    assert refusal(api.post(f"{again.path}/join")) == (409, "seat_taken")

    second = rematch(game.through(second_api), 1)
    assert (second["id"], second["status"], second["you"]) == (first["id"], "playing", 2)
    assert [seat["name"] or seat["bot"] for seat in second["seats"]] == ["random", "ada", "bo"]
    assert (second["rules"], second["seconds_per_move"]) == (game.created["rules"], 600)
    assert again.finish()["score"]["final"]
    assert ok(again.get("/record"))["deal"] != ok(game.get("/record"))["deal"]


def test_a_rematch_that_was_declined_or_called_off_says_by_whom_and_can_be_offered_again(api, second_api):
    game, offers = api.create(), []
    game.resign(0)
    for route, seat, cause in (("/leave", 1, "declined"), ("/cancel", 0, "called_off")):
        offers.append(rematch(game, 0)["id"])
        score = ok(RemoteGame(api, offers[-1], []).post(route, game.tokens[seat]))["score"]
        assert (score["reason"], score["cancellation"]) == ("cancelled", {"cause": cause, "seat": 1 - seat})
        record = ok(api.get(f"/v1/games/{offers[-1]}/record"))
        assert ok(api.post("/v1/records", json=record))["game"]["score"] == score
    offers.append(rematch(game.through(second_api), 1)["id"])
    taken = rematch(game, 0)
    assert (len(set(offers)), taken["id"], taken["status"]) == (3, offers[-1], "playing")
    assert game.view()["rematch_id"] == offers[-1]


def test_a_kept_seat_says_so_and_is_not_listed_as_open(api):
    game = api.create(public=True)
    game.resign(0)
    offer = rematch(game, 0)
    listed = next(
        each for each in ok(api.get("/v1/games?status=waiting"))["games"] if each["id"] == offer["id"]
    )
    assert [seat["reserved"] for seat in offer["seats"]] == [True, False]
    assert [(seat["open"], seat["reserved"]) for seat in listed["seats"]] == [(False, True), (False, False)]


def test_a_seat_sees_its_own_earlier_views_while_the_game_runs(api):
    game = api.create("m", 3)
    game.step(6)
    views = [game.view(seat) for seat in (0, 1, None)]
    game.step(9)
    assert [game.view(seat, ply=6) for seat in (0, 1, None)] == views
    assert refusal(game.get(ply=16)) == (422, "invalid_request")


def test_a_list_shows_a_finished_games_result(api):
    game = api.create("m", public=True, seconds_per_move=60)
    score = game.finish()["score"]
    summary = next(
        each for each in ok(api.get("/v1/games?status=finished"))["games"] if each["id"] == game.id
    )
    assert (summary["points"], summary["winners"]) == (
        [seat["points"] for seat in score["seats"]],
        score["winners"],
    )
    assert (summary["reason"], summary["seconds_per_move"], summary["source"]) == (
        "played_out",
        60,
        "created",
    )
