"""What must hold in every position, for both games at every seat count and option."""

import random
from collections import Counter
from itertools import chain

import pytest
from pydantic import TypeAdapter

from tests.engine.oracles import BLOCKERS_CELLS, BLOCKERS_FACES, M_BOX
from tests.engine.positions import blockers, m, seen
from tests.engine.samples import SETUPS, every_setup, sample
from tilehall_engine import Game, GameView, IllegalMove
from tilehall_engine.rng import Rng, order_of
from tilehall_engine.shapes import LegalMove

VIEW = TypeAdapter(GameView)
DESCRIPTIONS = TypeAdapter(list[LegalMove])


def viewers(game):
    return [None, *range(game.seats)]


def some_viewers(game):
    """The seat to move, and one more viewer that changes with the ply."""
    return [game.to_move, viewers(game)[game.ply // 2 % (game.seats + 1)]]


def attempts(game):
    """Every well-formed move with a held tile or one other, on or near the table."""
    state = seen(game, game.to_move or 0)
    if state["game"] == "blockers":
        tiles = {*state["hand"], "green-5" if game.rules["two_colours"] else "5"}
        cells, others = list(BLOCKERS_CELLS), [f"discard:{tile}" for tile in tiles]
    else:
        tiles = {*state["hand"], "blue-0"}
        xs, ys = ([tile[axis] for tile in state["tiles"]] for axis in "xy")
        cells = [f"{x},{y}" for x in range(min(xs) - 2, max(xs) + 3) for y in range(min(ys) - 2, max(ys) + 3)]
        others = [f"{verb}:{tile}" for verb in ("discard", "exchange") for tile in tiles]
        others += ["mark:row", "mark:column", *(f"take@{cell}" for cell in cells)]
    return [f"{tile}@{cell}" for tile in tiles for cell in cells] + others


def answers(game, moves):
    """None for each move that `play` accepts, else its refusal. Refused moves all go to one copy."""
    given, trial = {}, game.copy()
    for move in moves:
        try:
            trial.play(move)
        except IllegalMove as refused:
            given[move] = (refused.reason, str(refused))
        else:
            given[move], trial = None, game.copy()
    assert trial.view(game.to_move) == game.view(game.to_move)
    return given


def test_the_samples_reach_the_rare_corners_of_m():
    played = [sample(number) for number, setup in enumerate(SETUPS) if setup[0] == "m"]
    verbs = {move.split(":")[0] for game in played for move in game.moves}
    assert {"mark", "discard", "exchange"} <= verbs
    tables = [expected.table for game in played for expected in game.expected]
    spans = {tuple(len({tile[axis] for tile in table["tiles"]}) for axis in "xy") for table in tables}
    assert {(1, 1), (6, 6)} <= spans
    assert any(seat["chips"] == 0 for table in tables for seat in table["seats"])
    assert any(seat["known_hand"] for table in tables for seat in table["seats"])


@every_setup
def test_the_engine_agrees_with_the_oracle(number):
    played = sample(number)
    for game, expected in zip(played.positions(), played.expected, strict=True):
        assert (game.to_move, sorted(game.legal_moves())) == (expected.to_move, expected.legal_moves)
        assert [seen(game, seat)["hand"] for seat in range(game.seats)] == expected.hands
        state = seen(game)
        for seat in state.get("seats", []):
            seat["known_hand"].sort()
        assert {key: state[key] for key in expected.table} == expected.table
        score = game.score()
        assert [seat["points"] for seat in score["seats"]] == expected.points
        assert [seat["rank"] for seat in score["seats"]] == expected.ranks
    assert score["winners"] == [seat for seat, rank in enumerate(expected.ranks) if rank == 1]


@every_setup
def test_play_accepts_exactly_the_listed_moves(number):
    for game in sample(number).positions(every=7):
        accepted = [move for move, refused in answers(game, attempts(game)).items() if refused is None]
        assert sorted(accepted) == sorted(game.legal_moves())


@every_setup
def test_described_moves_tell_what_playing_them_does(number):
    for game in sample(number).positions(every=11):
        descriptions = game.describe_moves()
        assert [entry["move"] for entry in descriptions] == game.legal_moves()
        for entry in descriptions[::5]:
            later = game.copy()
            later.play(entry["move"])
            before, now = (position.score()["seats"][game.to_move]["points"] for position in (game, later))
            assert entry["points"] == now - before
            if entry["kind"] == "place":
                assert entry["move"] == f"{entry['tile']}@{entry['cell']}"


def tiles_in_sight(game):
    """Every tile outside the piles, and how many are in the piles."""
    state = seen(game)
    hands = [seen(game, seat)["hand"] for seat in range(game.seats)]
    if state["game"] == "m":
        lists = [*hands, *(seat["taken"] for seat in state["seats"]), state["discarded"]]
        return [lying["tile"] for lying in state["tiles"]] + list(chain(*lists)), state["pile_size"]
    colours = {supply["colour"][0]: supply["colour"] for supply in state["colours"]}
    tiles = list(chain(*state["captured"]))
    for cell, face in state["faces"].items():
        x, y = BLOCKERS_CELLS[cell]
        tiles.append(f"{colours[state['board'][y][x]]}-{face}")
    for supply in state["colours"]:
        tiles += [f"{supply['colour']}-{face}" for face in supply["discarded"]]
    for hand, colour in zip(hands, colours.values(), strict=False):
        tiles += [name if "-" in name else f"{colour}-{name}" for name in hand]
    return tiles, sum(supply["pile_size"] for supply in state["colours"])


@every_setup
def test_tiles_and_chips_are_conserved(number):
    played = sample(number)
    for game in played.positions(every=3):
        tiles, in_piles = tiles_in_sight(game)
        assert len(tiles) + in_piles == sum(map(len, played.deal))
        if played.game == "m":
            assert Counter(tiles) <= Counter(played.deal[0])
            chips = [seat["chips"] for seat in seen(game)["seats"]]
            assert sum(chips) == 6 * game.seats and min(chips) >= 0
        else:
            assert len(set(tiles)) == len(tiles)


@every_setup
def test_every_game_ends_with_its_tiles_played(number):
    name, seats, options = SETUPS[number]
    for seed in range(20):
        game = Game(name, seats, seed=seed, **options)
        game.play_out(seed)
        tiles, in_piles = tiles_in_sight(game)
        assert game.is_over and game.score()["winners"]
        if name == "blockers":
            assert (in_piles, game.ply) == (0, len(tiles) // 28 * 24)
        elif seen(game)["exchanges_in_a_row"] < 2 * seats:
            assert in_piles == 0 and not any(seat["hand_size"] for seat in seen(game)["seats"])


@every_setup
def test_a_replay_and_a_chain_of_copies_give_the_same_state_at_every_ply(number):
    played = sample(number)
    copies = [played.start()]
    for move in played.moves:
        copies.append(copies[-1].copy())
        copies[-1].play(move)
    for game, copy in zip(played.positions(), copies, strict=True):
        assert game.view(game.to_move) == copy.view(game.to_move)


@every_setup
def test_a_game_from_a_view_shows_that_view(number):
    for game in sample(number).positions(every=2):
        for seat in some_viewers(game):
            view = game.view(seat)
            assert Game.from_view(view, seed=game.ply).view(seat) == view


@every_setup
def test_a_game_from_a_view_has_a_real_set_of_tiles_and_can_be_finished(number):
    played = sample(number)
    for game in played.positions(every=9):
        imagined = Game.from_view(game.view(some_viewers(game)[1]), seed=game.ply)
        imagined.play_out(seed=0)
        tiles, in_piles = tiles_in_sight(imagined)
        assert len(tiles) + in_piles == sum(map(len, played.deal))
        assert Counter(tiles) <= Counter(M_BOX if played.game == "m" else set(tiles))


def redealt(played, ply, seat, rng):
    """The sample up to a ply, on a deal that differs in the tiles which the seat has not seen by then."""
    deal = [tiles.copy() for tiles in played.deal]
    for tiles, unseen in zip(deal, played.expected[ply].unseen[seat], strict=True):
        in_box = Counter(M_BOX if played.game == "m" else BLOCKERS_FACES) - Counter(tiles)
        pool = [tiles[index] for index in unseen] + sorted(in_box.elements())
        for index, tile in zip(unseen, rng.sample(pool, len(unseen)), strict=True):
            tiles[index] = tile
    game = played.start(deal)
    for move in played.moves[:ply]:
        game.play(move)
    return game


@every_setup
def test_another_deal_of_the_unseen_tiles_looks_the_same(number):
    played, rng, compared = sample(number), random.Random(number), 0
    for game in played.positions(every=13):
        for seat in some_viewers(game):
            try:
                twin = redealt(played, game.ply, seat, rng)
            except IllegalMove as refused:
                # A pass tells the table that no tile in that hand fitted, so such a deal does look different.
                assert refused.reason in ("placement_available", "no_chip")
                continue
            compared += 1
            assert twin.view(seat) == game.view(seat)
            assert Game.from_view(twin.view(seat), 1).view(0) == Game.from_view(game.view(seat), 1).view(0)
            if seat == game.to_move:
                assert twin.describe_moves() == game.describe_moves()
                moves = attempts(game)[::3]
                assert answers(twin, moves) == answers(game, moves)
    assert compared >= 4


@every_setup
def test_redealing_in_place_keeps_the_seats_view(number):
    for game in sample(number).positions(every=5):
        for seat in some_viewers(game):
            twin = game.copy()
            twin._state.redeal(-1 if seat is None else seat, Rng(game.ply))
            assert twin.view(seat) == game.view(seat)


@pytest.mark.parametrize(
    ("name", "tiles"), [("blockers", BLOCKERS_FACES), ("m", M_BOX)], ids=["blockers", "m"]
)
def test_a_game_from_a_view_may_deal_an_opponent_any_unseen_tile(name, tiles):
    view = Game(name, seed=1).view(0)
    dealt = {tile for seed in range(300) for tile in seen(Game.from_view(view, seed), 1)["hand"]}
    in_sight = (
        [lying["tile"] for lying in view["state"]["tiles"]] + view["state"]["hand"] if name == "m" else []
    )
    assert dealt == set(Counter(tiles) - Counter(in_sight))


@every_setup
def test_views_have_their_declared_shapes_and_no_other_keys(number):
    for game in sample(number).positions(every=5):
        for seat in some_viewers(game):
            view = game.view(seat)
            # Validation drops undeclared keys, so equality rules them out.
            assert VIEW.validate_python(view, strict=True) == view
        descriptions = game.describe_moves()[::7]
        assert DESCRIPTIONS.validate_python(descriptions, strict=True) == descriptions


@pytest.mark.parametrize(
    "game",
    [
        blockers("rrggg gg"),
        blockers("rrrrrrrrr rrrrrrrrr ggggggrr. g", "A B C sun moon", played=[20, 20]),
        blockers(
            "rg", "red-A red-B red-C red-1 red-2 blue-A blue-B blue-C blue-1 blue-joker", two_colours=True
        ),
        m("g40x r20#\nb10^ .", "r0 r0 r10o g10#", passing="exchange"),
    ],
    ids=["joker", "crowded", "two-colours", "m"],
)
def test_random_moves_are_even(game):
    legal, rng, each = list(game._state.legal()), Rng(7), 100
    counts = Counter(game._state.random_move(rng) for _ in range(each * len(legal)))
    assert sorted(counts) == sorted(legal)
    chi_squared = sum((count - each) ** 2 / each for count in counts.values())
    assert chi_squared < len(legal) + 4 * (2 * len(legal)) ** 0.5


@pytest.mark.parametrize("count", [0, 1, 28, 90, 256])
def test_a_shuffle_is_the_order_of_its_random_words(count):
    for seed in range(20):
        rng = random.Random(seed)
        # Few different words, so that equal ones are tried too.
        words = rng.choices([rng.getrandbits(64) for _ in range(count)], k=count)
        packed = b"".join(word.to_bytes(8, "little") for word in words)
        assert list(order_of(packed)) == sorted(range(count), key=lambda index: words[index] >> 11)
