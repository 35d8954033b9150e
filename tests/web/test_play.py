"""Playing at the table, by mouse, finger and keyboard."""

import re

import pytest

from tests.support.api import RemoteGame, ok

pytestmark = pytest.mark.slow
BOT = {"bot": "greedy"}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


def game_where(api, rules, bots, wanted):
    """The first game in which seat 0, going for scoring lines, gets a view as wanted."""
    for seed in range(50):
        game = api.create(rules, [{}, *[BOT] * bots], seed=seed)
        view = game.created
        while view["legal_moves"]:
            if wanted(view):
                return game, view
            best = max(ok(game.get("/legal-moves", 0))["moves"], key=lambda move: len(move["lines"]))
            view = ok(game.play(0, best["move"], view["ply"]))
    pytest.fail("no game had such a view")


@pytest.mark.parametrize("title", ["Blockers", "M"])
def test_a_whole_game_from_the_lobby(visit, api, title):
    ada = visit()
    ada.page.get_by_role("radio", name=title, exact=True).check()
    ada.page.get_by_label("Name of player 1").fill("Ada")
    ada.button(f"Start {title}").dblclick()
    game = RemoteGame(api, ada.game_id, [])
    while ada.move():
        pass

    end = game.view()
    assert end["status"] == "finished"
    assert ada.points() == [seat["points"] for seat in end["score"]["seats"]]
    ada.counts(".log li", end["ply"])
    ada.counts(".results .winner", len(end["score"]["winners"]))
    assert sum(url.endswith("/v1/games") for url in ada.urls) == 1

    ada.button("Play again").click()
    ada.sees("Your turn")
    assert ada.game_id != game.id


def test_a_finger_sees_the_effects_before_it_commits(visit, api):
    game = api.create("blockers", [{}, BOT, BOT, BOT, BOT], seed=1)
    game.step(8)
    capture = next(move for move in ok(game.get("/legal-moves", 0))["moves"] if move["captures"])
    ada = visit(game, [0], **PHONE)
    ada.button(f"red {capture['tile']}").tap()
    ada.counts(
        ".cell.legal", sum(move.startswith(f"{capture['tile']}@") for move in game.view(0)["legal_moves"])
    )
    ada.all(f"[data-cell={capture['cell']}]").tap()
    ada.sees(f"captures {capture['captures'].replace('-', ' ')}", ".prompt")
    assert len(game.moves()) == 40
    assert ada.page.evaluate("document.documentElement.scrollWidth") == 360

    ada.button("Place").tap()
    ada.counts(".log li", 45)
    assert game.moves()[40] == capture["move"]
    assert ada.all(".log .order-number").all_text_contents() == ["4", "3", "2", "1"]


def test_the_keyboard_alone_plays_either_of_two_colours(visit, api):
    game = api.create({"game": "blockers", "two_colours": True}, [{}, BOT], seed=1)
    hand = game.created["state"]["hand"]
    slot, letter = next((slot, tile) for slot, tile in enumerate(hand) if re.fullmatch("blue-[A-I]", tile))
    ada = visit(game, [0])
    ada.counts(".held", 10)
    # Past Rules, Resign and the board.
    for key in ["Tab"] * (4 + slot) + ["Enter", "ArrowRight", "ArrowRight", "Enter"]:
        ada.page.keyboard.press(key)

    ada.counts(".log li", 2)
    assert game.moves()[0] == f"{letter}@{letter[-1]}3"
    ada.expect(ada.all(f"[data-cell={letter[-1]}3]")).to_be_focused()
    ada.sees(re.compile(r"Greedy bot placed .*\. Your turn"), "#announcer")


def test_a_shared_screen_hides_each_hand_until_it_is_asked_for(visit, api):
    game = api.create("blockers", [{"name": "Ada"}, {"name": "Bo"}])
    both = visit(game, [0, 1])
    for seat, name, colour in [(0, "Ada", "red"), (1, "Bo", "green"), (0, "Ada", "red")]:
        both.sees(f"Pass the screen to {name}")
        both.counts(".held", 0)
        both.button(f"Show {name}’s tiles").click()
        assert both.labels(".held") == [f"{colour} {tile}" for tile in game.view(seat)["state"]["hand"]]
        both.move()


def test_a_shared_screen_takes_tiles_with_no_hand_shown(visit, api):
    game = api.create("m", 2, seed=1)
    while game.step()["state"]["phase"] != "take":
        pass
    both = visit(game, [0, 1])
    both.move()
    both.counts(".held", 0)
    assert game.moves()[-1].startswith("take@")


def test_six_seats_exchange_and_the_view_follows_the_layout(visit, api):
    def has_drifted(view):
        leftmost = min(tile["x"] for tile in view["state"]["tiles"])
        return (
            leftmost < -2
            and view["legal_moves"][-1].startswith("exchange")
            and view["state"]["seats"][0]["chips"]
        )

    game, view = game_where(api, {"game": "m", "passing": "exchange"}, 5, has_drifted)
    ada = visit(game, [0])
    ada.counts(".player", 6)
    lying = {f"{tile['x']},{tile['y']}": tile["tile"].replace("-", " ") for tile in view["state"]["tiles"]}
    assert ada.tiles_on_board() == lying

    ada.click(".held")
    ada.button("Exchange (pay a chip)").click()
    ada.sees("Player 1 exchanged", ".log")
    assert game.moves()[view["ply"]] == f"exchange:{view['state']['hand'][0]}"


def test_a_line_is_marked_and_half_a_double_click_takes_nothing(visit, api):
    game, view = game_where(api, "m", 1, lambda view: view["state"]["phase"] == "mark")
    ada = visit(game, [0])
    ada.counts(".line", 2)
    ada.button("Column").click()
    ada.sees("Take one of the outlined tiles")
    assert game.moves()[view["ply"] :] == ["mark:column"]

    ada.all(".cell.legal").first.hover()
    ada.page.mouse.down(click_count=2)
    ada.page.mouse.up(click_count=2)
    ada.sees("takes", ".prompt")
    assert len(game.moves()) == view["ply"] + 1


def test_resigning_asks_first(visit, api):
    game = api.create("m", [{}, BOT])
    ada = visit(game, [0])
    ada.button("Rules").click()
    ada.sees("two highest colours", "dialog")
    ada.confirm("Close")
    ada.button("Resign").click()
    ada.confirm("Cancel")
    ada.counts("dialog", 0)
    assert game.view()["status"] == "playing"

    ada.button("Resign").click()
    ada.confirm("Resign")
    ada.sees("Greedy bot wins")


def test_the_clock_follows_the_server_and_a_timeout_is_shown(visit, api):
    ada = visit(api.create("m", [{}, BOT], seconds_per_move=600), [0])
    ada.page.clock.set_system_time("2001-01-01")
    ada.page.reload()
    ada.sees(re.compile(r"^9:\d\d$"), ".clock")

    ada.page.goto(f"/#/games/{api.create('m', [{}, BOT], seconds_per_move=1).id}")
    ada.sees("ran out of time", ".results")
