import json
import re

import pytest

from tests.spec.committed import OPERATIONS, SCHEMAS, examples, only_media, success, validate
from tests.spec.record_examples import steady, tour
from tests.support.api import ok
from tests.support.server_thread import serving
from tilehall.server.api.spec.document import EXAMPLES


@pytest.mark.parametrize("name", OPERATIONS)
def test_every_body_has_examples_that_fit_its_schema(name):
    operation = OPERATIONS[name]
    bodies = [operation.get("requestBody", {}), *operation["responses"].values()]
    for body in filter(lambda body: "content" in body, bodies):
        assert examples(body)
        for example in examples(body):
            validate(example, only_media(body)["schema"])


def moves_counted(metrics):
    return float(re.search(r"# TYPE tilehall_moves_total counter\ntilehall_moves_total (.+)", metrics)[1])


def with_nulls(value, schema):
    """With null for each optional field that is left out, at any depth, as some clients write it."""
    if "$ref" in schema:
        return with_nulls(value, SCHEMAS[schema["$ref"].rpartition("/")[2]])
    if "discriminator" in schema:
        tag = schema["discriminator"]
        return with_nulls(value, {"$ref": tag["mapping"][value[tag["propertyName"]]]})
    if isinstance(value, list):
        return [with_nulls(item, schema["items"]) for item in value]
    if isinstance(value, dict) and "properties" in schema:
        fields = schema["properties"].items()
        return {name: with_nulls(value[name], field) if name in value else None for name, field in fields}
    return value


@pytest.mark.parametrize("nulls", [False, True], ids=["as written", "with nulls"])
def test_a_server_gives_the_answers_in_the_examples(database_url, nulls):
    def prepare(name, body):
        return with_nulls(body, only_media(OPERATIONS[name]["requestBody"])["schema"]) if nulls else body

    with serving(database_url) as api:
        # The counter belongs to the process, where other tests' servers have run.
        moves_before = moves_counted(api.get("/metrics").text)
        exchanges = tour(api, json.loads(EXAMPLES.read_bytes())["operations"], prepare)
        moves = moves_counted(api.get("/metrics").text) - moves_before
    for name, example, _, answer in exchanges:
        assert steady(answer) == steady(example["response"]), name
    # Two moves each in the game, in the batch and in the imported record.
    assert moves == 3 * moves_counted(examples(success(OPERATIONS["get_metrics"])[1])[0])
    of_games = {
        name for name, op in OPERATIONS.items() if op["tags"][0] not in ("players", "ladder", "tournaments")
    }
    by_hand = {"get_metrics", "get_hint", "get_picture", "get_analysis", "leave_game", "rematch"}
    assert of_games - {name for name, *_ in exchanges} == by_hand


def test_a_whole_number_may_be_written_as_a_float(api):
    forfeits = [{"seat": 2.0, "ply": 0.0, "reason": "resigned"}]
    game = api.create(seats=3, seed=1.0, forfeits=forfeits)
    assert game.created["state"] == api.create(seats=3, seed=1).created["state"]
    assert game.created["seats"][2]["forfeit"] == "resigned"
    move = game.created["legal_moves"][0]
    assert game.play(0, move, 0.5).status_code == 422
    assert ok(game.play(0, move, 0.0))["ply"] == 1
