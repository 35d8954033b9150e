import builtins
import json
import re
import subprocess
import sys
import typing

import pytest
from click.testing import CliRunner
from jsonschema import Draft202012Validator

from tests.spec.committed import OPERATIONS, PATH, SCHEMAS, SPEC, examples, nodes, only_media, validate
from tests.support.api import ok
from tilehall.cli import main

ROUTES = {
    "list_rulesets": "GET /v1/rulesets",
    "explain_rules": "POST /v1/rules/explain",
    "create_game": "POST /v1/games",
    "list_games": "GET /v1/games",
    "get_game": "GET /v1/games/{game_id}",
    "watch_games": "POST /v1/batch/events",
    "get_picture": "GET /v1/games/{game_id}/picture",
    "join_game": "POST /v1/games/{game_id}/join",
    "play_move": "POST /v1/games/{game_id}/moves",
    "list_legal_moves": "GET /v1/games/{game_id}/legal-moves",
    "get_score": "GET /v1/games/{game_id}/score",
    "resign": "POST /v1/games/{game_id}/resign",
    "list_moves": "GET /v1/games/{game_id}/moves",
    "stream_events": "GET /v1/games/{game_id}/events",
    "get_record": "GET /v1/games/{game_id}/record",
    "get_replay": "GET /v1/games/{game_id}/replay",
    "create_games": "POST /v1/batch/games",
    "play_moves": "POST /v1/batch/moves",
    "leave_game": "POST /v1/games/{game_id}/leave",
    "cancel_game": "POST /v1/games/{game_id}/cancel",
    "rematch": "POST /v1/games/{game_id}/rematch",
    "import_record": "POST /v1/records",
    "get_hint": "GET /v1/games/{game_id}/hint",
    "get_analysis": "GET /v1/games/{game_id}/analysis",
    "create_player": "POST /v1/players",
    "get_me": "GET /v1/me",
    "delete_me": "DELETE /v1/me",
    "rotate_key": "POST /v1/me/key",
    "get_player": "GET /v1/players/{name}",
    "list_player_games": "GET /v1/players/{name}/games",
    "list_player_records": "GET /v1/players/{name}/records",
    "list_ratings": "GET /v1/players/{name}/ratings",
    "list_turns": "GET /v1/me/turns",
    "seek": "PUT /v1/me/seek",
    "stop_seeking": "DELETE /v1/me/seek",
    "get_leaderboard": "GET /v1/leaderboard",
    "create_tournament": "POST /v1/tournaments",
    "list_tournaments": "GET /v1/tournaments",
    "get_tournament": "GET /v1/tournaments/{tournament_id}",
    "update_tournament": "PATCH /v1/tournaments/{tournament_id}",
    "get_standings": "GET /v1/tournaments/{tournament_id}/standings",
    "remove_entrant": "DELETE /v1/tournaments/{tournament_id}/entrants/{name}",
    "enter_tournament": "POST /v1/tournaments/{tournament_id}/entry",
    "withdraw": "DELETE /v1/tournaments/{tournament_id}/entry",
    "start_tournament": "POST /v1/tournaments/{tournament_id}/start",
    "cancel_tournament": "POST /v1/tournaments/{tournament_id}/cancel",
    "list_tournament_games": "GET /v1/tournaments/{tournament_id}/games",
    "list_tournament_records": "GET /v1/tournaments/{tournament_id}/records",
    "get_health": "GET /healthz",
    "get_readiness": "GET /readyz",
    "get_metrics": "GET /metrics",
}
FIELDS = {
    f"{name}.{field}": schema
    for name, shape in SCHEMAS.items()
    for field, schema in shape.get("properties", {}).items()
}


def printed_spec(*options):
    return CliRunner().invoke(main, ["openapi", *options], catch_exceptions=False).stdout


def test_the_committed_spec_is_current():
    printed = printed_spec()
    # Comparing the texts themselves would have pytest diff thousands of lines.
    is_current = printed == PATH.read_text(encoding="utf-8")
    assert is_current, "run `make openapi` and commit the result"


def test_the_server_serves_the_committed_spec(api):
    is_same = ok(api.get("/openapi.json")) == SPEC
    assert is_same


def test_starting_the_server_does_not_build_the_spec():
    spec = "tilehall.server.api.spec.document"
    program = f"import sys, tilehall.server as s; s.create_app(); print({spec!r} in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"


def test_operation_ids_keep_their_routes():
    assert {name: f"{op['method']} {op['path']}" for name, op in OPERATIONS.items()} == ROUTES


@pytest.mark.parametrize("name", ROUTES)
def test_an_operation_explains_itself(name):
    operation = OPERATIONS[name]
    (tag,) = operation["tags"]
    assert tag in [group["name"] for group in SPEC["tags"]]
    assert operation["summary"] and operation["description"]
    assert all(parameter["description"] for parameter in operation.get("parameters", []))
    assert all(response["description"] for response in operation["responses"].values())


@pytest.mark.parametrize("name", ROUTES)
def test_an_operation_lists_each_of_its_errors_under_its_status(name):
    listed = set()
    for status, response in OPERATIONS[name]["responses"].items():
        if int(status) >= 400:
            assert list(response["content"]) == ["application/problem+json"]
            assert only_media(response)["schema"] == {"$ref": "#/components/schemas/Problem"}
            for problem in examples(response):
                assert problem["status"] == int(status) and f"`{problem['code']}`" in response["description"]
                listed.add(problem["code"])
    assert "internal_error" in listed


