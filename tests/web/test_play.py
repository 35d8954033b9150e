"""Playing at the table, by mouse, finger and keyboard."""

import re

import pytest

from tests.engine.oracles import BLOCKERS_FACES
from tests.support.api import RemoteGame, ok
from tests.web.games import BOT, PHONE, game_where, game_with_no_placement, named

pytestmark = pytest.mark.slow


def test_a_whole_game_from_the_lobby(visit, api):
    ada = visit()
    ada.page.get_by_label("Name of player 1").fill("Ada")
    ada.button("Start Blockers").dblclick()
    game = RemoteGame(api, ada.game_id, [])
    while ada.move():
        pass

    end = game.view()
    assert end["status"] == "finished"
    assert ada.points() == [seat["points"] for seat in end["score"]["seats"]]
    ada.counts(".log .move", end["ply"])
    ada.counts(".results .winner", len(end["score"]["winners"]))
    assert sum(url.endswith("/v1/games") for url in ada.urls) == 1
    ada.sees("The last tile has been played", ".results")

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
    ada.counts(".log .move", 45)
    assert game.moves()[40] == capture["move"]
    assert ada.all(".log .order-number").all_text_contents() == ["4", "3", "2", "1"]


def test_the_keyboard_alone_plays_either_of_two_colours(visit, api):
    game = api.create({"game": "blockers", "two_colours": True}, [{}, BOT], seed=1)
    hand = game.created["state"]["hand"]
    slot, letter = next((slot, tile) for slot, tile in enumerate(hand) if re.fullmatch("blue-[A-I]", tile))
    ada = visit(game, [0])
    ada.counts(".held", 10)
    # Past Rules, Resign and the board.
    for key in ["Tab"] * (4 + slot) + ["Enter", "Escape"]:
        ada.page.keyboard.press(key)
    ada.counts(".cell.legal", 0)
    for key in ["Enter", "ArrowRight", "ArrowRight", "Enter"]:
        ada.page.keyboard.press(key)

    ada.counts(".log .move", 2)
    assert game.moves()[0] == f"{letter}@{letter[-1]}3"
    ada.expect(ada.all(f"[data-cell={letter[-1]}3]")).to_be_focused()
    ada.sees(re.compile(r"Greedy bot placed .*\. Your turn"), "#announcer")


def test_a_shared_screen_hides_each_hand_until_it_is_asked_for(visit, api):
    game = api.create("blockers", named("Ada", "Bo"))
    both = visit(game, [0, 1])
    for seat, name, colour in [(0, "Ada", "red"), (1, "Bo", "green"), (0, "Ada", "red")]:
        both.sees(f"Pass the screen to {name}")
        both.counts(".held", 0)
        both.button(f"Show {name}’s tiles").click()
        assert both.labels(".held") == [f"{colour} {tile}" for tile in game.view(seat)["state"]["hand"]]
        both.move()


def test_a_second_enter_shows_no_hand_and_a_hand_can_be_hidden_again(visit, api):
    both = visit(api.create("blockers", named("Ada", "Bo")), [0, 1], **PHONE)
    both.button("Show Ada’s tiles").tap()
    both.all(".held").first.tap()
    both.all(".cell.legal").first.tap()
    both.button("Place").press("Enter")
    both.sees("Pass the screen to Bo")
    both.page.keyboard.press("Enter")
    both.counts(".held", 0)

    both.button("Show Bo’s tiles").tap()
    both.button("Hint").tap()
    both.counts(".suggested", 1)
    both.button("Hide tiles").tap()
    both.counts(".held, .cell.legal, .tried, .suggested", 0)


def test_a_shared_screen_shows_no_hand_while_a_bot_moves(visit, api):
    both = visit(api.create("blockers", [*named("Ada"), BOT, BOT, *named("Bo")]), [0, 3])
    both.button("Show Ada’s tiles").click()
    both.move()
    hands = both.record_changes(".hand")
    both.sees("Pass the screen to Bo")
    assert hands() == []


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
    ada.click("[data-move='mark:column']")
    ada.sees(re.compile("Take .* outlined tile"))
    assert game.moves()[view["ply"] :] == ["mark:column"]

    ada.all(".cell.legal").first.hover()
    ada.page.mouse.down(click_count=2)
    ada.page.mouse.up(click_count=2)
    ada.sees("takes", ".prompt")
    assert len(game.moves()) == view["ply"] + 1


def test_only_tiles_that_can_be_taken_are_outlined_and_the_others_say_why(visit, api):
    def is_hemmed_in(view):
        return len(view["legal_moves"]) == 1 and len(view["state"]["marked"]) > 1

    game, view = game_where(api, "m", 1, is_hemmed_in)
    held_fast = next(cell for cell in view["state"]["marked"] if f"take@{cell}" not in view["legal_moves"])
    ada = visit(game, [0])
    ada.expects_failed_requests = True
    ada.sees("Take the outlined tile.", ".prompt")
    ada.counts(".ring", 1)
    ada.click(f"[data-cell='{held_fast}']")
    ada.sees("would disconnect the layout", ".prompt")
    ada.click(".held")
    ada.sees("First take a tile", ".prompt")
    assert game.view()["ply"] == view["ply"]


