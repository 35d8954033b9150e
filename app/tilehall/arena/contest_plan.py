"""A contest is a tournament among entries that were handed in and built."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

from tilehall.arena.bot_files import Fingerprint, fingerprint
from tilehall.arena.entries import Entry
from tilehall.arena.plan import Tournament, unique_labels
from tilehall.arena.runner.child import LaunchOptions
from tilehall.arena.runner.limits import ResourceLimits
from tilehall.arena.runner.sandbox import Sandbox
from tilehall.arena.tournament_tally import SheetRow
from tilehall_engine.bots import BOT_NAMES, BOTS


@dataclass(frozen=True)
class Contest(Tournament):
    """`bots` names built-in bots that take part. `with_entries` puts the entries' specs before them."""

    bots: Sequence[str] = ()
    sandbox: Sandbox | None = field(default_factory=lambda: Sandbox(ResourceLimits()))
    entries: Sequence[Entry] = ()
    unstarted: Sequence[Entry] = ()
    """The entries that have a fault, and do not play."""
    absent: Sequence[SheetRow] = ()
    """The roster's people who have no entry."""
    deals_by_bot_folder: bool = False
    """Then only the files in a bot's own folder decide its deals, as in a contest that 0.3.0 began."""
    kind = "contest"
    among_strangers = True

    def with_entries(self, entries: Sequence[Entry]) -> Self:
        started = [entry for entry in entries if not entry.fault]
        unstarted = [entry for entry in entries if entry.fault]
        specs = [entry.spec for entry in started]
        return replace(self, bots=[*specs, *self.bots], entries=started, unstarted=unstarted)

    @cached_property
    def labels(self) -> list[str]:
        return self._with_bots(entry.name for entry in self.entries)

    @cached_property
    def public_names(self) -> list[str]:
        return self._with_bots(entry.public_name for entry in self.entries)

    @cached_property
    def keys(self) -> list[str]:
        return self._with_bots(entry.hand_in.key for entry in self.entries)

    def _with_bots(self, names: Iterable[str]) -> list[str]:
        return unique_labels([*names, *self.bots[len(self.entries) :]])

    @property
    def record_prefix(self) -> str:
        """Without the seed, so that records can be handed to others."""
        return self.full_rules["game"]

    def settings(self) -> dict[str, Any]:
        """Entries may come, go and change. A game's id says who played it, with which files."""
        return {name: value for name, value in super().settings().items() if name != "bots"}

    def fingerprints(self) -> list[Fingerprint]:
        built_in = map(fingerprint, self.bots[len(self.entries) :])
        return [*({"its files": entry.fingerprint} for entry in self.entries), *built_in]

    def launch_options(self, index: int) -> LaunchOptions:
        return (
            self.entries[index].launch_options(self.sandbox) if index < len(self.entries) else LaunchOptions()
        )

    def game_secret(self, number: int, purpose: str) -> bytes:
        """It depends on the entries' files, so an author who sees a deal and edits the entry gets another."""
        return self.secret(
            f"{purpose} {[self._versions[index] for index in self.group(self.deal_of(number))]}"
        )

    @cached_property
    def _versions(self) -> list[str]:
        versions = [
            entry.bot_fingerprint if self.deals_by_bot_folder else entry.fingerprint for entry in self.entries
        ]
        versions += [str(BOTS[bot].version) for bot in self.bots[len(versions) :] if bot in BOT_NAMES]
        return [f"{key} {version}" for key, version in zip(self.keys, versions, strict=True)]
