import pytest

from tests.support.api import ok, refusal
from tilehall_engine import explain_rules


@pytest.mark.parametrize("rules", [{"game": "m", "passing": "exchange"}, {"game": "blockers"}])
def test_the_route_gives_the_engines_words(api, rules):
    assert ok(api.post("/v1/rules/explain", json={"rules": rules, "seats": 3})) == explain_rules(rules, 3)


def test_rules_that_make_no_game_are_refused(api):
    body = {"rules": {"game": "blockers", "two_colours": True}, "seats": 3}
    response = api.post("/v1/rules/explain", json=body)
    assert refusal(response) == (422, "invalid_request")
    assert response.json()["errors"][0]["path"] == "rules.two_colours"


def test_the_list_of_games_says_which_score_wins(api):
    wins = {ruleset["game"]: ruleset["wins"] for ruleset in ok(api.get("/v1/rulesets"))["rulesets"]}
    assert wins == {"blockers": "fewest_points", "m": "most_points"}
