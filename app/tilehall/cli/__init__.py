"""The `tilehall` command. Each subcommand is the `command` of the module with its name and its help."""

import ast
import gc
import sys
from importlib import import_module
from importlib.resources import files
from io import TextIOWrapper
from pkgutil import iter_modules
from typing import Any

import click

from tilehall import __version__
from tilehall.cli._terminal.signals import Interrupted, on_ending_signals
from tilehall.common.errors import UserError
from tilehall.common.printable import printable
from tilehall_engine import Refusal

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

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        sources = {name: ast.parse((files(__name__) / f"{name}.py").read_bytes()) for name in COMMANDS}
        unloaded = [click.Command(name, help=ast.get_docstring(source)) for name, source in sources.items()]
        click.Group(commands=unloaded).format_commands(ctx, formatter)

    def invoke(self, ctx: click.Context) -> Any:
        """Shows what a user can mend as its message alone."""
        try:
            return super().invoke(ctx)
        except Interrupted as interruption:
            sys.exit(interruption.status)
        except BrokenPipeError:
            raise
        except (UserError, Refusal, OSError) as error:
            raise click.ClickException(printable(str(error))) from None


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.version_option(__version__, prog_name="tilehall", message="%(prog)s %(version)s")
@click.pass_context
def main(context: click.Context) -> None:
    """A game server and bot kit for Blockers and M."""
    # Keep the collector off the modules. Walking them at the exit takes an eighth of a quick command's time.
    gc.freeze()
    # The server has its own way to stop.
    if context.invoked_subcommand != "serve":
        context.with_resource(on_ending_signals())
