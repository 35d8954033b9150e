"""Signing in and out, keys, and answers that are lost on the way."""

import json
import secrets

import pytest

from tests.support.api import RemoteGame, ok
from tests.web.games import BOT, PHONE, in_both_browsers, new_account, remote

pytestmark = pytest.mark.slow
# Lets the first request to each address through to the server, and drops its answer.
LOSE_FIRST_ANSWERS = """addresses => {
    const send = window.fetch;
    window.fetch = async (request, ...rest) => {
        const answer = await send(request, ...rest);
        const lost = request.method === "POST" && addresses.findIndex(end => request.url.endsWith(end));
        if (lost === false || lost < 0) return answer;
        addresses.splice(lost, 1);
        if (window.neverAnswer) await new Promise(() => { window.isLost = true; });
        throw new TypeError("lost");
    };
}"""


def sign_in(visitor, account):
    visitor.field("Name").fill(account["name"])
    visitor.field("Key").fill(account["key"])
    visitor.button("Sign in").click()


@in_both_browsers
def test_signing_out_leaves_nothing_behind(visit, api):
    account, guest = new_account(api, "ada"), api.register()
    ada = visit(api.create("m", [{}, BOT]), [0], address="/", account=account, **PHONE)
    ada.field("Player 2").select_option("invited")
    ada.field("Name of player 2").fill(guest.name)
    ada.button("Start Blockers").click()
    ada.expect(ada.button("Call off")).to_be_visible()
    invitation = ada.page.url

    ada.page.goto("/#/account")
    ada.button("Sign out").click()
    ada.sees("1 unfinished game that you play here as a guest", "dialog")
    ada.confirm("Sign out")
    ada.sees("New player")
    assert ada.page.evaluate("Object.keys(localStorage)") == []
    ada.page.goto(invitation)
    ada.sees("Still to accept")
    ada.expect(ada.button("Call off")).to_have_count(0)


@in_both_browsers
def test_signing_in_leads_back_and_a_replaced_key_signs_out(visit, api):
    account, host = new_account(api, "bo.b"), api.register()
    game = host.create({"player": account["name"]})
    bo = visit(address=f"/#/games/{game['id']}/join", **PHONE)
    bo.expects_failed_requests = True
    bo.link("Invited? Sign in to accept").click()
    sign_in(bo, account)
    bo.sees("You are invited")

    bo.page.goto(f"/#/players/{account['name']}")
    bo.sees(account["name"], "h1")
    ok(remote(api, account).call("POST", "/me/key"))
    bo.sees("Sign in", "#account-link")
    bo.link("Sign in").click()
    bo.sees("was replaced elsewhere")

    bo.page.goto("/#/rated/m/6")
    bo.sees("A rating needs a name")
    bo.field("Choose a name").fill(f"{account['name']}2")
    bo.button("Create player").click()
    bo.button("I have a copy, go on").click()
    bo.sees("M for 6, rated")


@in_both_browsers
def test_your_games_go_back_to_the_first(visit, api):
    account = new_account(api, "veteran")
    player = remote(api, account)
    for _ in range(25):
        ok(player.call("POST", f"/games/{player.create(BOT)['id']}/resign"))
    ada = visit(account=account, **PHONE)
    for shown in (13, 23, 25):
        ada.field("Your games").get_by_role("button", name="Show more").click()
        ada.counts(".own .game-row", shown)
    ada.sees(f"{account['name']} (resigned)", ".own .game-row >> nth=0")


@in_both_browsers
def test_a_declined_invitation_stays_in_the_list_and_says_so(visit, api):
    account, guest = new_account(api, "ada"), api.register()
    game = remote(api, account).create(guest.seat)
    ada = visit(account=account, **PHONE)
    ada.sees("Waiting for an answer", ".own")
    assert guest.call("POST", f"/games/{game['id']}/leave").is_success
    ada.sees(f"{guest.name} declined", ".own")
    ada.has_in_view(".own .game-row")


