import re
import struct
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from tests.engine.names import NAMES
from tests.engine.oracles import BLOCKERS_FACES, M_BOX
from tests.engine.samples import SETUPS, sample
from tilehall_engine import Game, InvalidRequest, picture
from tilehall_engine.pictures.artist import artwork
from tilehall_engine.pictures.png import drawable, png_of
from tilehall_engine.table import Player, import_record, open_table, views

SVG = "{http://www.w3.org/2000/svg}"
ZERO_WIDTH = dict.fromkeys([0x200B, 0x200D])
DRAWN = {
    "svg",
    "title",
    "desc",
    "defs",
    "pattern",
    "g",
    "rect",
    "path",
    "text",
    "use",
    "linearGradient",
    "stop",
}


def table_of(*players, game="blockers", moves=0):
    table = open_table({"game": game}, [p if isinstance(p, Player) else Player(p) for p in players], seed=1)
    for _ in range(moves):
        table.advance(views.position_view(table, table.to_move)["legal_moves"][0], 0)
    return table


def names_in(view):
    lines = [text.text or "" for text in ElementTree.fromstring(picture(view)).iter(f"{SVG}text")]
    return [line[1:-1] for line in lines if line.endswith("\u2069")]


def shows(svg, words):
    return f">{words}</text>" in svg


@pytest.mark.parametrize("number", range(0, len(SETUPS), 3))
def test_every_position_is_an_svg_that_needs_nothing_from_outside(number):
    for game in sample(number).positions(every=23):
        svg = picture(game.view(game.to_move))
        root = ElementTree.fromstring(svg)
        assert {part.tag.removeprefix(SVG) for part in root.iter()} <= DRAWN
        assert set(re.findall(r'(?:url\(|href=")#?([^)"]*)', svg)) <= {part.get("id") for part in root.iter()}
        assert root.find(f"{SVG}desc").text == picture(game.view(game.to_move), "text")


@pytest.fixture(params=["resvg", "resvg_py"])
def each_binding(request, monkeypatch):
    pytest.importorskip(request.param)
    for other in {"resvg", "resvg_py"} - {request.param}:
        monkeypatch.setitem(sys.modules, other, None)


def test_without_a_library_only_a_png_is_refused_and_with_the_cure(monkeypatch):
    for binding in ("resvg", "resvg_py"):
        monkeypatch.setitem(sys.modules, binding, None)
    assert picture(Game("m").view()).startswith("<svg")
    with pytest.raises(InvalidRequest, match="pip install resvg-py"):
        picture(Game("m").view(), "png")


def test_the_artwork_has_every_tile():
    wanted = {f"blockers-{face}" for face in BLOCKERS_FACES}
    wanted |= {f"m-{part}" for tile in M_BOX for part in tile.split("-", 1)}
    assert wanted <= set(re.findall(r'id="(.*?)"', artwork("blockers") + artwork("m")))


@pytest.mark.parametrize("game", ["blockers", "m"])
def test_a_png_has_the_size_of_the_svg_and_changes_with_a_move(game, each_binding):
    before, after = (views.game_view(table_of("Ada", "Bob", game=game, moves=n), None) for n in (3, 4))
    png, root = picture(before, "png"), ElementTree.fromstring(picture(before))
    assert png.startswith(b"\x89PNG")
    assert struct.unpack(">II", png[16:24]) == (720, int(root.get("height")))
    assert png != picture(after, "png")


def test_it_tells_the_last_move_the_points_the_turn_and_only_the_viewers_hand():
    table = table_of("Ada", "Bob", Player(bot="greedy"), moves=1)
    view, move = views.game_view(table, 1), table.moves[0]["move"]
    assert picture(view, "text").splitlines()[-5:] == [
        f"Last move: {move} by Ada",
        "seat 0: 1 point: Ada",
        "seat 1: 0 points, you, to move: Bob",
        "seat 2: 0 points: Greedy bot",
        f"Your hand: {' '.join(view['state']['hand'])}",
    ]
    svg, watched = picture(view), picture(views.game_view(table, None))
    assert names_in(view) == ["Ada", "Bob", "Greedy bot"]
    assert all(shows(svg, words) for words in ("you", "to move", "Fewest points win"))
    assert shows(svg, f"\u2068Ada\u2069 played {move}")
    assert shows(svg, "Your hand") and not shows(watched, "Your hand")


