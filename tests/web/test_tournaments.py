"""Tournaments, for entrants and for the organiser."""

import pytest

from tests.support.api import ok
from tests.web.games import PHONE, in_both_browsers, new_account, play_turns, remote

pytestmark = pytest.mark.slow
TERMS = {
    "name": "Open",
    "rules": {"game": "blockers"},
    "seats": 2,
    "games_each": 2,
    "seconds_per_move": 86400,
}


def started(organiser, entrants, **terms):
    """The path of a running tournament."""
    path = f"/tournaments/{ok(organiser.call('POST', '/tournaments', TERMS | terms))['id']}"
    for entrant in entrants:
        ok(entrant.call("POST", f"{path}/entry"))
    ok(organiser.call("POST", f"{path}/start"))
    return path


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


@in_both_browsers
def test_the_organiser_invites_mends_the_list_and_removes_an_entrant(visit, api):
    host, guest = new_account(api, "host"), new_account(api, "Guest")
    organiser = visit(account=host, address="/#/tournaments", **PHONE)
    organiser.field("Name").fill("Cup")
    organiser.all("[name=bank_seconds]").select_option("300")
    organiser.field("Invited players").fill(f"{guest['name'].swapcase()}, nobody.at.all")
    organiser.button("Create tournament").click()
    organiser.sees("Nobody has registered as nobody.at.all")
    organiser.sees("Bank of 5 minutes", ".welcome")
    organiser.button("Change").click()
    organiser.field("Name").fill("Spring cup")
    organiser.field("Invited players").fill(guest["name"].swapcase())
    organiser.confirm("Save")
    organiser.sees("Spring cup", "h1")
    organiser.counts("main .fault", 0)

    entrant = visit(account=guest, **PHONE)
    entrant.all(".own .tournament-row:has-text('Spring cup')").click()
    entrant.expect(entrant.button("Decline")).to_be_visible()
    entrant.button("Enter").click()
    entrant.button("Withdraw").click()
    entrant.sees("you forfeit all your games", "dialog")
    entrant.confirm("Cancel")

    organiser.button("Remove an entrant").click()
    organiser.all("dialog select").select_option(guest["name"])
    organiser.confirm("Remove")
    entrant.sees("You were removed from this tournament")
    entrant.expect(entrant.all("main")).not_to_contain_text("may enter")
    entrant.expect(entrant.button("Enter")).to_have_count(0)
    organiser.has_in_view()


@in_both_browsers
def test_a_tournament_shows_my_turn_forfeits_and_that_it_was_cancelled(visit, api):
    account, quitter = new_account(api, "an_entrant_with_a_long_name"), api.register()
    organiser = api.register()
    path = started(organiser, [remote(api, account), quitter], bots=["greedy"], games_each=4, concurrent=4)
    ada = visit(account=account, address=f"/#{path}", **PHONE)
    ada.sees("Your turn", "[aria-label='Waiting for your move']")
    ok(quitter.call("DELETE", f"{path}/entry"))
    ada.sees(f"{quitter.name} (withdrew)", "[aria-label=Games]")
    ada.sees(f"{quitter.name} withdrew", "[aria-label=Standings] tbody tr >> nth=-1")
    assert ada.fits("[aria-label=Standings]") and ada.fits("[aria-label='Head to head']")

    ok(organiser.call("POST", f"{path}/cancel"))
    ada.sees("no final result. Games that had begun are still being played", ".cancelled")
    ada.has_in_view()
    sheet = api.get(ada.link("Save as a sheet").get_attribute("href"))
    assert sheet.headers["content-type"].startswith("text/csv") and account["name"] in sheet.text
    assert "cancelled" in sheet.text


def test_a_large_tournament_is_followed_without_its_crosstable(visit, api):
    account, others = new_account(api, "straggler"), [api.register() for _ in range(35)]
    path = started(api.register(), [*others, remote(api, account)], games_each=1)
    ada = visit(account=account, address=f"/#{path}")
    ada.sees("0 of 18 games played")
    # The rival of one who withdraws claims the win with a move.
    mover = next(other for other in others if other.turns()["turns"])
    ok(mover.call("DELETE", f"{path}/entry"))
    ada.sees("withdrew", "[aria-label=Standings]")
    for player in [*others, remote(api, account)]:
        for view in player.turns()["turns"]:
            ok(player.move(view))
    ada.sees("1 of 18 games played")
    assert len([url for url in ada.urls if url.endswith(f"/v1{path}")]) == 1

    ada.button("After 0 games. Bring it up to date").click()
    ada.counts("button:has-text('Bring it up to date')", 0)
    ada.sees("The first 32 in the standings are shown.")
    ada.sees(account["name"], "[aria-label='Head to head'] .own")


def test_the_organiser_sees_who_declined_opens_the_list_and_is_told_the_real_number_of_games(visit, api):
    account, guest = new_account(api, "host"), api.register()
    terms = TERMS | {"games_each": 5, "bots": ["greedy", "random"], "invited": [guest.name]}
    path = f"/tournaments/{ok(remote(api, account).call('POST', '/tournaments', terms))['id']}"
    ok(guest.call("DELETE", f"{path}/entry"))
    organiser = visit(account=account, address=f"/#{path}")
    organiser.sees(f"Declined: {guest.name}.")
    organiser.sees("At least 5 games each", ".welcome")
    organiser.button("Change").click()
    organiser.field("Invited players").fill("")
    organiser.confirm("Save")
    organiser.sees("Any registered player may enter.")
    organiser.button("Enter").click()
    organiser.button("Start the tournament").click()
    organiser.confirm("Start the tournament")
    organiser.sees("6 games each", ".welcome")


def test_a_deleted_name_leaves_an_open_tournament_and_its_own_open_page(visit, api):
    organiser, leaver = api.register(), api.register()
    path = started(organiser, [organiser, leaver])
    pages = [visit(address=f"/#{path}"), visit(address=f"/#/players/{leaver.name}")]
    for visitor in pages:
        visitor.expects_failed_requests = True
        visitor.sees(leaver.name)
    assert leaver.call("DELETE", "/me").is_success
    for visitor in pages:
        visitor.expect(visitor.all("body")).not_to_contain_text(leaver.name)
    pages[0].page.get_by_role("link", name="deleted-").first.click()
    pages[0].sees("This account was deleted.")
