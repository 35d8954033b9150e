from librt.vecs import vec
from mypy_extensions import i64

from tilehall_engine.chance import permutation
from tilehall_engine.description import Course, Description, Effort
from tilehall_engine.encoding import Encoding
from tilehall_engine.errors import MalformedMove
from tilehall_engine.features import UNIT, Features
from tilehall_engine.pictures.artist import Artist
from tilehall_engine.pictures.svg import CENTRE, Panel, text
from tilehall_engine.ruleset import Ruleset
from tilehall_engine.state import State

from .shapes import SHAPES

TILES = 9


class Climb(State):
    """Round by round, `tiles` has one tile for each seat. The first `ply` have been played."""

    def __init__(self, seats, steep, tiles, ply=0):
        super().__init__(seats)
        self.steep, self.tiles = steep, vec[i64](tiles)
        self._reach(ply)

    def _reach(self, ply):
        self.ply, self.to_move, self.over = ply, ply % self.seats, ply == 3 * self.seats

    def held(self, seat):
        return [at for at in range(self.ply, 3 * self.seats) if at % self.seats == seat]

    def hand(self, seat):
        return sorted(self.tiles[at] for at in self.held(seat))

    def played(self, seat):
        return list(self.tiles)[seat : self.ply : self.seats]

    def copy(self):
        return Climb(self.seats, self.steep, self.tiles, self.ply)

    def legal(self):
        return vec[i64](self.hand(self.to_move))

    def refusal(self, move):
        return None if move in self.legal() else "tile_not_in_hand"

    def apply(self, move):
        at = list(self.tiles).index(move)
        self.tiles[at], self.tiles[self.ply] = self.tiles[self.ply], move
        self._reach(self.ply + 1)

    def points(self, seat):
        return sum(tile * turn ** (1 + self.steep) for turn, tile in enumerate(self.played(seat), 1))

    standing = points

    def redeal(self, viewer, rng):
        places = [at for at in range(self.ply, TILES) if at not in self.held(viewer)]
        hidden = vec[i64]([self.tiles[at] for at in places])
        rng.shuffle(hidden, 0, len(hidden))
        for at, tile in zip(places, hidden, strict=True):
            self.tiles[at] = tile

    def key(self):
        hands = [tile for seat in range(self.seats) for tile in self.played(seat) + self.hand(seat)]
        return bytes([self.seats, self.steep, self.ply, *hands])


class ClimbRuleset(Ruleset):
    def start_shuffled(self, rules, seats, secret):
        return Climb(seats, rules["steep"], permutation(TILES, secret, "climb"))

    def start(self, rules, seats, deal):
        return Climb(seats, rules["steep"], map(int, deal[0]))

    def dealt(self, state):
        return [list(map(str, state.tiles))]

    def restore(self, seen):
        played, hand = seen["state"]["played"], list(map(int, seen["state"]["hand"]))
        seats = len(played)
        tiles = [int(played[ply % seats][ply // seats]) for ply in range(seen["ply"])]
        hidden = [tile for tile in range(TILES) if tile not in tiles + hand]
        tiles += [
            (hand if hand and at % seats == seen["you"] else hidden).pop() for at in range(len(tiles), TILES)
        ]
        return Climb(seats, seen["rules"]["steep"], tiles, seen["ply"])

    def parse(self, state, text):
        if text not in map(str, range(TILES)):
            raise MalformedMove("a move is a digit from 0 to 8")
        return int(text)

    def name(self, state, move):
        return str(move)

    def explain(self, state, move, reason):
        return f"{move} is not in your hand"

    def effects(self, state, move, after):
        return {"game": "climb", "kind": "place", "tile": str(move), "cell": None}

    def view(self, state, viewer):
        played = [list(map(str, state.played(seat))) for seat in range(state.seats)]
        return {"game": "climb", "hand": list(map(str, state.hand(viewer))), "played": played}

    def breakdown(self, state, seat):
        return {"game": "climb"}


class ClimbEncoding(Encoding):
    def __init__(self, state):
        super().__init__(TILES)
        self.add_field("hand", (TILES,), 1)

    def observe(self, state, viewer, seen, at):
        for tile in state.hand(viewer):
            seen[at + tile] = 1

    def action_of(self, state, move):
        return move

    move_of = action_of


class ClimbFeatures(Features):
    def __init__(self):
        super().__init__(position_rows=4, move_rows=TILES, contexts=1)

    def merit(self, state, seat):
        return state.points(seat) * UNIT // 10

    def context(self, state):
        return 0

    def kept_hand(self, state, move):
        return 0

    hand = kept_hand

    def survey(self, state):
        pass

    def describe(self, state, seat, part, hand, rows):
        rows.add(len(state.held(seat)))

    def list_moves(self, state, moves):
        for move in state.legal():
            moves.add_unscored(move)


class ClimbArtist(Artist):
    def text(self, state):
        return " | ".join(" ".join(tiles) for tiles in state["played"])

    def board(self, view, last_move):
        return Panel(text(0, 60, self.text(view["state"]), 60), 80)

    def tile(self, view, name):
        return text(0, 20, name, 60, align=CENTRE)


DESCRIPTION = Description(
    ruleset=ClimbRuleset(
        {"game": "climb", "title": "Climb", "designer": "Tilehall", "min_seats": 2, "max_seats": 3},
        {"game": "climb", "steep": False},
    ),
    shapes=SHAPES,
    artist=ClimbArtist(),
    encoding=ClimbEncoding,
    greedy_move=lambda state, rng: state.legal()[0],
    features=ClimbFeatures,
    course=Course(20, first_rate=1e-3, last_rate=1e-4),
    efforts=dict.fromkeys(["search", "expert", "analysis"], Effort(3, finalists=3, budget=30, horizon=6)),
    ratings={2: {"random": 1000, "greedy": 1200, "search": 1190, "expert": 1195}},
)
