"""Migrate the database and run the server."""

import sys
from typing import Any

import click

from tilehall import __version__
from tilehall.cli._database import configured_database, database_url, settings_with
from tilehall.cli._terminal.text import tell_if_uncompiled
from tilehall.server.serving import address_to_show, listen, serve
from tilehall.server.settings import unknown_variables
from tilehall.server.storage.migrate import migrate
from tilehall_engine import COMPILED


@click.command(help=__doc__)
@click.option("--host", help="The address to listen on.  [default: 127.0.0.1; env: TILEHALL_HOST]")
@click.option("--port", type=int, help="0 picks a free one.  [default: 8000; env: TILEHALL_PORT]")
@click.option(
    "--workers", type=int, help="Processes that answer requests.  [default: 1; env: TILEHALL_WORKERS]"
)
@click.option(
    "--root-path",
    metavar="PREFIX",
    help="The prefix that a proxy strips from paths.  [env: TILEHALL_ROOT_PATH]",
)
@database_url
def command(**options: Any) -> None:
    for variable, meant in unknown_variables().items():
        if meant:
            raise click.ClickException(f"{variable} is no setting: did you mean {meant}?")
        click.echo(f"{variable} is no setting of the server, and has no effect.", err=True)
    settings = settings_with(**options)
    database = configured_database(settings.database_url)
    with listen(settings.host, settings.port) as listener:
        if settings.workers > 1 and sys.platform == "win32":
            raise click.ClickException("several workers cannot share a port on Windows: use --workers 1")
        migrate(database)
        url = address_to_show(listener, settings.host)
        click.echo(
            f"Tilehall {__version__} is at {url}\n"
            f"  API docs  {url}/docs\n"
            f"  Database  {database.location}\n"
            f"  Engine    {'compiled' if COMPILED else 'uncompiled'}"
        )
        tell_if_uncompiled()
        serve(settings, listener)
