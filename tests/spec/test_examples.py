import json
import re

import pytest

from tests.spec.committed import OPERATIONS, SCHEMAS, examples, only_media, success, validate
from tests.support.api import Api, bearer, ok
from tests.support.server_thread import ServerThread

# Ids, tokens, salts, hashes and times differ from game to game, and the engine may be uncompiled.
VARYING = re.compile(r'[0-9a-f]{32,}|\d{4}-[\d-]+T[\d:.]+Z|(?<="engine_compiled": )\w+')


def steady(value):
    return VARYING.sub("…", json.dumps(value, indent=1, sort_keys=True))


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
    sent = set()

    def send(name, created=None, example=0, as_seat=True, edit=lambda body: None):
        operation = OPERATIONS[name]
        body = (
            json.loads(json.dumps(examples(operation["requestBody"])[example]))
            if "requestBody" in operation
            else None
        )
        edit(body)
        if nulls and body:
            body = with_nulls(body, only_media(operation["requestBody"])["schema"])
        path = operation["path"].format(game_id=created and created["game"]["id"])
        headers = bearer(created["tokens"][0]) if created and as_seat else {}
        response = api.request(operation["method"], path, json=body, headers=headers)
        status, declared = success(operation)
        answer = response.json() if "application/json" in declared["content"] else response.text
        assert response.status_code == status
        assert steady(answer) == steady(examples(declared)[example])
        sent.add(name)
        return answer

    with ServerThread(database_url) as server, Api(server.url) as api:
        # The counter belongs to the process, where other tests' servers have run.
        moves_before = moves_counted(api.get("/metrics").text)
        game, invitation = send("create_game"), send("create_game", example=1)
        for name in ["list_rulesets", "explain_rules", "list_games", "get_health", "get_readiness"]:
            send(name)
        send("join_game", invitation, as_seat=False)
        for name in ["get_game", "list_legal_moves", "play_move", "get_score", "list_moves", "resign"]:
            send(name, game)
        for name in ["stream_events", "get_record", "get_replay"]:
            send(name, game, as_seat=False)
        send("watch_games", edit=lambda body: body["items"][0].update(game_id=game["game"]["id"]))
        excerpt = examples(success(OPERATIONS["get_metrics"])[1])[0]
        assert moves_counted(api.get("/metrics").text) - moves_before == moves_counted(excerpt)
        (twin,) = send("create_games")["results"]
        send(
            "play_moves",
            edit=lambda body: body["items"][0].update(game_id=twin["game"]["id"], tokens=twin["tokens"]),
        )
        send("import_record")
        send("cancel_game", send("create_game", example=1))
    with_others = {
        name for name, op in OPERATIONS.items() if op["tags"][0] in ("players", "ladder", "tournaments")
    }
    assert sent == OPERATIONS.keys() - with_others - {
        "get_metrics",
        "get_hint",
        "get_picture",
        "get_analysis",
        "leave_game",
        "rematch",
    }


def test_a_whole_number_may_be_written_as_a_float(api):
    forfeits = [{"seat": 2.0, "ply": 0.0, "reason": "resigned"}]
    game = api.create(seats=3, seed=1.0, forfeits=forfeits)
    assert game.created["state"] == api.create(seats=3, seed=1).created["state"]
    assert game.created["seats"][2]["forfeit"] == "resigned"
    move = game.created["legal_moves"][0]
    assert game.play(0, move, 0.5).status_code == 422
    assert ok(game.play(0, move, 0.0))["ply"] == 1
