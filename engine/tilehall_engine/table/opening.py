"""Opens a table: a new game, a fork of an old one, or an imported record."""

import secrets
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from tilehall_engine.chance import new_secret
from tilehall_engine.errors import Conflict, InvalidRequest, Refusal
from tilehall_engine.registry import RULESETS, complete_rules, first_position
from tilehall_engine.shapes import Forfeit, Record
from tilehall_engine.table.log import Header, Player
from tilehall_engine.table.referee import Table


def open_table(
    rules: Mapping[str, object],
    players: Sequence[Player],
    *,
    seed: int | None = None,
    deal: list[list[str]] | None = None,
    moves: Sequence[str] = (),
    forfeits: Sequence[Forfeit] = (),
    seconds_per_move: float | None = None,
    public: bool = False,
    game_id: str = "local",
    salt: str | None = None,
    now: int = 0,
) -> Table:
    """A table with `moves` and `forfeits` already played. Raises a `Refusal` whose path names the fault."""
    full_rules = complete_rules(rules, len(players))
    for seat, player in enumerate(players):
        if player.open and (player.name is not None or player.bot is not None):
            raise InvalidRequest("an open seat has no name and no bot: its joiner names it", f"seats.{seat}")
    preset_deal = seed is not None or deal is not None
    if (moves or forfeits) and not preset_deal:
        raise InvalidRequest("moves and forfeits need a deal or a seed", "moves" if moves else "forfeits")
    secret = new_secret(seed)
    state = first_position(full_rules, len(players), secret, seed, deal)
    header = Header(
        id=game_id,
        rules=full_rules,
        players=list(players),
        deal=RULESETS[full_rules["game"]].dealt(state),
        salt=secrets.token_hex(16) if salt is None else salt,
        secret=secret,
        preset_deal=preset_deal,
        seconds_per_move=seconds_per_move,
        public=public,
        created_at=now,
    )
    table = Table(header, state)
    _play_history(table, moves, forfeits, now)
    return table


def open_record(record: Record, *, public: bool = False, game_id: str = "local", now: int = 0) -> Table:
    """A table that has played through a record, with the record's own salt."""
    return open_table(
        record["rules"],
        [Player(seat["name"], seat["bot"], seat.get("open", False)) for seat in record["seats"]],
        deal=record["deal"],
        moves=record["moves"],
        forfeits=record["forfeits"],
        salt=record["salt"],
        public=public,
        game_id=game_id,
        now=now,
    )


def _play_history(table: Table, moves: Sequence[str], forfeits: Sequence[Forfeit], now: int) -> None:
    in_order = sorted(enumerate(forfeits), key=lambda entry: entry[1]["ply"])
    for index, forfeit in in_order:
        if not 0 <= forfeit["ply"] <= len(moves):
            message = f"a forfeit at ply {forfeit['ply']} does not fall within the {len(moves)} moves"
            raise InvalidRequest(message, f"forfeits.{index}")
        _play_moves(table, moves[: forfeit["ply"]], now)
        # This is how the record of a game that was resigned before it started ends.
        cancels = (
            table.status == "waiting"
            and forfeit["reason"] == "resigned"
            and (index, forfeit["ply"]) == (in_order[-1][0], len(moves))
        )
        with _blaming(f"forfeits.{index}"):
            table.forfeit(forfeit["seat"], forfeit["reason"], now, cancels)
    _play_moves(table, moves, now)


def _play_moves(table: Table, moves: Sequence[str], now: int) -> None:
    for ply in range(table.ply, len(moves)):
        with _blaming(f"moves.{ply}"):
            table.advance(moves[ply], now)


@contextmanager
def _blaming(path: str) -> Iterator[None]:
    try:
        yield
    except Conflict as conflict:
        raise InvalidRequest(str(conflict), path) from None
    except Refusal as refusal:
        refusal.path = path
        raise
