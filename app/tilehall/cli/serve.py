from typing import Any

import click

from tilehall import __version__
from tilehall.cli._database import configured, database_url


@click.command("serve")
@click.option("--host", help="The address to listen on.  [default: 127.0.0.1; env: TILEHALL_HOST]")
@click.option("--port", type=int, help="0 picks a free one.  [default: 8000; env: TILEHALL_PORT]")
@click.option(
    "--workers", type=int, help="Processes that answer requests.  [default: 1; env: TILEHALL_WORKERS]"
)
@database_url
def command(**options: Any) -> None:
    """Migrate the database and run the server."""
    from tilehall.serving import listen, serve
    from tilehall.storage.migrate import migrate
    from tilehall_engine import COMPILED

    with configured(**options) as (settings, database), listen(settings.host, settings.port) as listener:
        migrate(database)
        host = f"[{settings.host}]" if ":" in settings.host else settings.host
        url = f"http://{host}:{listener.getsockname()[1]}"
        click.echo(
            f"Tilehall {__version__} is at {url}\n"
            f"  API docs  {url}/docs\n"
            f"  Database  {database.location}\n"
            f"  Engine    {'compiled' if COMPILED else 'uncompiled (a C compiler makes it faster)'}"
        )
        serve(settings, listener)
