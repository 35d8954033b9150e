import re
from pathlib import Path

from tests.spec.committed import OPERATIONS, SCHEMAS
from tilehall.api.problems import STATUSES

GUIDE = (Path(__file__).parents[2] / "docs" / "api.md").read_text()


def test_the_examples_run_in_order(server, capsys):
    program = "\n".join(re.findall(r"```python\n(.*?)```", GUIDE, re.DOTALL))
    names = {}
    exec(program.replace("http://localhost:8000", server.url), names)
    names["api"].close()
    printed = capsys.readouterr().out
    assert "winners: [" in printed and "event: finished" in printed
    assert all(result["game"]["status"] == "finished" for result in names["results"])


def test_every_operation_and_error_is_in_the_guide():
    assert [name for name, op in OPERATIONS.items() if "/v1" in op["path"] and f"`{name}`" not in GUIDE] == []
    rows = re.findall(r"^\| (\d{3}) \| (.*?) \|", GUIDE, re.MULTILINE)
    listed = {code: int(status) for status, codes in rows for code in re.findall(r"\w+", codes)}
    assert listed == {code: STATUSES[code] for code in SCHEMAS["ErrorCode"]["enum"]}
