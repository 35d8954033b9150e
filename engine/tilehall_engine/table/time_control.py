"""A game's clock, and all its arithmetic. Banks and charges are in milliseconds."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, Self

from tilehall_engine.arguments import builtin
from tilehall_engine.errors import InvalidRequest
from tilehall_engine.shapes import ClockSettings

MOST_SECONDS = 30 * 24 * 3600


def in_milliseconds(seconds: float | None) -> int:
    # Rounded first, because 0.07 * 1000 is a little over 70.
    return math.ceil(round((seconds or 0) * 1000, 6))


@dataclass(frozen=True)
class TimeControl:
    """Each move has free time, and the seat's bank pays for what it takes beyond that."""

    seconds_per_move: float | None = None
    bank_seconds: float | None = None
    increment_seconds: float | None = None

    def __post_init__(self) -> None:
        for name, value in self.settings().items():
            seconds = vars(self)[name] = builtin(value)
            if seconds is None or (seconds == 0 and name == "increment_seconds"):
                continue
            if (
                isinstance(seconds, bool)
                or not isinstance(seconds, int | float)
                or not 0 < seconds < math.inf
            ):
                raise InvalidRequest(f"{name} is a number above 0, not {seconds!r}", name)
        if self.increment_seconds is not None and self.bank_seconds is None:
            raise InvalidRequest(
                "an increment is added to a bank, so give bank_seconds too", "increment_seconds"
            )

    @classmethod
    def of(cls, holder: Mapping[str, Any]) -> Self:
        """The clock of a view, a record, a request or anything else with these fields."""
        return cls(*(holder.get(field.name) for field in fields(cls)))

    def settings(self) -> ClockSettings:
        return {
            "seconds_per_move": self.seconds_per_move,
            "bank_seconds": self.bank_seconds,
            "increment_seconds": self.increment_seconds,
        }

    @cached_property
    def is_timed(self) -> bool:
        return self.seconds_per_move is not None or self.bank_seconds is not None

    @cached_property
    def first_bank(self) -> int:
        return in_milliseconds(self.bank_seconds)

    def allowance(self, bank: int) -> int:
        """The most that a move may take."""
        return self._free + bank

    def bank_after_move(self, bank: int, charged: int) -> int:
        return bank - max(0, charged - self._free) + self._increment

    @cached_property
    def _free(self) -> int:
        return in_milliseconds(self.seconds_per_move)

    @cached_property
    def _increment(self) -> int:
        return in_milliseconds(self.increment_seconds)
