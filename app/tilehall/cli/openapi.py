import json

import click


@click.command("openapi")
def command() -> None:
    """Print the OpenAPI spec."""
    from tilehall.api.spec import build_spec

    click.echo(json.dumps(build_spec(), indent=2))
