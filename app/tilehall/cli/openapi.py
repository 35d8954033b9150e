"""Print the OpenAPI spec."""

import json
from typing import BinaryIO

import click

from tilehall.server import create_app
from tilehall.server.api.spec.dialects import rewrite
from tilehall.server.settings import Settings


@click.command(help=__doc__)
@click.option(
    "--dialect", type=click.Choice(["nswag", "rust"]), help="Fit it to NSwag, or to openapi-generator's Rust."
)
@click.option("--output", "-o", type=click.File("wb"), default="-", help="Write this file.")
def command(dialect: str | None, output: BinaryIO) -> None:
    spec = create_app(Settings.model_construct()).openapi()
    if dialect:
        rewrite(spec, dialect)
    output.write(json.dumps(spec, indent=2).encode("ascii") + b"\n")
