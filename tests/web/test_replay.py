"""Replays, record files and playing on from a position."""

import json
import re
from copy import deepcopy

import pytest

from tests.support.api import RemoteGame, ok
from tests.web.games import BOT, PHONE, in_both_browsers, logged_moves, new_account, remote

pytestmark = pytest.mark.slow


@pytest.fixture
def finished(api):
    game = api.create("m", [{"name": "Zoë"}, {"bot": "greedy"}], seed=3)
    game.finish()
    return game


def upload(visitor, content):
    file = {"name": "game.json", "mimeType": "application/json", "buffer": content}
    visitor.page.get_by_label("Open a record").set_input_files(file)


def test_stepping_through_a_game_and_playing_on(visit, api, finished):
    record = ok(finished.get("/record"))
    last = len(record["moves"])
    ada = visit(finished)
    ada.page.get_by_role("link", name="Replay").click()
    ada.sees(f"Move 0 of {last}")
    ada.button("Last move").click()
    ada.sees(f"Move {last} of {last}")
    assert ada.points() == [seat["points"] for seat in record["score"]["seats"]]

    ada.page.get_by_role("slider").fill("20")
    ada.button("Next move").click()
    ada.click(".cell")
    ada.page.keyboard.press("ArrowRight")
    ada.button("Previous move").click()
    ada.page.wait_for_url("**/replay/21")
    ada.page.reload()
    ada.sees("Move 21 of")
    replay = ok(finished.get("/replay", ply=21))
    hands = [[tile.replace("-", " ") for tile in hand] for hand in replay["hands"]]
    assert ada.labels(".shown-hands svg") == hands[0] + hands[1]

    with ada.page.expect_download() as download:
        ada.page.get_by_role("link", name="Save record").click()
    assert json.loads(download.value.path().read_bytes()) == record

    ada.button("Play on from here").click()
    ada.all("dialog [name=seat]").select_option(str(replay["game"]["to_move"]))
    ada.confirm("Play")
    ada.sees("Your turn")
    assert RemoteGame(api, ada.game_id, []).moves() == record["moves"][:21]
    assert ada.labels(".held") == hands[replay["game"]["to_move"]]
    ada.sees("This game began here", ".log li >> nth=0")
    authors = [["Zoë", "Greedy bot"][move["seat"]] for move in logged_moves(finished)[:21]]
    assert ada.all(".log bdi").all_text_contents() == authors[::-1]


def test_a_resigned_game_is_played_on_from_its_end(visit, api):
    game = api.create("blockers", [{}, BOT])
    game.step(2)
    ok(game.resign(0))
    ada = visit(address=f"/#/games/{game.id}/replay/4")
    ada.sees("Player 1 resigned.", ".story")
    ada.button("Play on from here").click()
    ada.confirm("Play")
    ada.move()
    assert RemoteGame(api, ada.game_id, []).moves()[:4] == game.moves()


@in_both_browsers
def test_a_replay_lists_my_own_mistakes_first_and_shows_what_i_played(visit, api):
    game = api.create("m", [{"name": "Zoë"}, BOT, {"bot": "random"}], seed=3)
    game.step(12)
    ok(game.resign(0))
    judged = ok(game.get("/analysis"))["moves"]
    worst = max((move for move in judged if move["seat"] == 0), key=lambda move: move["loss"])
    ada = visit(game, [0], address=f"/#/games/{game.id}/replay/{len(judged)}", **PHONE)
    ada.sees("Zoë 0%", ".legend")
    ada.sees(" 100%", ".legend")
    assert set(ada.all(".costly bdi").all_text_contents()) == {"Zoë"}
    ada.counts(".chart-mark", ada.all(".costly").count())

    ada.all(".costly").first.click()
    ada.sees(f"Move {worst['ply']} of")
    ada.sees(re.compile(rf"^Here Zoë .* gave away {round(100 * worst['loss'])}%\. Better: "), ".story")
    played, better = (worst[move].split("@")[1] for move in ("move", "best"))
    ada.counts(f"[data-cell='{better}'][aria-label*=Better]", 1)
    ada.counts(f"[data-cell='{played}'][aria-label*=Played]", int(played != better))
    ada.sees("a missed chance can be costly while the graph stays level", ".analysis")
    ada.has_in_view(".board", ".story")
    ada.all(".whose select").select_option(label="Random bot")
    ada.sees("Random bot", ".costly >> nth=0")


