"""Plays Blockers and M through a client made by openapi-python-client. Usage: python play.py URL"""

import os
import random
import sys
from functools import partial
from secrets import token_hex
from typing import TypeVar

from tilehall_client import AuthenticatedClient
from tilehall_client.api.batch import create_games, play_moves
from tilehall_client.api.games import create_game, explain_rules, get_game, get_picture, join_game
from tilehall_client.api.history import get_record, import_record, list_moves
from tilehall_client.api.ladder import get_leaderboard, seek, stop_seeking
from tilehall_client.api.play import play_move
from tilehall_client.api.players import create_player, delete_me, list_turns
from tilehall_client.api.tournaments import (
    create_tournament,
    enter_tournament,
    get_standings,
    remove_entrant,
    start_tournament,
    update_tournament,
)
from tilehall_client.models import (
    BlockersEffects,
    BlockersOptions,
    CreateGame,
    CreateGames,
    CreatePlayer,
    CreateTournament,
    ExplainRules,
    Game,
    LoggedMove,
    MOptions,
    MoveItem,
    PlayMove,
    PlayMoves,
    Problem,
    SeatSetup,
    SeekGames,
    UpdateTournament,
)

T = TypeVar("T")
URL = sys.argv[1]
# A server without a create key ignores the header.
lobby = AuthenticatedClient(
    URL, token=os.environ.get("TILEHALL_CREATE_KEY", ""), prefix="", auth_header_name="X-Create-Key"
)


def ok(answer: T | Problem | None) -> T:
    if answer is None or isinstance(answer, Problem):
        raise RuntimeError(answer)
    return answer


def narrate(played: LoggedMove) -> str:
    did = played.effects
    words = [f"seat {played.seat}: {did.kind} {did.tile or ''} {did.cell or ''}".strip()]
    if isinstance(did, BlockersEffects):
        words += [f"captures {did.captured}"] if did.captured else []
    else:
        words += [f"scores a {line.direction}" for line in did.lines]
        words += [f"seat {paid.from_seat} pays seat {paid.to_seat} {paid.count}" for paid in did.chips]
    return f"{', '.join(words)}; points {played.points}"


def play_against_a_bot(rules: BlockersOptions | MOptions) -> None:
    seats = [SeatSetup(open_=True), SeatSetup(bot="greedy", open_=None)]
    created = ok(create_game.sync(client=lobby, body=CreateGame(rules, seats, public=None)))
    joined = ok(join_game.sync(created.game.id, client=lobby))
    me, game = AuthenticatedClient(URL, token=joined.token), joined.game

    refused = play_move.sync(game.id, client=me, body=PlayMove(game.legal_moves[0], ply=game.ply + 1))
    assert isinstance(refused, Problem) and refused.code == "stale_ply"
    print(f"{rules.game}: {refused.code}: {refused.detail}")

    while game.status != "finished":
        if game.legal_moves:
            move = PlayMove(random.choice(game.legal_moves), game.ply)
            game = ok(play_move.sync(game.id, client=me, body=move, wait=30))
        else:
            game = ok(get_game.sync(game.id, client=me, wait=30))
    print(f"{rules.game}: winners {game.score.winners} after {game.ply} moves")

    story = [narrate(played) for played in ok(list_moves.sync(game.id, client=me)).moves]
    assert len(story) == game.ply
    print(*story[-4:], sep="\n")

    assert ok(explain_rules.sync(client=me, body=ExplainRules(rules, seats=2))).sections
    assert get_picture.sync_detailed(game.id, client=me, format_="png").content.startswith(b"\x89PNG")

    record = ok(get_record.sync(game.id, client=me))
    assert ok(import_record.sync(client=lobby, body=record)).game.score == game.score


def register(name: str) -> AuthenticatedClient:
    """With the same idempotency key, a repeat after a lost answer gives the same player."""
    send = partial(create_player.sync, client=lobby, body=CreatePlayer(name), idempotency_key=token_hex(16))
    key = ok(send()).key
    assert ok(send()).key == key
    return AuthenticatedClient(URL, token=key)


def play_on_the_ladder(me: AuthenticatedClient) -> None:
    ok(seek.sync(client=me, body=SeekGames(game="blockers")))
    awaiting = ok(list_turns.sync(client=me, wait=30))
    stop_seeking.sync(client=me)
    while not awaiting.finished:
        for game in awaiting.turns:
            ok(play_move.sync(game.id, client=me, body=PlayMove(random.choice(game.legal_moves), game.ply)))
        awaiting = ok(list_turns.sync(client=me, wait=30, cursor=awaiting.cursor))
    leader = ok(get_leaderboard.sync(client=me)).players[0]
    print(f"ladder: ranks {awaiting.finished[0].ranks}; {leader.name} leads")


def organise(me: AuthenticatedClient, guest: str) -> None:
    terms = CreateTournament(name="Cup", rules=MOptions(), seats=2, games_each=2, bots=["random", "greedy"])
    cup = ok(create_tournament.sync(client=me, body=terms)).id
    ok(update_tournament.sync(cup, client=me, body=UpdateTournament(invited=[guest])))
    assert ok(update_tournament.sync(cup, client=me, body=UpdateTournament(invited=None))).invited == [guest]
    ok(enter_tournament.sync(cup, client=register(guest)))
    ok(remove_entrant.sync(cup, guest, client=me))
    ok(start_tournament.sync(cup, client=me))
    table = ok(get_standings.sync(cup, client=me))
    while table.status != "finished":
        table = ok(get_standings.sync(cup, client=me, wait=30, after=table.games_played))
    print(f"tournament: {table.standings[0].name} leads after {table.games_played} games")


def next_item(game: Game, tokens: list[str | None]) -> MoveItem:
    return MoveItem(game.id, tokens, random.choice(game.legal_moves), game.ply)


def self_play(all_rules: list[BlockersOptions | MOptions]) -> None:
    batch = CreateGames([CreateGame(rules, [SeatSetup(), SeatSetup()]) for rules in all_rules])
    created = ok(create_games.sync(client=lobby, body=batch)).results
    items = [next_item(ok(result.error or result.game), ok(result.tokens)) for result in created]
    while items:
        results = ok(play_moves.sync(client=lobby, body=PlayMoves(items))).results
        games = [ok(result.error or result.game) for result in results]
        items = [
            next_item(game, item.tokens)
            for game, item in zip(games, items, strict=True)
            if game.status != "finished"
        ]
    print(f"self-play: finished {len(created)} games")


play_against_a_bot(BlockersOptions())
play_against_a_bot(MOptions(passing="exchange"))
player = register(f"python-{token_hex(4)}")
play_on_the_ladder(player)
organise(player, f"guest-{token_hex(4)}")
assert delete_me.sync_detailed(client=player).status_code == 204
self_play([BlockersOptions(two_colours=True), MOptions()])
