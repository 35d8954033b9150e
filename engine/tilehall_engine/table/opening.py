"""Opens a table: a new game, a fork of an old one, or a rematch."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from tilehall_engine.arguments import builtin, checked_deal, checked_integer, checked_rules
from tilehall_engine.chance import new_secret
from tilehall_engine.errors import Conflict, GameNotFinished, InvalidRequest, Refusal
from tilehall_engine.registry import RULESETS, first_position
from tilehall_engine.shapes import Forfeit, GameSource
from tilehall_engine.table.log import Header, Player
from tilehall_engine.table.referee import Table
from tilehall_engine.table.time_control import TimeControl

# A host whose claim no token has.
NOBODY = "-"


class Timing(NamedTuple):
    """When a move was made, and what its clock was charged."""

    at: int
    seconds: float | None = None


def open_table(
    rules: Mapping[str, object],
    players: Sequence[Player],
    *,
    seed: int | None = None,
    deal: list[list[str]] | None = None,
    moves: Sequence[str] = (),
    forfeits: Sequence[Forfeit] = (),
    seconds_per_move: float | None = None,
    bank_seconds: float | None = None,
    increment_seconds: float | None = None,
    public: bool = False,
    game_id: str = "local",
    salt: str | None = None,
    now: int = 0,
    host: str | None = None,
    host_account: str | None = None,
    seconds_to_join: float | None = None,
    source: GameSource = "created",
    tournament_id: str | None = None,
    competitive: bool = False,
) -> Table:
    """A table with `moves` and `forfeits` already played. Raises a `Refusal` whose path names the fault."""
    full_rules = checked_rules(rules, len(players))
    moves, now = builtin(moves), checked_integer(now, "now")
    for seat, player in enumerate(players):
        if player.open and (player.bot is not None or (player.name is not None and not player.reserved)):
            raise InvalidRequest("an open seat has no name and no bot: its joiner names it", f"seats.{seat}")
    preset_deal = seed is not None or deal is not None
    if (moves or forfeits) and not preset_deal:
        raise InvalidRequest("moves and forfeits need a deal or a seed", "moves" if moves else "forfeits")
    secret = new_secret(seed)
    state = first_position(
        full_rules, len(players), secret, seed, None if deal is None else checked_deal(deal)
    )
    header = Header(
        id=game_id,
        rules=full_rules,
        players=list(players),
        deal=RULESETS[full_rules["game"]].dealt(state),
        salt=secrets.token_hex(16) if salt is None else salt,
        secret=secret,
        preset_deal=preset_deal,
        time_control=TimeControl(seconds_per_move, bank_seconds, increment_seconds),
        public=builtin(public),
        created_at=now,
        host=host,
        host_account=host_account,
        seconds_to_join=builtin(seconds_to_join),
        source="imported" if moves or forfeits else source,
        imported_plies=len(moves),
        tournament_id=tournament_id,
        competitive=competitive,
    )
    table = Table(header, state)
    # All that the record of a game that was resigned before it started holds is that resignation.
    play_history(table, moves, forfeits, [Timing(now)] * len(moves), cancelled=not moves)
    if moves and table.status != "finished":
        table.header = replace(header, forked_at=len(moves))
    return table


def open_rematch(
    table: Table, game_id: str, now: int, seconds_to_join: float | None, host_account: str | None
) -> Table:
    """The same rules, clock and players with a new deal. Each seat moves on by one, and awaits its holder."""
    if table.status != "finished":
        raise GameNotFinished("A rematch can follow only when the game has ended.")
    players = [
        Player(player.name, player.bot) if player.bot else player._replace(open=True)
        for player in table.players
    ]
    return open_table(
        table.header.rules,
        [players[-1], *players[:-1]],
        **table.time_control.settings(),
        public=table.header.public,
        game_id=game_id,
        now=now,
        host=table.header.host or NOBODY,
        host_account=host_account,
        seconds_to_join=seconds_to_join,
    )


def play_history(
    table: Table, moves: Sequence[str], forfeits: Sequence[Forfeit], times: Sequence[Timing], cancelled: bool
) -> None:
    """With `cancelled`, a last resignation while a seat is open ends the game with no winners."""
    in_order = sorted(enumerate(forfeits), key=lambda entry: entry[1]["ply"])
    for index, forfeit in in_order:
        if not 0 <= forfeit["ply"] <= len(moves):
            message = f"there are {len(moves)} moves, so nobody can have forfeited after {forfeit['ply']}"
            raise InvalidRequest(message, f"forfeits.{index}")
        _play_moves(table, moves[: forfeit["ply"]], times)
        cancels = (
            cancelled
            and table.status == "waiting"
            and forfeit["reason"] == "resigned"
            and (index, forfeit["ply"]) == (in_order[-1][0], len(moves))
        )
        try:
            table.enter_forfeit(
                forfeit["seat"], forfeit["reason"], table.turn_started, forfeit.get("seconds"), cancels
            )
        except Refusal as refusal:
            raise _blaming(refusal, f"forfeits.{index}") from None
    _play_moves(table, moves, times)


def _play_moves(table: Table, moves: Sequence[str], times: Sequence[Timing]) -> None:
    try:
        for ply in range(table.ply, len(moves)):
            table.enter_move(moves[ply], *times[ply])
    except Refusal as refusal:
        raise _blaming(refusal, f"moves.{table.ply}") from None


def _blaming(refusal: Refusal, path: str) -> Refusal:
    if isinstance(refusal, Conflict):
        return InvalidRequest(str(refusal), path)
    refusal.path = path
    return refusal
