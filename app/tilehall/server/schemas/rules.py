"""The games on offer, and how a request chooses one."""

from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, Union, get_type_hints

from pydantic import Discriminator, Field, create_model
from typing_extensions import TypeAliasType

from tilehall.server.schemas.fields import WHOLE, Body
from tilehall_engine.bots import BOT_NAMES
from tilehall_engine.documented_dict import DocumentedDict, field_descriptions
from tilehall_engine.registry import GAMES, RULESETS, option_values
from tilehall_engine.shapes import BotName, RulesetInfo, WinningScore

OptionValue = TypeAliasType("OptionValue", str | bool)
_SEAT_COUNTS = [
    count for game in RULESETS.values() for count in (game.info["min_seats"], game.info["max_seats"])
]


def _options_model(game: str) -> type[Body]:
    """A game's rules as a request gives them: any option may be left out."""
    defaults: dict[str, Any] = {**RULESETS[game].defaults, "game": ...}
    fields: dict[str, Any] = {
        name: (kind, Field(defaults[name], description=field_descriptions(GAMES[game].shapes.rules)[name]))
        for name, kind in get_type_hints(GAMES[game].shapes.rules).items()
    }
    title = RULESETS[game].info["title"]
    doc = f"Chooses {title}. An option that is left out takes its default."
    return create_model(f"{title}Options", __base__=Body, __doc__=doc, **fields)


if TYPE_CHECKING:
    GameOptions = Body
else:
    GameOptions = TypeAliasType(
        "GameOptions", Annotated[Union[*map(_options_model, GAMES)], Discriminator("game")]
    )


class ExplainRules(Body):
    """The game to explain."""

    rules: GameOptions
    """The game and its options."""
    seats: Annotated[int, Field(ge=min(_SEAT_COUNTS), le=max(_SEAT_COUNTS)), WHOLE]
    """The number of seats."""


class RuleOption(DocumentedDict):
    """An option in a game's `rules`."""

    name: str
    """Its field in `rules`."""
    description: str
    """What it does."""
    default: OptionValue
    """Its value when it is left out."""
    values: list[OptionValue]
    """Every value it can take."""


class Ruleset(RulesetInfo):
    """A game that can be played here."""

    wins: WinningScore
    """Whether a low score wins, or a high one."""
    options: list[RuleOption]
    """Its options."""
    bots: list[BotName]
    """The built-in bots that play it, weakest first."""


class RulesetList(DocumentedDict):
    """The games that can be played here."""

    rulesets: list[Ruleset]
    """One for each game."""


@cache
def describe_ruleset(game: str) -> Ruleset:
    defaults: dict[str, Any] = dict(RULESETS[game].defaults)
    descriptions = field_descriptions(GAMES[game].shapes.rules)
    return {
        **RULESETS[game].info,
        "wins": RULESETS[game].wins(),
        "options": [
            {
                "name": name,
                "description": descriptions[name],
                "default": defaults[name],
                "values": list(values),
            }
            for name, values in option_values(game).items()
        ],
        "bots": list(BOT_NAMES),
    }
