"""Import a contest's games into a server, and link its site to their replays.

The games are unlisted. Running this again imports only those that the server lacks.

\b
tilehall publish results https://games.example.org
"""

from functools import partial
from pathlib import Path

import click
from rich.console import Console
from rich.progress import track

from tilehall.arena.site.pages import SITE
from tilehall.arena.site.publishing import publish
from tilehall.cli._remote import as_option, connected, create_key_option


@click.command(help=__doc__)
@click.argument("results", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("url", metavar="SERVER")
@create_key_option
@as_option
def command(results: Path, url: str, create_key: str | None, as_player: str | None) -> None:
    progress = partial(track, description="Publishing", console=Console(stderr=True), transient=True)
    with connected(url, create_key=create_key) as server:
        imported, games = publish(results, server, as_player, progress)
    page = results / SITE / "index.html"
    click.echo(f"Imported {imported:,} of the {games:,} games. {page} leads to their replays.")
