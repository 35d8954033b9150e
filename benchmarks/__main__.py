from importlib import import_module

import click

PARTS = [
    "server",
    "engine",
    "footprint",
    "latency",
    "watching",
    "fairness",
    "players",
    "routes",
    "pictures",
    "commands",
    "competitions",
    "big_tournament",
    "contests",
    "scale",
    "operating",
    "crashes",
]


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
def main(parts: tuple[str, ...]) -> None:
    """Run the named benchmarks, or all of them. Run nothing else on the machine meanwhile."""
    for part in parts or PARTS:
        import_module(f"benchmarks.{part}").report()


if __name__ == "__main__":
    main()
