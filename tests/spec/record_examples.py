"""Sends the spec's example requests to a server. `python -m tests.spec.record_examples` saves the answers.

The examples that need a rated game or a tournament under way are excerpts, and are edited by hand.
"""

import json
import re
from copy import deepcopy
from tempfile import TemporaryDirectory

from tests.spec.committed import OPERATIONS, success
from tests.support.api import bearer
from tests.support.server_thread import serving
from tilehall.server.api.spec.document import EXAMPLES

# Ids, tokens, salts, hashes and times differ from game to game, and the engine may be uncompiled.
VARYING = re.compile(r'[0-9a-f]{32,}|\d{4}-[\d-]+T[\d:.]+Z|(?<="engine_compiled": )\w+')


def steady(value):
    return VARYING.sub("…", json.dumps(value, indent=1, sort_keys=True))


def tour(api, examples, prepare=lambda name, body: body):
    """Gives each operation's name and example, with the body that was sent and the answer."""
    exchanges = []

    def send(name, game=None, token=None, example=0, edit=lambda body: None, **in_path):
        operation, shown = OPERATIONS[name], examples[name][example]
        edit(body := deepcopy(shown["request"]))
        path = operation["path"].format(game_id=game and game["game"]["id"], **in_path)
        headers = bearer(token) if token else {}
        response = api.request(operation["method"], path, json=body and prepare(name, body), headers=headers)
        status, declared = success(operation)
        assert response.status_code == status, response.text
        answer = response.json() if "application/json" in declared["content"] else response.text
        exchanges.append((name, shown, body, answer))
        return answer

    game, invitation = send("create_game"), send("create_game", example=1)
    for name in ["list_rulesets", "explain_rules", "list_games", "get_health", "get_readiness"]:
        send(name)
    send("join_game", invitation)
    for name in ["get_game", "list_legal_moves", "play_move", "get_score", "list_moves", "resign"]:
        send(name, game, game["tokens"][0])
    send("stream_events", game)
    record = send("get_record", game)
    send("get_replay", game)
    send("watch_games", edit=lambda body: body["items"][0].update(game_id=game["game"]["id"]))
    (twin,) = send("create_games")["results"]
    send(
        "play_moves",
        edit=lambda body: body["items"][0].update(game_id=twin["game"]["id"], tokens=twin["tokens"]),
    )
    send("import_record", edit=lambda body: body.update(record))
    invitation = send("create_game", example=1)
    send("cancel_game", invitation, invitation["tokens"][0])
    key = send("rotate_key", token=send("create_player")["key"])["key"]
    cup = {"token": key, "tournament_id": send("create_tournament", token=key)["id"]}
    for name in [
        "update_tournament",
        "enter_tournament",
        "withdraw",
        "enter_tournament",
        "cancel_tournament",
    ]:
        send(name, **cup)
    send("seek", token=key)
    return exchanges


if __name__ == "__main__":
    saved = json.loads(EXAMPLES.read_bytes())
    with TemporaryDirectory() as folder, serving(f"sqlite:///{folder}/examples.db") as api:
        for _, example, body, answer in tour(api, saved["operations"]):
            # New ids and times alone are no reason to change the spec.
            if steady(answer) != steady(example["response"]):
                example.update(request=body, response=answer)
    EXAMPLES.write_text(json.dumps(saved, indent=1) + "\n", encoding="utf-8", newline="\n")
