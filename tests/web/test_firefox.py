"""A whole game in Debian's Firefox. The tests marked `in_both_browsers` run there too."""

import pytest

from tests.support.api import RemoteGame


@pytest.mark.slow
@pytest.mark.parametrize("browser", ["firefox"], indirect=True)
def test_a_whole_game_and_its_replay(visit, api):
    ada = visit()
    ada.field("M").check()
    ada.button("Start M").click()
    while ada.move():
        # Firefox takes two quick clicks on one spot for a double click, which plays nothing.
        ada.page.mouse.move(0, 0)

    end = RemoteGame(api, ada.game_id, []).view()
    assert (end["status"], ada.all(".log .move").count()) == ("finished", end["ply"])
    assert ada.points() == [seat["points"] for seat in end["score"]["seats"]]
    ada.link("Replay").click()
    ada.button("Last move").click()
    ada.sees(f"Move {end['ply']} of {end['ply']}")
    ada.counts(".notice", 0)
