"""The rules in words follow the options, and their examples are moves."""

import re

import pytest

from tests.engine.samples import SETUPS, every_setup
from tilehall_engine import Game, InvalidRequest, explain_rules
from tilehall_engine.registry import option_values


def words(game, seats, **options):
    return " ".join(
        section["text"] for section in explain_rules({"game": game, **options}, seats)["sections"]
    )


@every_setup
def test_each_option_and_the_number_of_seats_change_the_text(number):
    game, seats, options = SETUPS[number]
    text = words(game, seats, **options)
    for option, values in option_values(game).items():
        for value in set(values) - {options[option]}:
            if option != "two_colours" or seats == 2:
                assert words(game, seats, **{**options, option: value}) != text
    if seats > 2:
        assert words(game, seats - 1, **options) != text


@every_setup
def test_the_examples_are_canonical_moves_of_every_kind_that_the_options_allow(number):
    game, seats, options = SETUPS[number]
    examples = re.findall(r"[\w-]+[@:][\w,-]*\w", words(game, seats, **options))
    assert list(map(Game(game, seats, **options).parse_move, examples)) == examples
    verbs = {"discard"} if game == "blockers" else {"discard", "mark", "take", options["passing"]}
    assert verbs == set(re.findall(r"\b(discard|exchange|mark|take)\b", " ".join(examples)))
    assert any("@" in example and not example.startswith("take") for example in examples)


def test_an_option_that_is_off_is_not_mentioned():
    assert "exchange" not in words("m", 2)
    assert "closed" not in words("blockers", 2)


@pytest.mark.parametrize(
    ("rules", "seats", "path"),
    [
        ("m", 2, "rules"),
        ({"game": "go"}, 2, "rules.game"),
        ({"game": "m", "passing": "never"}, 2, "rules.passing"),
        ({"game": "m"}, 7, "seats"),
        ({"game": "blockers", "two_colours": True}, 3, "rules.two_colours"),
    ],
)
def test_what_makes_no_game_is_refused(rules, seats, path):
    with pytest.raises(InvalidRequest) as refusal:
        explain_rules(rules, seats)
    assert refusal.value.path == path
