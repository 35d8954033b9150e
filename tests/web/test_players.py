"""Registered players: signing in, invitations, the ladder and tournaments."""

import re

import pytest

from tests.support.api import bearer, ok
from tests.web.games import new_account, play_turns
from tilehall.competition.crosstable import crosstable
from tilehall.competition.results import Result
from tilehall.competition.standings import standings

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


def test_a_rated_game_reaches_the_leaderboard_and_the_players_graph(visit, api):
    account = new_account(api, "climber")
    ada = visit(account=account)
    ada.link("Play rated").click()
    ada.move()
    ada.sees("Rated", ".players")
    ada.expect(ada.button("Hint")).to_have_count(0)
    ada.button("Resign").click()
    ada.confirm("Resign")
    ada.expect(ada.link("Play rated again")).to_be_visible()

    ada.link("Leaderboard").click()
    ada.sees(account["name"], "tr.own")
    [rated] = ok(api.get(f"/v1/players/{account['name']}"))["ratings"]
    ada.sees(f"{round(rated['rating'])} ± {round(rated['deviation'])}", "tr.own")
    ada.all("tr.own a").click()
    ada.sees("after 1 game", ".rating")
    ada.counts(".rating .chart", 1)
    # No further game has been started behind the player's back.
    assert ok(api.get("/v1/me/turns", params={"wait": 3}, headers=bearer(account["key"])))["turns"] == []
    ada.counts(".game-row", 1)


def test_a_tournament_is_created_entered_started_and_followed(visit, api):
    accounts = [new_account(api, name) for name in ("organiser", "entrant")]
    organiser = visit(account=accounts[0], address="/#/tournaments")
    organiser.button("Create tournament").click()
    organiser.sees("Give the tournament a name.", ".fault:visible")
    organiser.field("Name").fill("<b>Winter</b> cup")
    organiser.page.get_by_label("Games each").fill("2")
    organiser.field("Greedy bot").check()
    organiser.button("Create tournament").click()
    organiser.sees("It needs 1 more entrant")
    organiser.expect(organiser.button("Start the tournament")).to_be_disabled()

    entrant = visit(account=accounts[1], address="/#/tournaments")
    entrant.page.get_by_role("link", name="<b>Winter</b> cup").click()
    entrant.button("Enter").click()
    entrant.expect(entrant.button("Withdraw")).to_be_visible()
    entrant.expect(entrant.button("Start the tournament")).to_have_count(0)
    organiser.button("Start the tournament").click()
    organiser.confirm("Start the tournament")
    organiser.sees("0 of 2 games played")

    entrant.all("#other-turns a").click()
    entrant.move()
    play_turns(api, accounts[1], games=2)
    organiser.sees("2 of 2 games played")
    tournament = ok(api.get(f"/v1/tournaments/{organiser.page.url.split('/')[-1]}"))
    rows = [f"{row['rank']}{row['name']}2{round(100 * row['win_share'])}%" for row in tournament["standings"]]
    organiser.expect(organiser.field("Standings").locator("tbody tr")).to_contain_text(rows)
    organiser.counts(".game-row", 2)
    entrant.catch_up()
    entrant.link("Standings").click()
    entrant.sees("Finished", ".welcome")


def test_a_large_tournament_compares_only_its_leaders_and_you(visit, api):
    account, organiser = new_account(api, "straggler"), api.register()
    terms = {"name": "Open", "rules": {"game": "m"}, "seats": 2, "games_each": 1}
    tournament = ok(organiser.call("POST", "/tournaments", terms))
    names = [*(f"bot-{number}" for number in range(99)), account["name"]]
    results = [Result([winner, winner + 50], [1, 2]) for winner in range(50)]
    tournament |= {"status": "finished", "games_played": 50, "games_planned": 50}
    tournament |= {"standings": standings(names, results), "crosstable": crosstable(names, results)}
    visitor = visit(account=account, address=f"/#/tournaments/{tournament['id']}")
    visitor.page.route(f"**/v1/tournaments/{tournament['id']}", lambda route: route.fulfill(json=tournament))
    visitor.sees("The first 32 in the standings are shown.")
    visitor.expect(visitor.field("Standings").locator("tbody tr")).to_have_count(100)
    visitor.expect(visitor.field("Head to head").locator("tbody th")).to_have_text([*names[:32], names[-1]])
