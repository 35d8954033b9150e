"""The server's settings. Each is also a `TILEHALL_*` environment variable."""

import re
from typing import Any, Literal

from pydantic import Field, field_validator, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from tilehall.service.options import Options

# Kubernetes and Docker's links put this into TILEHALL_PORT for a service that is named tilehall.
SERVICE_LINK = re.compile(r"(tcp|udp|sctp)://")


class Settings(BaseSettings, Options):
    model_config = SettingsConfigDict(env_prefix="TILEHALL_", frozen=True, hide_input_in_errors=True)

    host: str = "127.0.0.1"
    port: int = Field(default=8000, ge=0, le=65535)
    root_path: str = Field(default="", pattern=r"^[A-Za-z0-9._~/-]*$")
    trusted_proxies: str = "127.0.0.1,::1,::ffff:127.0.0.1"
    log_level: Literal["debug", "info", "warning", "error"] = "info"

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

    @field_validator("root_path")
    @classmethod
    def _as_a_prefix(cls, path: str) -> str:
        return f"/{path.strip('/')}".rstrip("/")