def test_security():
    def needing(*requirements):
        return {name for name, op in OPERATIONS.items() if op.get("security", []) == list(requirements)}

    seat, player, create = {"SeatToken": []}, {"PlayerKey": []}, {"CreateKey": []}
    assert needing(seat) == {
        "play_move",
        "list_legal_moves",
        "resign",
        "leave_game",
        "cancel_game",
        "rematch",
        "get_hint",
    }
    assert needing(create, player, {}) == {"create_game", "create_games", "import_record"}
    assert needing(create, {}) == {"create_player"}
    assert {"get_game", "stream_events"} < needing(seat, {})
    assert {"get_me", "list_turns", "seek", "start_tournament"} < needing(player)
    assert "join_game" in needing(player, {}) and "play_moves" in needing()
    assert SPEC["components"]["securitySchemes"]["CreateKey"]["name"] == "X-Create-Key"


def test_schemas_are_valid_and_references_resolve():
    for schema in SCHEMAS.values():
        Draft202012Validator.check_schema(schema)
    used = {node["$ref"] for node in nodes(SPEC) if "$ref" in node}
    components = SPEC["components"]
    assert used == {
        f"#/components/{kind}/{name}" for kind in ("schemas", "examples") for name in components[kind]
    }


def test_every_field_is_described():
    assert [name for name, field in FIELDS.items() if not field.get("description")] == []


def test_no_schema_hides_a_common_built_in_type():
    others = """Any Array Boolean Class Context Date DateTime Dictionary Duration Enum Error Event File
        Function Headers Instant Integer List Map Number Object Omit Optional Partial Path Pick Promise Record
        Request Required Response Result Set Stream String Symbol Task Text Time Tuple Type Union Void"""
    assert SCHEMAS.keys() & {*others.split(), *dir(builtins), *typing.__all__} == set()


def test_generators_need_to_invent_no_names():
    assert "Game" in SCHEMAS and all(re.fullmatch("[A-Z][A-Za-z]+", name) for name in SCHEMAS)
    assert not re.search("GameView|Input|Output", " ".join(SCHEMAS))
    # In Go, `NewSeat` is the constructor of `Seat`.
    assert not any(f"New{name}" in SCHEMAS for name in SCHEMAS)
    parameters = [op.get("parameters", []) for op in OPERATIONS.values()]
    for node in nodes([*FIELDS.values(), parameters]):
        assert not node.keys() & {"enum", "oneOf", "allOf", "properties", "title"}, node
        assert node.get("anyOf", [None, {"type": "null"}])[1:] == [{"type": "null"}], node


def test_only_fields_that_may_be_missing_from_a_response_are_optional():
    optional = {
        f"{name}.{field}"
        for name, shape in SCHEMAS.items()
        for field in shape.get("properties", {})
        if "additionalProperties" not in shape and field not in shape["required"]
    }
    assert optional == {
        "Problem.reason",
        "Problem.errors",
        "RecordSeat.open",
        "RecordSeat.player",
        "Score.reason",
        "Score.cancellation",
        "ForfeitEvent.seconds",
    } | {
        f"GameRecord.{field}"
        for field in (
            "id",
            "created_at",
            "seconds_per_move",
            "move_times",
            "move_seconds",
            "bank_seconds",
            "increment_seconds",
            "preset_deal",
            "source",
            "imported_plies",
            "forked_at",
            "competitive",
            "public",
            "tournament_id",
            "seating",
        )
    }


def test_requests_need_only_what_has_no_default():
    assert SCHEMAS["CreateGame"]["required"] == ["rules", "seats"]
    assert SCHEMAS["BlockersOptions"]["required"] == SCHEMAS["MOptions"]["required"] == ["game"]
    assert OPERATIONS["play_move"]["requestBody"]["required"]
    assert not OPERATIONS["join_game"]["requestBody"].get("required")
    assert [name for name, field in FIELDS.items() if "default" in field and "const" not in field] == []


def test_a_request_may_have_null_for_any_optional_field():
    for name, shape in SCHEMAS.items():
        if shape.get("additionalProperties") is False:
            for field in shape["properties"].keys() - set(shape.get("required", [])):
                validate(None, FIELDS[f"{name}.{field}"])


@pytest.mark.parametrize("dialect", ["nswag", "rust"])
def test_a_dialect_has_the_same_operations_and_fields_but_for_the_tags(dialect, tmp_path):
    assert printed_spec("--dialect", dialect, "--output", str(tmp_path / "spec.json")) == ""
    spec = json.loads((tmp_path / "spec.json").read_bytes())
    assert {op["operationId"] for path in spec["paths"].values() for op in path.values()} == ROUTES.keys()
    schemas = spec["components"]["schemas"]
    fields = {f"{name}.{field}" for name, shape in schemas.items() for field in shape.get("properties", {})}
    assert FIELDS.keys() - fields == {name for name, field in FIELDS.items() if "const" in field}
    used = {node["$ref"].rpartition("/")[2] for node in nodes(schemas) if "$ref" in node}
    assert used <= schemas.keys()


def test_event_payloads_are_components():
    assert set(SCHEMAS["GameEvent"]["discriminator"]["mapping"]) == {
        "join",
        "leave",
        "move",
        "forfeit",
        "finished",
        "rematch",
    }
    assert "itemSchema" not in json.dumps(SPEC)


@pytest.mark.parametrize("release", ["0.3.0", "0.4.0"])
def test_all_that_a_release_declared_is_still_there(release):
    released = json.loads(
        (PATH.parents[1] / f"tests/released/api-{release}.json").read_text(encoding="utf-8")
    )
    assert released["routes"].items() <= ROUTES.items()
    assert set(released["schemas"]) <= SCHEMAS.keys() and set(released["fields"]) <= FIELDS.keys()
