import re
from pathlib import Path

from tests.spec.committed import OPERATIONS, SCHEMAS
from tests.support.rival import ladder_rival
from tests.support.server_thread import ServerThread
from tilehall.server.schemas.problems import REFUSALS

DOCS = Path(__file__).parents[2] / "docs"
GUIDE = "".join((DOCS / page).read_text(encoding="utf-8") for page in ("api.md", "players.md"))


def examples(page, server):
    """The page's blocks of Python, aimed at this server."""
    text = (DOCS / page).read_text(encoding="utf-8").replace("http://localhost:8000", server.url)
    return re.findall(r"```python\n(.*?)```", text, re.DOTALL)


def test_the_first_example_plays_through_the_python_client(server, capsys):
    exec(examples("build-a-client.md", server)[0], {})
    assert re.fullmatch(rf"Open {server.url}/#/games/\S+\nwinners: \[.+\]\n", capsys.readouterr().out)


def test_the_table_of_sdks_says_what_is_checked():
    page = (DOCS / "build-a-client.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (\S+) \| \[.*?\]\((.*?)\) \| (.*?) \|", page, re.MULTILINE)
    script = (DOCS.parent / "openapi/check.sh").read_text(encoding="utf-8")
    steps = dict(re.findall(r"^check_(\w+)\(\) \{(.*?)^\}", script, re.MULTILINE | re.DOTALL))
    assert f"set -- {' '.join(steps)}\n" in script
    plays = {language.lower().replace("#", "sharp"): "play" in tested.lower() for language, _, tested in rows}
    assert plays == {name: '"$url"' in step for name, step in steps.items() if name != "schemathesis"}
    assert all((DOCS / settings).is_file() for _, settings, _ in rows)


def test_the_examples_run_in_order(server, capsys):
    bot_loop = examples("build-a-client.md", server)[1]
    names = {}
    exec("\n".join([bot_loop, *examples("api.md", server)]), names)
    names["api"].close()
    printed = capsys.readouterr().out
    assert "winners: [" in printed and "event: finished" in printed and "Your hand" in printed
    assert all(result["game"]["status"] == "finished" for result in names["results"])


def test_the_players_examples_run_in_order(database_url):
    names = {}
    with ServerThread(database_url) as server, ladder_rival(server.url, "m"):
        exec("\n".join(examples("players.md", server)), names)
        names["ada"].close()
        names["bob"].close()
    assert names["awaiting"]["finished"][0]["source"] == "ladder"


def test_every_operation_and_error_is_in_the_guide():
    assert [name for name, op in OPERATIONS.items() if "/v1" in op["path"] and f"`{name}`" not in GUIDE] == []
    rows = re.findall(r"^\| (\d{3}) \| (.*?) \|", GUIDE, re.MULTILINE)
    listed = {code: int(status) for status, codes in rows for code in re.findall(r"\w+", codes)}
    assert listed == {code: REFUSALS[code].status for code in SCHEMAS["ErrorCode"]["enum"]}
