import re
import struct
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from tests.engine.samples import SETUPS, sample
from tilehall_engine import Game, InvalidRequest, picture
from tilehall_engine.pictures.lettering import BOLD, REGULAR, outline
from tilehall_engine.table import Player, import_record, open_table, views

SVG = "{http://www.w3.org/2000/svg}"
DRAWN = {"svg", "title", "desc", "defs", "pattern", "g", "rect", "path", "text"}


def table_of(*players, game="blockers", moves=0):
    table = open_table({"game": game}, [p if isinstance(p, Player) else Player(p) for p in players], seed=1)
    for _ in range(moves):
        table.advance(views.position_view(table, table.to_move)["legal_moves"][0], 0)
    return table


def names_in(view):
    return [text.text for text in ElementTree.fromstring(picture(view)).iter(f"{SVG}text")]


def shows(svg, words, font=BOLD):
    return f'd="{outline(words, font).path}"' in svg


@pytest.mark.parametrize("number", range(0, len(SETUPS), 3))
def test_every_position_is_an_svg_that_needs_nothing_from_outside(number):
    for game in sample(number).positions(every=23):
        svg = picture(game.view(game.to_move))
        root = ElementTree.fromstring(svg)
        assert {part.tag.removeprefix(SVG) for part in root.iter()} <= DRAWN
        assert {text.get("fill") for text in root.iter(f"{SVG}text")} == {"none"}
        assert set(re.findall(r"url\(#?(.*?)\)", svg)) <= {part.get("id") for part in root.iter()}
        assert root.find(f"{SVG}desc").text == picture(game.view(game.to_move), "text")


@pytest.mark.parametrize("game", ["blockers", "m"])
def test_a_png_has_the_size_of_the_svg_and_changes_with_a_move(game):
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
    assert all(shows(svg, words) for words in ("Ada", "Bob", "Greedy bot", "you", "to move"))
    assert shows(svg, f" played {move}", REGULAR)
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


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ('<script>"&]]>', '<script>"&]]>'),
        ("a\x1b[2J\n\u202eb\x00\ud800\uffff", "a[2J b"),
        ("Zoe\u0308 Дмитрий Ζωή", "Zoë Дмитрий Ζωή"),
        ("王小明 さくら", "WangXiaoMing sakura"),
        ("محمد שרה प्रिया สมชาย", "محمد שרה प्रिया สมชาย"),
        ("Ada 🎲", "Ada"),
        ("🎲", "Player 1"),
        ("\u200b\u200d", "Player 1"),
        ("x" + "\u0301" * 60, "x" + "\u0301" * 3),
        ("W" * 64, "W" * 13 + "…"),
    ],
)
def test_a_name_stays_text_and_keeps_to_its_room(name, shown):
    view = views.game_view(table_of(name, "Bob", moves=1), None)
    assert names_in(view) == [shown, "Bob"]
    assert all(line.replace("\u200d", "").isprintable() for line in picture(view, "text").split("\n"))


def test_names_that_would_look_the_same_are_numbered():
    table = table_of("W" * 30, "W" * 31, "Greedy bot", Player(bot="greedy"))
    assert [name[-3:] for name in names_in(views.game_view(table, None))] == ["… 1", "… 2", "t 3", "t 4"]


def test_a_name_that_reads_from_the_right_begins_at_the_right():
    def glyphs(text):
        return re.split(r"M-?\d+ -?\d+", outline(text, BOLD).path)[1:]

    assert glyphs("אב12") == glyphs("1") + glyphs("2") + glyphs("ב") + glyphs("א")
    assert glyphs("a אב c") == glyphs("a ") + glyphs("ב") + glyphs("א") + glyphs(" c")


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
    script = "import sys, tilehall_engine; print(*{'resvg', 'uharfbuzz'} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == ""
