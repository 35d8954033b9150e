"""A contest is a tournament among entries that were handed in and built."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

from tilehall.arena.bot_files import Fingerprint, fingerprint
from tilehall.arena.entries import Entry
from tilehall.arena.plan import Tournament, unique_labels
from tilehall.arena.runner.child import LaunchOptions
from tilehall.arena.runner.limits import ResourceLimits
from tilehall.arena.runner.sandbox import Sandbox
from tilehall_engine.bots import BOT_NAMES, BOTS


@dataclass(frozen=True)
class Contest(Tournament):
    """`bots` names built-in bots that take part. `with_entries` puts the entries' specs before them."""

    bots: Sequence[str] = ()
    sandbox: Sandbox | None = field(default_factory=lambda: Sandbox(ResourceLimits()))
    entries: Sequence[Entry] = ()
    unstarted: Sequence[Entry] = ()
    """The entries that have a fault, and do not play."""
    kind = "contest"
    among_strangers = True

    def with_entries(self, entries: Sequence[Entry]) -> Self:
        started = [entry for entry in entries if not entry.fault]
        unstarted = [entry for entry in entries if entry.fault]
        specs = [entry.spec for entry in started]
        return replace(self, bots=[*specs, *self.bots], entries=started, unstarted=unstarted)

    @cached_property
    def labels(self) -> list[str]:
        return unique_labels([*(entry.name for entry in self.entries), *self.bots[len(self.entries) :]])

    @property
    def record_prefix(self) -> str:
        """Without the seed, so that records can be handed to others."""
        return self.full_rules["game"]

    def settings(self) -> dict[str, Any]:
        """Entries may come, go and change. A game's id says who played it, with which files."""
        return {name: value for name, value in super().settings().items() if name != "bots"}

    def fingerprints(self) -> list[Fingerprint]:
        built_in = map(fingerprint, self.bots[len(self.entries) :])
        return [*({entry.path.name: entry.fingerprint} for entry in self.entries), *built_in]

    def launch_options(self, index: int) -> LaunchOptions:
        folder = self.entries[index].folder if index < len(self.entries) else None
        return LaunchOptions(folder, self.sandbox, seeded=True)

    def game_secret(self, number: int, purpose: str) -> bytes:
        """It depends on the entries' files, so an author who sees a deal and edits the entry gets another."""
        return self.secret(
            f"{purpose} {[self._versions[index] for index in self.group(self.deal_of(number))]}"
        )

    @cached_property
    def _versions(self) -> list[str]:
        versions = [entry.fingerprint for entry in self.entries]
        versions += [str(BOTS[bot].version) for bot in self.bots[len(versions) :] if bot in BOT_NAMES]
        return [f"{label} {version}" for label, version in zip(self.labels, versions, strict=True)]
