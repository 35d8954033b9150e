import re
from pathlib import Path

from tests.spec.committed import OPERATIONS, SCHEMAS
from tests.support.server import Server
from tilehall.server.schemas.problems import REFUSALS

DOCS = Path(__file__).parents[2] / "docs"
GUIDE = "".join((DOCS / page).read_text() for page in ("api.md", "players.md"))


def examples(page, server):
    """The page's blocks of Python, aimed at this server."""
    text = (DOCS / page).read_text().replace("http://localhost:8000", server.url)
    return re.findall(r"```python\n(.*?)```", text, re.DOTALL)


def test_the_examples_run_in_order(server, capsys):
    bot_loop = examples("build-a-client.md", server)[0]
    names = {}
    exec("\n".join([bot_loop, *examples("api.md", server)]), names)
    names["api"].close()
    printed = capsys.readouterr().out
    assert "winners: [" in printed and "event: finished" in printed and "Your hand" in printed
    assert all(result["game"]["status"] == "finished" for result in names["results"])


def test_the_players_examples_run_in_order(database_url):
    names = {}
    with Server(database_url) as server:
        exec("\n".join(examples("players.md", server)), names)
        names["ada"].close()
        names["bob"].close()
    assert names["awaiting"]["finished"][0]["source"] == "ladder"


def test_every_operation_and_error_is_in_the_guide():
    assert [name for name, op in OPERATIONS.items() if "/v1" in op["path"] and f"`{name}`" not in GUIDE] == []
    rows = re.findall(r"^\| (\d{3}) \| (.*?) \|", GUIDE, re.MULTILINE)
    listed = {code: int(status) for status, codes in rows for code in re.findall(r"\w+", codes)}
    assert listed == {code: REFUSALS[code].status for code in SCHEMAS["ErrorCode"]["enum"]}
