"""Writes a contest's site. It gets only public names and results: no seed, and nothing that a bot printed."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from tilehall.arena.contest_plan import Contest
from tilehall.arena.runner.specs import seat_name_for
from tilehall.arena.site.published import PublishedGames
from tilehall.arena.tournament_tally import TournamentReport
from tilehall.common.competition.results import counted_ranks
from tilehall.common.files.records import record_json
from tilehall.common.wording import describe_rules
from tilehall_engine.shapes import Record

SITE = "site"
# What the pages are made from, so that they can be made again with links to a server.
SUMMARY = "site.json"


def write_site(
    out: Path, contest: Contest, report: TournamentReport, records: Iterable[tuple[int, Record]]
) -> dict[str, str]:
    """Returns each entrant's page, by its name in the sheet."""
    (out / SITE / "games").mkdir(parents=True, exist_ok=True)
    for stale in [*(out / SITE).glob("entry-*.html"), *(out / SITE).glob("games/game-*.json")]:
        stale.unlink()
    public = dict(zip(contest.labels, contest.public_names, strict=True))
    # Equals are ordered by their public names, because the order of their real ones could give them away.
    standings = sorted(report["standings"], key=lambda row: (row["rank"], public[row["name"]]))
    pages = {row["name"]: f"entry-{place}.html" for place, row in enumerate(standings, 1)}
    against = {row["name"]: {cell["name"]: cell for cell in row["against"]} for row in report["crosstable"]}
    entrants = {
        public[row["name"]]: {
            **row,
            "name": public[row["name"]],
            "page": pages[row["name"]],
            "against": [
                {**met, "name": public[name]} for name in pages if (met := against[row["name"]].get(name))
            ],
        }
        for row in standings
    }
    summary = {
        "rules": describe_rules(report["rules"]),
        "entrants": entrants,
        "unstarted": sorted(entry.public_name for entry in contest.unstarted),
        "games": [_saved(out, contest, number, record) for number, record in records],
    }
    (out / SUMMARY).write_text(json.dumps(summary), encoding="utf-8")
    write_pages(out)
    return pages


def _saved(out: Path, contest: Contest, number: int, record: Record) -> dict[str, Any]:
    """Saves the record under its entrants' public names, and sums it up."""
    names = [contest.public_names[index] for index in contest.seating(number)]
    for seat, name in zip(record["seats"], names, strict=True):
        seat["name"] = seat["name"] and seat_name_for(name)
    file, content = f"games/game-{number:05}.json", record_json(record)
    (out / SITE / file).write_bytes(content)
    return {
        "number": number,
        "file": file,
        "digest": hashlib.sha256(content).hexdigest(),
        "names": names,
        "ranks": counted_ranks(record["score"], record["forfeits"]),
        "points": [seat["points"] for seat in record["score"]["seats"]],
        "forfeited": [forfeit["seat"] for forfeit in record["forfeits"]],
    }


def write_pages(out: Path) -> None:
    summary = json.loads((out / SUMMARY).read_bytes())
    templates = Environment(
        loader=PackageLoader(__package__, "."), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    templates.globals.update(summary, replays=PublishedGames(out).pages)
    games_of = defaultdict(list)
    for game in summary["games"]:
        for name in game["names"]:
            games_of[name].append(game)
    (out / SITE / "index.html").write_text(templates.get_template("index.html").render(), encoding="utf-8")
    for name, entrant in summary["entrants"].items():
        page = templates.get_template("entry.html").render(entrant=entrant, own_games=games_of[name])
        (out / SITE / entrant["page"]).write_text(page, encoding="utf-8")