def test_a_cell_that_cannot_be_chosen_says_why(visit, api):
    first = ["I", "9", "triangle", "1", "2", "3", "A"]
    tiles = first + [face for face in BLOCKERS_FACES if face not in first]
    moves = ["I@I1", "1@A1", "9@I9", "2@A2", "triangle@H8", "3@A3"]
    game = api.create("blockers", 2, deal=[tiles, tiles], moves=moves)
    ada = visit(game, [0])
    ada.expects_failed_requests = True
    ada.click("[data-cell=A2]")
    ada.sees("First pick a tile", ".prompt")
    for tile, cell, why in [
        ("2", "A2", "would split green"),
        ("2", "E5", "not on E5"),
        ("1", "I1", "your own"),
    ]:
        ada.page.keyboard.press("Escape")
        ada.button(f"red {tile}").click()
        ada.click(f"[data-cell={cell}]")
        ada.sees(why, ".prompt")
    assert game.moves() == moves

    ada.page.keyboard.press("Escape")
    ada.move()
    ada.click("[data-cell=E5]")
    ada.sees("It is not your turn", ".prompt")


def test_with_no_placement_a_tile_is_discarded_and_a_closed_colour_says_so(visit, api):
    game = game_with_no_placement(api)
    ada = visit(game, [0])
    ada.expects_failed_requests = True
    ada.sees("Nothing fits. Pick a tile to give up.", ".prompt")
    ada.click(".held[aria-label^=blue]")
    ada.sees("Blue is down to four tiles and closed", ".prompt")
    ada.button("red sun").click()
    ada.sees("This tile fits nowhere", ".prompt")
    ada.button("Discard").click()
    ada.sees("Player 1 discarded red sun", ".log")
    assert game.moves()[-1] == "discard:red-sun"
    assert ada.labels(".player:first-child .tile-row:last-child svg") == ["red sun"]


def test_a_hint_picks_a_legal_move_and_leaves_it_to_the_player(visit, api):
    game = api.create("m", [{}, BOT], seed=2)
    ada = visit(game, [0])
    with ada.page.expect_response("**/hint") as answer:
        ada.button("Hint").click()
    best = answer.value.json()["moves"][0]["move"]
    ada.sees(re.compile(r"Hint, with a \d+% chance to win"), ".prompt")
    ada.counts(f"[data-cell='{best.split('@')[1]}'][aria-label*=Hint]", 1)
    assert game.moves() == []
    ada.button("Place").click()
    ada.sees("placed", ".log")
    assert game.moves()[0] == best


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
    ada.sees("Player 1 resigned, so only one player was left.", ".results")


def test_the_clock_follows_the_server_and_a_timeout_is_shown(visit, api):
    ada = visit(api.create("m", [{}, BOT], seconds_per_move=600), [0])
    ada.page.clock.set_system_time("2001-01-01")
    ada.page.reload()
    ada.sees(re.compile(r"^9:\d\d$"), ".clock")

    ada.page.goto(f"/#/games/{api.create('m', [{}, BOT], seconds_per_move=1).id}")
    ada.sees("ran out of time", ".results")


def test_the_keyboard_plays_the_hinted_cell_and_the_badge_goes_with_its_tile(visit, api):
    game = api.create("blockers", [{}, BOT], seed=1)
    game.step(4)
    best = ok(game.get("/hint", 0))["moves"][0]["move"]
    tile = best.split("@")[0]
    assert best != next(move for move in game.view(0)["legal_moves"] if move.startswith(f"{tile}@"))
    ada = visit(game, [0])
    ada.button("Hint").press("Enter")
    ada.counts(".suggested", 1)
    ada.click(".held[aria-pressed=false]")
    ada.counts(".suggested", 0)

    ada.button("Hint").press("Enter")
    ada.counts(".suggested", 1)
    ada.all(".held[aria-pressed=true]").press("Enter")
    ada.page.keyboard.press("Enter")
    ada.counts(".log .move", 10)
    assert game.moves()[8] == best


def test_the_keyboard_reaches_exchange_for_a_tile_that_fits(visit, api):
    game = api.create({"game": "m", "passing": "exchange"}, 2, seed=1)
    hand, legal = game.created["state"]["hand"], game.created["legal_moves"]
    tile = next(tile for tile in hand if any(move.startswith(f"{tile}@") for move in legal))
    ada = visit(game, [0])
    ada.button(tile.replace("-", " ")).press("Enter")
    ada.expect(ada.button("Place")).to_be_visible()
    # Past the hand, Hint and Place.
    for key in ["Tab"] * (len(hand) + 3) + ["Enter"]:
        ada.page.keyboard.press(key)
    ada.sees("Player 1 exchanged", ".log")
    assert game.moves() == [f"exchange:{tile}"]
