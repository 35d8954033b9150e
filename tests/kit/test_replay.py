import json
from pathlib import Path

import pytest

from tilehall_engine import bots, picture
from tilehall_engine.table import Player, open_table, views


def play(game="m", moves=None):
    """A finished table and each view that was given. After `moves` moves the seat to move resigns."""
    table = open_table({"game": game}, [Player("Zoë \x1b[2J[red]"), Player(bot="random")], seed=3)
    given = []
    while (seat := table.to_move) is not None:
        given.append(views.game_view(table, seat))
        if table.ply == moves:
            table.resign(seat, 0)
        else:
            table.advance(bots.choose("random", given[-1], b"secret"), 0)
    return views.record(table), given


def save(record, encoding="utf-8"):
    text = json.dumps(record, indent=2, ensure_ascii=False)
    Path("game.json").write_text(text, encoding=encoding, newline="\r\n")


@pytest.mark.parametrize("game", ["blockers", "m"])
def test_it_shows_the_table_at_any_ply(tilehall, game):
    record, given = play(game)
    save(record)
    for ply in (0, 7, -1):
        shown, seat = tilehall("replay", "game.json", "--ply", ply).stdout, given[ply]["you"]
        assert f"at ply {given[ply]['ply']}\n" in shown
        assert f"holds {' '.join(given[ply]['state']['hand'])}\n" in shown
        assert f"Next move: {record['moves'][ply]} by seat {seat}" in shown
    listing = tilehall("replay", "game.json", "--moves").stdout
    assert [line.split()[-1] for line in listing.split("\n\n")[0].splitlines()] == record["moves"]
    assert r"Zoë \x1b[2J[red] (seat 0)" in listing
    refusal = tilehall("replay", "game.json", "--ply", 999, status=1).stderr
    assert f"the plies are 0 to {len(given)}, not 999" in refusal


@pytest.mark.parametrize("ply", [0, 5, 6])
def test_it_gives_the_view_that_a_bot_had_even_if_it_failed(tilehall, ply):
    record, given = play("blockers", moves=6)
    save(record)
    assert json.loads(tilehall("replay", "game.json", "--ply", ply, "--view").stdout) == given[ply]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_it_reads_records_as_windows_saves_them(tilehall, encoding):
    record, _ = play()
    expected = tilehall("replay", "-", input=json.dumps(record)).stdout
    save(record, encoding)
    assert tilehall("replay", "game.json").stdout == expected


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda record: record["moves"].pop(), "moves: the game is not over"),
        (lambda record: record["moves"].append("take@0,0"), "game has ended"),
        (lambda record: record["moves"].insert(4, "castle"), "moves.4: "),
        (lambda record: record.update(salt="pepper"), "deal_hash: the deal and salt are not"),
        (lambda record: record["deal"][0].pop(), "deal"),
        (
            lambda record: record["score"]["seats"][1].update(points=999),
            "score.seats.1.points: the record gives player 2 999 points",
        ),
        (
            lambda record: record["score"]["seats"].pop(),
            "score.seats: the record has a score for 1 of 2 players",
        ),
        (lambda record: record["score"].update(winners=[]), "score.winners: the record says that nobody won"),
        (
            lambda record: record["score"]["seats"].reverse(),
            "score.seats.0.seat: the score of player 1 is not what the moves give",
        ),
        (lambda record: record["forfeits"].append({"seat": 9, "ply": 0, "reason": "timeout"}), "forfeits.0"),
        (lambda record: record.pop("moves"), "moves: Field required"),
        (lambda record: record.update(format=2), "its format is 2"),
    ],
)
def test_a_changed_record_is_refused_with_the_cause(tilehall, change, message):
    record, _ = play()
    change(record)
    save(record)
    [line] = tilehall("replay", "game.json", status=1).output.splitlines()
    assert line.startswith("Error: game.json: ") and message in line


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "No such file"),
        (b"", "not valid JSON"),
        (b"\x89PNG\r\n", "not valid JSON"),
        (b"{}\n{}\n", "a record on each line"),
        (b"[]", "not a game record"),
    ],
)
def test_other_files_are_refused_with_the_cause(tilehall, content, message):
    if content is not None:
        Path("game.json").write_bytes(content)
    [line] = tilehall("replay", "game.json", status=1).output.splitlines()
    assert message in line


def test_every_view_of_a_match_comes_back_whole(tilehall, match, write):
    write(
        "bot.py",
        """
        import json
        def choose(view):
            with open(view["id"], "a") as seen: print(json.dumps(view), file=seen)
            return view["legal_moves"][0] if view["ply"] < 9 + 9 * view["you"] else "pass"
        """,
    )
    match(
        "--game",
        "m",
        "bot.py:choose",
        "bot.py:choose",
        "greedy",
        "--games",
        3,
        "--seconds-per-move",
        30,
        "--records",
        "out",
    )
    for path in Path("out").iterdir():
        for line in Path(json.loads(path.read_text())["id"]).read_text().splitlines():
            assert tilehall("replay", path, "--view", "--ply", json.loads(line)["ply"]).stdout == f"{line}\n"


def test_it_draws_a_picture_of_any_ply_for_any_seat(tilehall):
    record, given = play("blockers")
    save(record)
    tilehall("replay", "game.json", "--picture", "move 7.PNG", "--ply", 7, "--seat", 1)
    assert Path("move 7.PNG").read_bytes() == picture(given[7], "png")
    tilehall("replay", "game.json", "--picture", "end.svg")
    ended = Path("end.svg").read_text(encoding="utf-8")
    assert f"Last move: {record['moves'][-1]}" in ended and "Zoë" in ended and "Your hand" not in ended
    for flags, status, words in [
        (["--picture", "end.svg"], 1, "it exists already"),
        (["--picture", "a.jpg"], 2, "ends in .png, .svg or .txt"),
        (["--picture", "a.svg", "--seat", 2], 1, "the seats are 0 to 1"),
        (["--picture", "a.svg", "--ply", 99], 1, "the plies are 0 to 48"),
        (["--seat", 0], 2, "--seat needs --picture"),
    ]:
        assert words in tilehall("replay", "game.json", *flags, status=status).stderr
    assert not Path("a.svg").exists()
