import json

import pytest

from tests.support.api import ok, refusal


@pytest.mark.parametrize(("start", "ending"), [("", "\n"), ("\ufeff", "\r\n")])
def test_an_export_is_refused_with_what_to_do_and_each_of_its_lines_is_imported(api, start, ending):
    def post(text):
        return api.post("/v1/records", content=start + text, headers={"Content-Type": "application/json"})

    game = api.create(seats=[{"name": "Zoë"}, {}])
    game.resign(0)
    line = json.dumps(ok(game.get("/record")), ensure_ascii=False) + ending
    refused = post(line * 2)
    assert refusal(refused) == (422, "invalid_request")
    assert "JSON Lines export of records does. Send each line in a request" in refused.json()["detail"]
    assert "JSON Lines" not in post(line.strip() + "}").json()["detail"]
    assert ok(post(line))["game"]["status"] == "finished"
