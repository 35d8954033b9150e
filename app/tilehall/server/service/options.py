"""The settings that the services read."""

from pydantic import BaseModel, Field, SecretStr, ValidationInfo, field_validator
from pydantic_core import PydanticCustomError

from tilehall_engine import InvalidRequest
from tilehall_engine.table.time_control import MOST_SECONDS, TimeControl

MOST_BOT_PROCESSES = 256
MOST = 2**31 - 1


def competition_clock(chosen: TimeControl) -> TimeControl:
    """Ladder and tournament games always have a clock, or one absent player would hold up the rest."""
    return chosen if chosen.is_timed else TimeControl(seconds_per_move=60)


class Options(BaseModel):
    database_url: str = Field(default="sqlite:///tilehall.db", repr=False)
    create_key: SecretStr | None = None
    workers: int = Field(default=1, ge=1, le=1024)
    ladder_seconds_per_move: float | None = Field(default=None, gt=0, le=MOST_SECONDS)
    ladder_bank_seconds: float | None = Field(default=None, gt=0, le=MOST_SECONDS)
    ladder_increment_seconds: float | None = Field(default=None, ge=0, le=MOST_SECONDS)

    # These hold for each worker.
    max_waiters: int = Field(default=10_000, ge=0, le=MOST)
    max_queued_writes: int = Field(default=4096, ge=1, le=MOST)
    max_cached_games: int = Field(default=2000, ge=0, le=MOST)
    bot_processes: int | None = Field(default=None, ge=1, le=MOST_BOT_PROCESSES)
    batch_bot_seconds: float = Field(default=5, gt=0, le=3600)

    # These hold for each client of a worker.
    max_queued_bots: int = Field(default=64, ge=1, le=MOST)
    max_open_batches: int = Field(default=64, ge=1, le=MOST)

    # These hold for each player or address, on all workers together.
    max_open_games: int = Field(default=1000, ge=0, le=MOST)
    max_invitations: int = Field(default=100, ge=0, le=MOST)
    max_tournaments: int = Field(default=20, ge=0, le=MOST)
    max_registrations_an_hour: int = Field(default=100, ge=0, le=MOST)

    @field_validator("ladder_increment_seconds")
    @classmethod
    def _added_to_a_bank(cls, seconds: float | None, info: ValidationInfo) -> float | None:
        try:
            TimeControl(None, info.data.get("ladder_bank_seconds"), seconds)
        except InvalidRequest as refusal:
            raise PydanticCustomError("increment", "{cause}", {"cause": str(refusal)}) from None
        return seconds

    @property
    def ladder_time_control(self) -> TimeControl:
        return competition_clock(
            TimeControl(self.ladder_seconds_per_move, self.ladder_bank_seconds, self.ladder_increment_seconds)
        )
