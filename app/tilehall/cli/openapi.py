import json

import click


@click.command("openapi")
def command() -> None:
    """Print the OpenAPI spec."""
    from tilehall.server import create_app
    from tilehall.server.settings import Settings

    click.echo(json.dumps(create_app(Settings.model_construct()).openapi(), indent=2))