@in_both_browsers
def test_a_replay_says_that_i_made_no_mistake_and_keeps_empty_hands(visit, api, finished):
    game = api.create("m", [BOT, {}], seed=3)
    ok(game.resign(1))
    ada = visit(game, [1], address=f"/#/games/{game.id}/replay/0", **PHONE)
    ada.sees("You made no costly move", ".analysis")
    ada.page.goto(f"/#/games/{finished.id}/replay/999")
    ada.expect(ada.all(".shown-hands li")).to_have_text([re.compile(r"\(\d+\)No tiles left")] * 2)


def test_on_a_phone_the_board_the_buttons_and_six_hands_are_in_view(visit, api):
    game = api.create("m", [{}, *[BOT] * 5], seed=1)
    game.step(2)
    ok(game.resign(0))
    ada = visit(address=f"/#/games/{game.id}/replay/3", **PHONE)
    ada.counts(".shown-hands svg", 24)
    ada.has_in_view(".board", ".transport", ".story", ".shown-hands")


def test_records_open_however_windows_saved_them(visit, finished):
    text = json.dumps(ok(finished.get("/record")), ensure_ascii=False, indent=1).replace("\n", "\r\n")
    ada = visit()
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        upload(ada, text.encode(encoding))
        ada.sees("Zoë", ".players")
        ada.page.go_back()
    upload(ada, text.encode())
    ada.button("Play").click()
    ada.sees("Zoë", ".log .move >> nth=-1")
    ada.button("Pause").click()
    ada.page.go_back()
    ada.sees("From a record", ".own")


@in_both_browsers
def test_a_wrong_file_is_refused_with_the_cause_and_what_to_do(visit, finished):
    record = ok(finished.get("/record"))
    score, richer = record["score"], deepcopy(record["score"])
    richer["seats"][1]["breakdown"]["chip_points"] = 990
    ada = visit(**PHONE)
    ada.expects_failed_requests = True
    for content, cause in [
        (b"\x89PNG\r\n\x1a\n", "It is not a game record. Choose a file that"),
        (b"", "It is empty."),
        (None, "It is not a game record."),
        (json.dumps(record, indent=1).encode()[:900], "It is cut off or damaged. Save"),
        ({**record, "format": 2}, "format"),
        ({**record, "deal_hash": None}, "What it says of the deal is missing or damaged."),
        ({**record, "moves": ["zz"]}, "What it says of move 1 is missing or damaged."),
        ({**record, "moves": ["take@9,9"]}, "a move was changed. Open the record as it was saved"),
        ({**record, "salt": "0" * 32}, "one was changed"),
        ({**record, "score": {**score, "winners": [0, 1]}}, "says that player 1 and player 2 won, but"),
        ({**record, "score": richer}, "score of player 2 is not what the moves give"),
        ({**record, "moves": record["moves"][:5]}, "not over after these 5 moves"),
    ]:
        upload(ada, content if isinstance(content, bytes) else json.dumps(content).encode())
        ada.sees(cause, ".open-record .fault")
    ada.has_in_view()


@in_both_browsers
def test_a_game_is_picked_from_an_export_and_its_result_is_only_claimed(visit, finished):
    record = ok(finished.get("/record"))
    swapped = {**record, "seats": record["seats"][::-1]}
    lines = [json.dumps(record), json.dumps(swapped), json.dumps(record)[:99]]
    ada = visit(**PHONE)
    upload(ada, "\r\n".join(lines).encode())
    ada.sees("This file holds 2 games. It also has 1 line that cannot be read", "dialog")
    ada.has_in_view("dialog select")
    ada.all("dialog select").select_option("1")
    ada.confirm("Open")
    ada.button("Last move").click()
    ada.sees("Zoë wins, as the file claims.", ".story")
    ada.link("Results").click()
    ada.sees("its players and moves are as the file claims", ".results")
    ada.link("Tilehall").click()
    ada.sees("Zoë wins, as the file claims", ".own")