def test_it_tells_that_a_game_came_from_a_file():
    table = table_of("Ada", "Bob", moves=1)
    table.resign(0, 0)
    view = views.game_view(import_record(views.record(table), "id", 0), None)
    assert picture(view, "text").startswith("Blockers: ended after 1 move (imported)")


def test_it_tells_how_a_game_waits_and_ends():
    waiting, resigned = table_of("Ada", Player(open=True)), table_of("Ada", "Bob")
    assert picture(views.game_view(waiting, None), "text").startswith("Blockers: waiting for players")
    waiting.cancel("expired", 0)
    assert picture(views.game_view(waiting, None), "text").startswith("Blockers: called off")
    resigned.resign(0, 0)
    ended = picture(views.game_view(resigned, None), "text")
    assert ended.endswith("seat 0: 0 points, resigned: Ada\nseat 1: 0 points, wins: Bob\n")


@pytest.mark.parametrize(("given", "shown"), NAMES)
def test_names_stay_text_and_are_told_apart(given, shown):
    view = views.game_view(table_of(*given, game="m", moves=1), None)
    assert names_in(view) == shown
    assert all(line.translate(ZERO_WIDTH).isprintable() for line in picture(view, "text").split("\n"))


def test_a_bot_is_told_from_a_player_of_its_name_and_the_text_keeps_long_names():
    view = views.game_view(table_of("W" * 30, "Greedy bot", Player(bot="greedy")), None)
    assert names_in(view)[1:] == ["Greedy bot 2", "Greedy bot 3"]
    assert "W" * 30 in picture(view, "text")


def test_a_png_spells_in_latin_letters_what_its_font_lacks():
    kept = "Zoë Дмитрий Ζωή محمد שרה प्रिया สมชาย"
    assert drawable(f"{kept} 王小明 さくら🎲") == f"{kept} WangXiaoMing sakura"
    given, spelled = table_of("王", "Wang", "🎲"), table_of("Wang 1", "Wang 2", "Player 3")
    assert picture(views.game_view(given, None), "png") == picture(views.game_view(spelled, None), "png")


def line_as_png(line):
    frame = 'xmlns="http://www.w3.org/2000/svg" width="300" height="60" font-family="FiraGO" font-size="30"'
    return png_of(f'<svg {frame}><text y="40">{line}</text></svg>')


def test_a_hebrew_name_begins_at_the_right_and_its_latin_word_stays_whole(each_binding):
    svg = picture(views.game_view(table_of("שרה bot2", "Bob"), None))
    [line] = re.findall(">(\u2068ש.*?)<", svg)
    assert line_as_png(line) == line_as_png("bot2 שרה") != line_as_png("2bot שרה")


@pytest.mark.parametrize(("first", "second"), [("Ada", "प्रिया"), ("Ada", "น้ำ"), ("שרה", "محمد")])
def test_a_second_script_in_a_name_is_shaped_as_it_is_alone(first, second, each_binding):
    isolated = f"\u2068{first} \u2068{second}\u2069\u2069"
    assert line_as_png(f"\u2068{first} {second}\u2069") == line_as_png(isolated)


def test_a_game_shows_itself_in_a_notebook():
    game = Game("m", 3, seed=7)
    assert game._repr_svg_() == picture(game.view(0))
    game.play_out(1)
    assert game._repr_svg_() == picture(game.view())


def test_what_is_no_view_or_no_format_is_refused():
    with pytest.raises(InvalidRequest, match="svg, png or text, not 'jpeg'"):
        picture(Game("m").view(), "jpeg")
    with pytest.raises(InvalidRequest, match="a view is a dict"):
        picture(Game("m"))


def test_the_libraries_are_loaded_only_to_draw():
    script = (
        "import sys, tilehall_engine; print(*{'resvg', 'resvg_py', 'pymupdf_fonts'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == ""
