"""The server's settings. Each is also a `TILEHALL_*` environment variable."""

from typing import Literal

from pydantic import Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="TILEHALL_", env_ignore_empty=True, frozen=True)

    host: str = "127.0.0.1"
    port: int = Field(8000, ge=0, le=65535)
    workers: int = Field(1, ge=1)
    database_url: str = Field("sqlite:///tilehall.db", repr=False)
    create_key: SecretStr | None = None
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    # These hold for each worker.
    max_waiters: int = Field(10_000, ge=0)
    max_queued_writes: int = Field(4096, ge=1)
    max_cached_games: int = Field(2000, ge=0)
    max_queued_bots: int = Field(64, ge=1)
    bot_processes: int | None = Field(None, ge=1)
    batch_bot_seconds: float = Field(5, gt=0)