@in_both_browsers
def test_a_saved_fork_credits_nobody_with_the_moves_before_it(visit, api, finished):
    fork = api.create("m", [{"name": "Nora"}, BOT], seed=3, moves=finished.moves()[:30])
    ok(fork.resign(0))
    ada = visit(**PHONE)
    upload(ada, fork.get("/record").content)
    ada.sees("Nora made no costly move", ".analysis")
    ada.sees("Earlier player 1", ".shown-hands")
    ada.button("Last move").click()
    ada.sees("This game began here", ".log")
    assert set(ada.all(".log .move bdi").all_text_contents()[-30:]) == {
        "Earlier player 1",
        "Earlier player 2",
    }


def test_a_better_tile_on_the_same_cell_is_not_called_played(visit, api):
    game = api.create("blockers", 2, seed=1)
    legal = ok(game.get("/legal-moves", 0))["moves"]
    made, better = next(
        (one, other) for one in legal for other in legal if one is not other and one["cell"] == other["cell"]
    )
    ok(game.play(0, made["move"], 0))
    ok(game.resign(1))
    [judged] = ok(game.get("/analysis"))["moves"]
    judged |= {"best": better["move"], "best_effects": better["effects"], "loss": 0.2}
    ada = visit(game, [0], address="about:blank")
    ada.page.route("**/analysis", lambda route: route.fulfill(json={"moves": [judged]}))
    ada.page.goto(f"/#/games/{game.id}/replay/0")
    ada.all(".costly").click()
    ada.expect(ada.all(".suggested")).to_have_text(["Better"])
    ada.sees(f"placed red {made['tile']} on {made['cell']}", ".story")
    ada.counts(".story .picture", 2)


def test_a_file_that_claims_a_fork_at_its_end_is_still_only_a_claim(visit, finished):
    record = ok(finished.get("/record"))
    edited = {**record, "seats": record["seats"][::-1], "forked_at": len(record["moves"])}
    ada = visit(**PHONE)
    upload(ada, json.dumps(edited).encode())
    ada.sees("as the file claims", ".claim")
    ada.has_in_view(".claim")
    ada.link("Results").click()
    ada.sees("wins, as the file claims", ".results h2")


def test_a_forfeit_is_told_by_its_cause_in_the_picker_and_the_replay(visit, api):
    game = api.create("blockers", [{"name": "Ada"}, {"name": "Bo"}])
    game.step(2)
    ok(game.resign(0))
    record = ok(game.get("/record"))
    causes = {
        "resigned": "resigned",
        "timeout": "ran out of time",
        "error": "crashed",
        "illegal_move": "made an illegal move",
        "limit": "went over a limit",
    }
    lines = [json.dumps({**record, "forfeits": [{"seat": 0, "ply": 2, "reason": cause}]}) for cause in causes]
    ada = visit()
    upload(ada, "\n".join(lines).encode())
    ada.expect(ada.all("dialog option")).to_contain_text(
        [f"Ada ({told}), Bo (won, 1)" for told in causes.values()]
    )
    ada.all("dialog select").select_option("2")
    ada.confirm("Open")
    ada.button("Last move").click()
    ada.sees("Ada crashed.", ".story")


def test_playing_on_offers_my_own_seat_against_the_same_bots_and_copies_no_name(visit, api):
    account = new_account(api, "ada")
    player = remote(api, account)
    setup = {"rules": {"game": "blockers"}, "seats": [{"bot": "random"}, player.seat, {"bot": "search"}]}
    game_id = ok(player.call("POST", "/games", setup))["game"]["id"]
    ok(player.call("POST", f"/games/{game_id}/resign"))
    ada = visit(account=account, address=f"/#/games/{game_id}/replay/0")
    ada.button("Play on from here").click()
    ada.confirm("Play")
    ada.sees("Your turn")
    fork = RemoteGame(api, ada.game_id, [])
    assert [seat["bot"] for seat in fork.view()["seats"]] == ["random", None, "search"]
    assert account["name"] not in json.dumps([fork.view(), ada.stored(fork.id)["origin"]])


def test_leaving_a_replay_just_as_its_address_is_updated(visit, finished):
    ada = visit(finished)
    ada.page.get_by_role("link", name="Replay").click()
    ada.sees("Move 0 of")
    ada.page.evaluate("() => { window.setTimeout = (later) => { window.pending = later; }; }")
    ada.button("Next move").click()
    ada.sees("Move 1 of")
    ada.page.evaluate("() => { location.hash = '#/'; pending(); }")
    ada.sees("Open a record")
