"""The server's settings. Each is also a `TILEHALL_*` environment variable."""

import difflib
import ipaddress
import os
import re
from typing import Any, Literal

from pydantic import Field, SecretStr, ValidationInfo, field_validator, model_validator
from pydantic_core import PydanticCustomError
from pydantic_settings import BaseSettings, SettingsConfigDict

from tilehall_engine.errors import InvalidRequest
from tilehall_engine.table.time_control import MOST_SECONDS, TimeControl

# Kubernetes and Docker's links put this into TILEHALL_PORT for a service that is named tilehall.
SERVICE_LINK = re.compile(r"(tcp|udp|sctp)://")
PREFIX = "TILEHALL_"
# The commands' key, and the rest of what those links set.
NOT_FOR_THE_SERVER = re.compile(r"KEY|(.+_)?(SERVICE_.+|PORT_[0-9]+_.+)")


MOST_BOT_PROCESSES = 256
MOST = 2**31 - 1


def competition_clock(chosen: TimeControl) -> TimeControl:
    """Ladder and tournament games always have a clock, or one absent player would hold up the rest."""
    return chosen if chosen.is_timed else TimeControl(seconds_per_move=60)


def _networks(entry: str) -> list[str]:
    try:
        network = ipaddress.ip_network(re.sub(r"^\[(.*)\]", r"\1", entry), strict=False)
    except ValueError:
        message = "{entry} is no IP address or network, such as 10.0.0.7 or 172.16.0.0/12"
        raise PydanticCustomError("network", message, {"entry": repr(entry)}) from None
    if network.version == 6:
        return [str(network)]
    # This is how an IPv4 peer appears to a server that listens on ::.
    return [str(network), f"::ffff:{network.network_address}/{96 + network.prefixlen}"]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=PREFIX, frozen=True, hide_input_in_errors=True)

    host: str = "127.0.0.1"
    port: int = Field(default=8000, ge=0, le=65535)
    root_path: str = Field(default="", pattern=r"^[A-Za-z0-9._~/-]*$")
    trusted_proxies: str = "127.0.0.1,::1"
    log_level: Literal["debug", "info", "warning", "error"] = "info"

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

    @model_validator(mode="before")
    @classmethod
    def _as_platforms_give_them(cls, given: dict[str, Any]) -> dict[str, Any]:
        """A value from a file ends in a newline, and an empty one stands for none."""
        values = {name: value.strip() if isinstance(value, str) else value for name, value in given.items()}
        if SERVICE_LINK.match(str(values.get("port"))):
            del values["port"]
        if given.get("create_key") and not values["create_key"]:
            raise ValueError("TILEHALL_CREATE_KEY holds only white space: give a key, or unset it")
        return {name: value for name, value in values.items() if value != ""}

    @field_validator("log_level", mode="before")
    @classmethod
    def _in_any_case(cls, level: object) -> object:
        return level.lower() if isinstance(level, str) else level

    @field_validator("host")
    @classmethod
    def _without_brackets(cls, host: str) -> str:
        return host.removeprefix("[").removesuffix("]")

    @field_validator("create_key")
    @classmethod
    def _fit_for_a_header(cls, key: SecretStr | None) -> SecretStr | None:
        if key is not None and not key.get_secret_value().isprintable():
            raise PydanticCustomError("create_key", "It should be one line of text, as a header is")
        return key

    @field_validator("trusted_proxies")
    @classmethod
    def _as_networks(cls, entries: str) -> str:
        """uvicorn would pass over an entry that it cannot use, and say nothing."""
        if entries == "*":
            return entries
        return ",".join(
            name for entry in re.findall(r"[^,;\s]+", entries) or [entries] for name in _networks(entry)
        )

    @field_validator("root_path")
    @classmethod
    def _as_a_prefix(cls, path: str) -> str:
        return f"/{path.strip('/')}".rstrip("/")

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


def unknown_variables() -> dict[str, str | None]:
    """The `TILEHALL_*` variables that are no setting, each with the setting that it misspells, if any."""
    known = [name.upper() for name in Settings.model_fields]
    unknown = {}
    for variable, value in os.environ.items():
        name = variable.upper().removeprefix(PREFIX)
        is_set = variable.upper().startswith(PREFIX) and value.strip() and not SERVICE_LINK.match(value)
        if is_set and name not in known and not NOT_FOR_THE_SERVER.fullmatch(name):
            alike = difflib.get_close_matches(name, known, 1, cutoff=0.85)
            unknown[variable] = PREFIX + alike[0] if alike else None
    return unknown