@in_both_browsers
def test_a_renamed_account_is_recognised_and_deleted(visit, api):
    account = new_account(api, "leaver")
    ada = visit(account={**account, "name": "before-a-rename"}, address="/#/account", **PHONE)
    # A poll with the key can be under way when it stops working.
    ada.expects_failed_requests = True
    ada.sees(account["name"], "h1")
    ada.button("Delete account").click()
    ada.sees("You are withdrawn from tournaments", "dialog")
    ada.confirm("Delete")
    ada.sees("This is not your name.", "dialog")
    ada.field("Type your name to confirm").fill(account["name"])
    ada.confirm("Delete")
    ada.sees("Your account has been deleted.", "#notice")
    assert ada.page.evaluate("Object.keys(localStorage)") == []
    assert api.get(f"/v1/players/{account['name']}").status_code == 404


@in_both_browsers
def test_no_lost_answer_loses_an_account_or_makes_anything_twice(visit, api):
    name = f"unlucky-{secrets.token_hex(2)}"
    ada = visit(address="/#/account", **PHONE)
    ada.expects_failed_requests = True

    def key_after_a_closed_tab(address, request):
        ada.page.evaluate(LOSE_FIRST_ANSWERS, [address])
        ada.page.evaluate("window.neverAnswer = true")
        request()
        ada.page.wait_for_function("() => window.isLost")
        ada.page.reload()
        key = ada.field("Your key").input_value()
        ada.button("I have a copy").click()
        return key

    ada.field("Choose a name").fill(name)
    first = key_after_a_closed_tab("/players", ada.button("Create player").click)
    ada.button("Replace key").click()
    second = key_after_a_closed_tab("/me/key", lambda: ada.confirm("Replace"))
    player = remote(api, {"name": name, "key": second})
    assert first != second

    ada.page.evaluate(LOSE_FIRST_ANSWERS, ["/games", "/tournaments"])
    ada.link("Play").click()
    ada.button("Start Blockers").click()
    ada.sees("Your turn", ".turn")
    assert len(player.turns()["turns"]) == 1
    ada.page.goto("/#/tournaments")
    ada.field("Name").fill(name)
    ada.button("Create tournament").click()
    ada.sees(name, "h1")
    assert [each["name"] for each in ok(api.get("/v1/tournaments"))["tournaments"]].count(name) == 1


def test_a_deleted_name_leaves_a_rivals_open_pages_fork_and_storage(visit, api):
    leaver = api.register()
    game = RemoteGame(api, leaver.create({"open": True})["id"], [leaver.key, None])
    ok(game.join(name="Bo"))
    game.step(2)
    ok(game.resign(1))
    bo = visit(game, [1], address=f"/#/games/{game.id}/replay/2")
    bo.expects_failed_requests = True
    bo.page.clock.install()
    results, replay = bo.page.context.new_page(), bo.page.context.new_page()
    results.goto(f"/#/games/{game.id}")
    replay.goto(f"/#/games/{game.id}/replay/2")
    bo.button("Play on from here").click()
    bo.confirm("Play")
    bo.sees("This game began here")
    pages = [bo.page, results, replay]
    for page in pages:
        bo.expect(page.locator("main")).to_contain_text(leaver.name)

    assert leaver.call("DELETE", "/me").is_success
    bo.page.clock.fast_forward(11_000)
    for page in pages:
        bo.expect(page.locator("main")).not_to_contain_text(leaver.name)
    assert leaver.name not in json.dumps(bo.page.evaluate("({ ...localStorage })"))
    results.get_by_role("button", name="Play again").click()
    bo.expect(results.locator("#notice")).to_contain_text("deleted")
    assert game.view()["rematch_id"] is None


def test_what_an_earlier_release_stored_opens_without_names_and_after_a_new_key(visit, api):
    player = api.register()
    setup = {"rules": {"game": "blockers"}, "seats": [player.seat, BOT]}
    created = ok(player.call("POST", "/games", setup))
    account = {"name": player.name, "key": ok(player.call("POST", "/me/key"))["key"]}
    game_id = created["game"]["id"]
    held = {"tokens": created["tokens"], "since": 0, "origin": {"names": ["Rival"], "forfeits": []}}
    ada = visit(account=account, address="/static/icon.svg")
    ada.expects_failed_requests = True
    ada.page.evaluate(f"held => localStorage.setItem('tilehall.game.{game_id}', held)", json.dumps(held))
    ada.page.goto(f"/#/games/{game_id}")
    assert ada.move()
    assert (ada.stored(game_id)["origin"], ada.all("#notice").text_content()) == ({"forfeits": []}, "")
