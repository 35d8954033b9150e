import re
from pathlib import Path

from tests.spec.committed import OPERATIONS, SCHEMAS
from tests.support.server import Server
from tilehall.schemas.problems import REFUSALS

DOCS = Path(__file__).parents[2] / "docs"
GUIDE = "".join((DOCS / page).read_text() for page in ("api.md", "players.md"))


def test_the_examples_run_in_order(server, capsys):
    program = "\n".join(re.findall(r"```python\n(.*?)```", (DOCS / "api.md").read_text(), re.DOTALL))
    names = {}
    exec(program.replace("http://localhost:8000", server.url), names)
    names["api"].close()
    printed = capsys.readouterr().out
    assert "winners: [" in printed and "event: finished" in printed
    assert all(result["game"]["status"] == "finished" for result in names["results"])


def test_the_players_example_plays_a_ladder_game(database_url):
    (program,) = re.findall(r"```python\n(.*?)```", (DOCS / "players.md").read_text(), re.DOTALL)
    names = {}
    with Server(database_url) as server:
        exec(program.replace("http://localhost:8000", server.url), names)
        names["api"].close()
    assert names["awaiting"]["finished"][0]["source"] == "ladder"


def test_every_operation_and_error_is_in_the_guide():
    assert [name for name, op in OPERATIONS.items() if "/v1" in op["path"] and f"`{name}`" not in GUIDE] == []
    rows = re.findall(r"^\| (\d{3}) \| (.*?) \|", GUIDE, re.MULTILINE)
    listed = {code: int(status) for status, codes in rows for code in re.findall(r"\w+", codes)}
    assert listed == {code: REFUSALS[code].status for code in SCHEMAS["ErrorCode"]["enum"]}
