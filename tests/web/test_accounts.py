"""Signing in and out, keys, and answers that are lost on the way."""

import pytest

from tests.support.api import RemotePlayer, ok
from tests.web.games import BOT, PHONE, in_both_browsers, new_account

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


def remote(api, account):
    return RemotePlayer(api, account["name"], account["key"])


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
