"""Registered players: signing in, invitations and the ladder."""

import re

import pytest

from tests.support.api import bearer, ok
from tests.support.server import eventually
from tests.web.games import PHONE, in_both_browsers, new_account, remote

pytestmark = pytest.mark.slow


def test_a_player_registers_and_carries_on_at_another_device(visit, api):
    laptop = visit()
    laptop.expects_failed_requests = True
    laptop.link("Sign in").click()
    for name, why in [("a b", "2 to 32"), ("Greedy", "Somebody has this name"), ("Traveller", None)]:
        laptop.field("Choose a name").fill(name)
        laptop.button("Create player").click()
        if why:
            laptop.sees(why, ".fault:visible")
    key = laptop.field("Your key").input_value()
    laptop.button("I have a copy").click()
    laptop.counts("#player-key", 0)
    laptop.link("Play").click()
    laptop.button("Start Blockers").click()
    laptop.move()

    phone = visit(address="/#/account")
    phone.expects_failed_requests = True
    phone.field("Name").fill("traveller")
    phone.field("Key").fill(f"{key}x")
    phone.button("Sign in").click()
    phone.sees("This is not traveller’s key.", ".fault:visible")
    phone.field("Key").fill(key)
    phone.button("Sign in").click()
    phone.link("Play").click()
    phone.field("Your games").get_by_role("link", name="Your turn").click()
    phone.move()
    laptop.counts(".log .move", 4)
    assert not any(key in url for url in laptop.urls + phone.urls)

    laptop.page.goto("/#/account")
    laptop.button("Replace key").click()
    laptop.confirm("Replace")
    laptop.expect(laptop.field("Your key")).to_have_value(re.compile(f"^(?!{re.escape(key)})thk_"))
    phone.link("Tilehall").click()
    phone.sees("no longer accepts this browser’s key", ".own")
    laptop.button("Sign out").click()
    laptop.confirm("Sign out")
    laptop.link("Tilehall").click()
    laptop.sees("Public games")
    laptop.counts(".own a:has-text('Your turn')", 0)


def test_an_invitation_is_declined_and_another_accepted(visit, api):
    accounts = [new_account(api, name) for name in ("ada", "bo")]
    ada, bo = (visit(account=account) for account in accounts)
    ada.expects_failed_requests = True

    def invite(name):
        ada.link("Tilehall").click()
        ada.field("Player 2").select_option("invited")
        ada.field("Name of player 2").fill(name)
        ada.button("Start Blockers").click()

    def answer(choice):
        ada.sees(f"Still to accept: {accounts[1]['name']}")
        bo.link("Tilehall").click()
        bo.field("Your games").get_by_role("link", name="You are invited").click()
        bo.button(choice).click()

    invite("nobody-at-all")
    ada.sees("nobody-at-all", ".seats .fault:visible")
    invite(accounts[1]["name"])
    answer("Decline")
    bo.confirm("Decline")
    ada.sees("The game was called off")

    invite(accounts[1]["name"])
    answer("Accept")
    ada.move()
    bo.move()
    bo.button("Resign").click()
    bo.confirm("Resign")
    ada.button("Play again").click()
    bo.button("Accept the rematch").click()
    bo.sees("Your turn")


@in_both_browsers
def test_a_rated_game_shows_how_the_rating_moved_and_what_ranks_it(visit, api):
    account = new_account(api, "a_climber_with_a_long_name")
    ada = visit(account=account, **PHONE)
    ada.link("Play rated").click()
    ada.move()
    ada.sees("rated 1200", ".players")
    ada.expect(ada.button("Hint")).to_have_count(0)
    ada.button("Resign").click()
    ada.confirm("Resign")
    ada.sees(re.compile(r"Rating 1200 → \d"), ".results")
    ada.expect(ada.link("Play rated again")).to_be_visible()
    [rated] = ok(api.get(f"/v1/players/{account['name']}"))["ratings"]
    rating, deviation, cautious = (
        int(rated[part] + 0.5) for part in ("rating", "deviation", "cautious_rating")
    )
    ada.sees(f"1200 → {rating}", ".results")

    ada.page.goto("/#/leaderboard")
    ada.sees(f"{rated['rank']}{account['name']}{cautious}{rating} ± {deviation}", "tr.own")
    ada.sees("± says how far off")
    ranking = [int(text) for text in ada.all("tbody b").all_text_contents()]
    assert ranking == sorted(ranking, reverse=True)
    assert ada.fits(".data")
    ada.all("tr.own a").click()
    ada.sees(f"Rank {rated['rank']}", ".rating")
    assert ada.labels(".rating .chart") == [f"The rating game by game, from 1200 to {rating}"]
    ada.sees(f"1200 → {rating}", ".game-row")
    ada.has_in_view()
    # No further game has been started behind the player's back.
    assert ok(api.get("/v1/me/turns", params={"wait": 3}, headers=bearer(account["key"])))["turns"] == []


def test_an_invitation_says_who_sent_it_and_why_it_has_gone(visit, api):
    account, host = new_account(api, "bo"), api.register()
    setup = {"rules": {"game": "m"}, "seats": [{"player": account["name"]}, {"open": True}]}
    game = ok(host.call("POST", "/games", setup))["game"]
    terms = {"name": "Cup", "rules": {"game": "m"}, "seats": 2, "games_each": 1, "invited": [account["name"]]}
    cup = ok(host.call("POST", "/tournaments", terms))
    bo = visit(account=account)
    bo.sees(f"Cup by {host.name}", ".own")
    bo.field("Your games").get_by_role("link", name=f"You are invited by {host.name}").click()
    bo.sees(f"You are invited by {host.name}", ".waiting h2")

    ok(host.call("POST", f"/games/{game['id']}/cancel"))
    ok(host.call("POST", f"/tournaments/{cup['id']}/cancel"))
    bo.link("Tilehall").click()
    bo.sees("Its creator called it off", ".own")
    bo.sees(f"“Cup”, to which {host.name} invited you, was cancelled.", "#notice")


def test_play_rated_says_that_it_waits_for_a_game_that_i_left(visit, api):
    account, rival = new_account(api, "quitter"), api.register()
    player = remote(api, account)
    for seeker in (player, rival):
        ok(seeker.call("PUT", "/me/seek", {"game": "m", "seats": 5}))
    [game] = eventually(lambda: ok(player.call("GET", f"/players/{player.name}/games"))["games"])
    assert rival.call("DELETE", "/me/seek").is_success
    ok(player.call("POST", f"/games/{game['id']}/resign"))
    ada = visit(account=account, address="/#/rated/m/5")
    ada.sees("The others are still playing the rated game that you left.")
    ada.link("Watch that game").click()
    assert ada.game_id == game["id"]
    ok(rival.call("POST", f"/games/{game['id']}/resign"))
