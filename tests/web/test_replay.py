"""Replays, record files and playing on from a position."""

import json

import pytest

from tests.support.api import RemoteGame, ok
from tests.web.games import BOT, PHONE, logged_moves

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


def test_the_graph_marks_the_costliest_moves_and_the_board_shows_a_better_one(visit, finished):
    ada = visit()
    with ada.page.expect_response("**/analysis", timeout=120_000) as answer:
        ada.page.goto(f"/#/games/{finished.id}/replay/0")
    judged = answer.value.json()["moves"]
    ada.counts("polyline.series", 2)
    ada.counts(".chart-mark", ada.all(".costly").count())
    worst = max(judged, key=lambda move: move["loss"])
    ada.all(".costly").first.click()
    ada.sees(f"Move {worst['ply']} of")
    ada.counts(f"[data-cell='{worst['best'].split('@')[1]}'][aria-label*=Better]", 1)
    ada.sees(f"Zoë {round(100 * judged[worst['ply'] - 1]['win_chances'][0])}%", ".legend")


def test_on_a_phone_the_board_the_buttons_and_six_hands_are_in_view(visit, api):
    game = api.create("m", [{}, *[BOT] * 5])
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


def test_a_wrong_file_is_refused_with_the_cause(visit, finished):
    record = ok(finished.get("/record"))
    ada = visit()
    ada.expects_failed_requests = True
    for content, cause in [
        (b"\x89PNG", "not a game record"),
        (None, "not a game record"),
        ({**record, "format": 2}, "format"),
        ({**record, "moves": ["take@9,9"]}, "a move was changed"),
        ({**record, "salt": "0" * 32}, "one was changed"),
        ({**record, "score": {**record["score"], "winners": [0, 1]}}, "but the moves give"),
        ({**record, "moves": record["moves"][:5]}, "not over after these 5 moves"),
    ]:
        upload(ada, content if isinstance(content, bytes) else json.dumps(content).encode())
        ada.sees(cause, ".open-record .fault")


def test_leaving_a_replay_just_as_its_address_is_updated(visit, finished):
    ada = visit(finished)
    ada.page.get_by_role("link", name="Replay").click()
    ada.sees("Move 0 of")
    ada.page.evaluate("() => { window.setTimeout = (later) => { window.pending = later; }; }")
    ada.button("Next move").click()
    ada.sees("Move 1 of")
    ada.page.evaluate("() => { location.hash = '#/'; pending(); }")
    ada.sees("Open a record")
