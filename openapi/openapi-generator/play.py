"""Plays Blockers and M through a client made by openapi-generator. Usage: python play.py URL"""

import os
import random
import sys

import tilehall_sdk as sdk

URL = sys.argv[1]
# A server without a create key ignores the header.
CREATE_KEY = {"CreateKey": os.environ.get("TILEHALL_CREATE_KEY", "")}
lobby = sdk.ApiClient(sdk.Configuration(URL, api_key=CREATE_KEY))


def narrate(played: sdk.LoggedMove) -> str:
    did = played.effects.actual_instance
    words = [f"seat {played.seat}: {did.kind.value} {did.tile or ''} {did.cell or ''}".strip()]
    if isinstance(did, sdk.BlockersEffects):
        words += [f"captures {did.captured}"] if did.captured else []
    else:
        words += [f"scores a {line.direction.value}" for line in did.lines]
        words += [f"seat {paid.from_seat} pays seat {paid.to_seat} {paid.count}" for paid in did.chips]
    return f"{', '.join(words)}; points {played.points}"


def play_against_a_bot(rules: sdk.BlockersOptions | sdk.MOptions) -> None:
    seats = [sdk.SeatSetup(open=True), sdk.SeatSetup(bot=sdk.BotName.GREEDY)]
    created = sdk.GamesApi(lobby).create_game(sdk.CreateGame(rules=sdk.GameOptions(rules), seats=seats))
    joined = sdk.GamesApi(lobby).join_game(created.game.id)
    me, game = sdk.ApiClient(sdk.Configuration(URL, access_token=joined.token)), joined.game

    try:
        sdk.PlayApi(me).play_move(game.id, sdk.PlayMove(move=game.legal_moves[0], ply=game.ply + 1))
    except sdk.ApiException as refused:
        assert isinstance(refused.data, sdk.Problem) and refused.data.code == sdk.ErrorCode.STALE_PLY
        print(f"{rules.game}: {refused.data.code.value}: {refused.data.detail}")
    else:
        raise AssertionError("a move at the wrong ply was played")

    while game.status != sdk.GameStatus.FINISHED:
        if game.legal_moves:
            move = sdk.PlayMove(move=random.choice(game.legal_moves), ply=game.ply)
            game = sdk.PlayApi(me).play_move(game.id, move, wait=30)
        else:
            game = sdk.GamesApi(me).get_game(game.id, wait=30)
    print(f"{rules.game}: winners {game.score.winners} after {game.ply} moves")

    story = [narrate(played) for played in sdk.HistoryApi(me).list_moves(game.id).moves]
    assert len(story) == game.ply
    print(*story[-4:], sep="\n")

    assert sdk.GamesApi(me).get_picture(game.id, sdk.PictureFormat.PNG).startswith(b"\x89PNG")

    record = sdk.HistoryApi(me).get_record(game.id)
    assert sdk.HistoryApi(lobby).import_record(record).game.score == game.score


def next_item(result: sdk.CreateResult | sdk.MoveResult, tokens: list[str | None]) -> sdk.MoveItem | None:
    if result.game is None:
        raise RuntimeError(result.error)
    if result.game.status == sdk.GameStatus.FINISHED:
        return None
    move = random.choice(result.game.legal_moves)
    return sdk.MoveItem(game_id=result.game.id, tokens=tokens, move=move, ply=result.game.ply)


def self_play(all_rules: list[sdk.BlockersOptions | sdk.MOptions]) -> None:
    batch = sdk.BatchApi(lobby)
    games = [sdk.CreateGame(rules=sdk.GameOptions(rules), seats=[sdk.SeatSetup()] * 2) for rules in all_rules]
    created = batch.create_games(sdk.CreateGames(games=games)).results
    items = [next_item(result, result.tokens) for result in created]
    while items := [item for item in items if item]:
        results = batch.play_moves(sdk.PlayMoves(items=items)).results
        items = [next_item(result, item.tokens) for result, item in zip(results, items, strict=True)]
    print(f"self-play: finished {len(games)} games")


play_against_a_bot(sdk.BlockersOptions(game="blockers"))
play_against_a_bot(sdk.MOptions(game="m", passing=sdk.MPassing.EXCHANGE))
self_play([sdk.BlockersOptions(game="blockers", two_colours=True), sdk.MOptions(game="m")])
