from tests.support.api import ok, refusal


def test_greedy_finishes_a_resigned_seat_and_its_moves_are_no_retries(api):
    game = api.create(seats=3)
    view = ok(game.resign(0))
    assert (view["seats"][0]["forfeit"], view["ply"], view["to_move"]) == ("resigned", 1, 1)
    assert ok(game.resign(0)) == view == game.view(0, wait=60)
    assert refusal(game.play(0, game.moves()[0], 0)) == (409, "seat_forfeited")
    score = game.finish()["score"]
    assert (score["seats"][0]["rank"], len(game.moves())) == (3, 72)
    assert ok(game.resign(0))["status"] == "finished"
    assert refusal(game.resign(1)) == (409, "game_finished")


def test_the_earlier_forfeit_ranks_lower_and_the_last_seat_wins_at_once(api):
    game = api.create("m", 3)
    game.resign(2)
    score = ok(game.resign(1))["score"]
    assert ([seat["rank"] for seat in score["seats"]], score["winners"]) == ([1, 2, 3], [0])


def test_the_game_ends_when_only_bots_remain(api):
    view = ok(api.create(seats=[{}, {"bot": "random"}, {"bot": "expert"}]).resign(0))
    assert (view["status"], view["ply"], view["score"]["winners"]) == ("finished", 0, [1, 2])


def test_resigning_a_waiting_game_ends_it_with_no_winners(api):
    score = ok(api.create(seats=[{}, {}, {"open": True}]).resign(0))["score"]
    assert (score["final"], score["winners"]) == (True, [])
