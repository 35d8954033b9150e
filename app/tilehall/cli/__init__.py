"""The `tilehall` command. Each subcommand is the `command` of the module with its name."""

import sys
from importlib import import_module
from io import TextIOWrapper
from pkgutil import iter_modules
from typing import Any

import click

from tilehall import __version__

COMMANDS = [module.name for module in iter_modules(__path__) if not module.name.startswith("_")]


class LazyGroup(click.Group):
    """Imports only the subcommand that runs, so that a local match never loads the server."""

    def main(self, *args: Any, **kwargs: Any) -> Any:
        """Makes the standard streams UTF-8 first. Redirected ones would take the locale's encoding."""
        for stream in (sys.stdin, sys.stdout, sys.stderr):
            if isinstance(stream, TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="backslashreplace")
        return super().main(*args, **kwargs)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"tilehall.cli.{cmd_name}").command if cmd_name in COMMANDS else None


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.version_option(__version__, prog_name="tilehall", message="%(prog)s %(version)s")
def main() -> None:
    """A game server and bot kit for Blockers and M."""
