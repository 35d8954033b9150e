"""axe-core finds nothing on any page, in light and dark."""

from pathlib import Path

import pytest

from tests.support.api import bearer, ok
from tests.web.games import BOT, PHONE, named, new_account, play_turns

pytestmark = pytest.mark.slow
AXE = Path(__file__).parent / "node_modules/axe-core/axe.min.js"
VIOLATIONS = """async () => (await axe.run({ preload: false })).violations
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => [id, html, failureSummary]))"""


@pytest.fixture
def check(npm):
    def check_page(visitor, text):
        visitor.sees(text, "body")
        # Evaluated, because the page's policy allows no added script.
        visitor.page.evaluate(f"() => {{ if (!window.axe) {{ {AXE.read_text()} }} }}")
        for scheme in ("light", "dark"):
            visitor.page.emulate_media(color_scheme=scheme)
            assert visitor.page.evaluate(VIOLATIONS) == [], (text, scheme)
        visitor.has_in_view()

    return check_page


@pytest.mark.parametrize(("rules", "screen"), [("blockers", {}), ("m", PHONE)], ids=["desktop", "phone"])
def test_the_pages_of_a_game(visit, api, check, rules, screen):
    game = api.create(
        rules, [*named("Ada"), BOT, {"open": True}], seconds_per_move=600, bank_seconds=60, public=True
    )
    ada = visit(game, [0], address="/", **screen)
    ada.all(".options summary").click()
    check(ada, "Your games")
    ada.all(".own .game-row").click()
    check(ada, "Waiting for players")

    ok(game.join(name="Bo"))
    game.step(12)
    ok(game.resign(2))
    ada.page.reload()
    ada.catch_up()
    ada.button("Hint").click()
    check(ada, "chance to win")
    ada.button("Rules").click()
    check(ada, "How to play")
    ada.confirm("Close")

    ok(game.resign(0))
    check(ada, "Greedy bot wins")
    ada.link("Replay").click()
    ada.counts(".chart", 1)
    check(ada, "Move 0 of")


def test_the_pages_of_players(visit, api, check):
    account = new_account(api, "ada")
    headers = bearer(account["key"])
    setup = {
        "name": "Cup",
        "rules": {"game": "blockers"},
        "seats": 2,
        "games_each": 1,
        "seconds_per_move": 600,
    }
    created = ok(api.post("/v1/tournaments", json={**setup, "bots": ["greedy"]}, headers=headers))
    for command in ("entry", "start"):
        ok(api.post(f"/v1/tournaments/{created['id']}/{command}", headers=headers))
    play_turns(api, account, games=1)

    check(visit(address="/#/account", **PHONE), "New player")
    invited = ok(
        api.post("/v1/tournaments", json={**setup, "invited": [account["name"], "nobody"]}, headers=headers)
    )
    ada = visit(account=account, **PHONE)
    for address, text in [
        ("", "Tournaments that invite you"),
        ("account", "Delete your account"),
        ("leaderboard", "Play rated"),
        (f"players/{account['name']}", "Registered"),
        ("tournaments", "New tournament"),
        (f"tournaments/{created['id']}", "Head to head"),
        (f"tournaments/{invited['id']}", "Nobody has registered as"),
    ]:
        ada.page.goto(f"/#/{address}")
        check(ada, text)
    ada.button("Change").click()
    check(ada, "Change the tournament")
