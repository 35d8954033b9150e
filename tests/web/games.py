"""Games and players that the browser tests start from."""

import secrets

import pytest

from tests.support.api import RemotePlayer, bearer, ok
from tests.support.server import eventually

BOT = {"bot": "greedy"}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
in_both_browsers = pytest.mark.parametrize("browser", ["chromium", "firefox"], indirect=True)


def named(*names):
    return [{"name": name} for name in names]


def new_account(api, name):
    """A registered player, as the browser stores one. The server is shared, so the name gets an ending."""
    created = ok(api.post("/v1/players", json={"name": f"{name}-{secrets.token_hex(2)}"}))
    return {"name": created["player"]["name"], "key": created["key"]}


def remote(api, account):
    return RemotePlayer(api, account["name"], account["key"])


def logged_moves(game):
    return ok(game.get("/moves"))["moves"]


def game_where(api, rules, bots, wanted):
    """The first game in which seat 0, going for scoring lines, gets a view as wanted."""
    for seed in range(50):
        game = api.create(rules, [{}, *[BOT] * bots], seed=seed)
        view = game.created
        while view["legal_moves"]:
            if wanted(view):
                return game, view
            best = max(ok(game.get("/legal-moves", 0))["moves"], key=lambda move: len(move["lines"]))
            view = ok(game.play(0, best["move"], view["ply"]))
    pytest.fail("no game had such a view")


def game_with_no_placement(api):
    """Two-colour Blockers in which seat 0 has closed blue, and filled the only rows that red's hand fits."""
    red = "1@B1 2@A2 3@A3 4@A4 5@A5 6@A6 7@A7 8@A8 9@A9 star@B8 joker@B9"
    blue = "A@A1 B@B5 C@C2 1@C1 2@B2 3@C3 4@C4 5@C5 6@C6 7@C7 8@C8 9@C9 sun@B3 moon@B4 star@B7 joker@B6"
    moves = [f"red-{move}" for move in red.split()] + [f"blue-{move}" for move in blue.split()]
    reds, blues = ([move.split("@")[0] for move in text.split()] for text in (red, blue))
    lower = [*"DEFGHI", "heart", "spade", "club", "diamond", "square", "triangle"]
    others = [*lower, *blues[::-1]]
    deal = [[*"ABC", "sun", *reds, "moon", *lower], others, [*blues, *lower], others]
    game = api.create({"game": "blockers", "two_colours": True}, 2, deal=deal)

    def play_below_row_c(seat, colour=""):
        view = game.view(seat)
        move = next(move for move in view["legal_moves"] if move.startswith(colour) and move[-2] > "C")
        ok(game.play(seat, move, view["ply"]))

    for turn in range(len(reds) + 24):
        if turn < len(moves):
            ok(game.play(0, moves[turn], 2 * turn))
        else:
            play_below_row_c(0, "blue")
        play_below_row_c(1, ["green", "yellow"][turn % 2])
    return game


def play_turns(api, account, games):
    """Makes a player's moves until that many of their games have ended."""
    headers = bearer(account["key"])

    def has_finished():
        for view in ok(api.get("/v1/me/turns", headers=headers))["turns"]:
            move = {"move": view["legal_moves"][0], "ply": view["ply"]}
            ok(api.post(f"/v1/games/{view['id']}/moves", json=move, headers=headers))
        path = f"/v1/players/{account['name']}/games"
        return len(ok(api.get(path, params={"status": "finished"}, headers=headers))["games"]) >= games

    eventually(has_finished, 120)
