"""In each state of the turn panel, at 360×640 with large text, all can be touched and no word is broken."""

from pathlib import Path

import pytest

from tests.support.api import Api, ok
from tests.support.server import Server
from tests.web.games import BOT, PHONE, game_with_no_placement, named
from tilehall_engine import Game

pytestmark = pytest.mark.slow
FAULTS = (Path(__file__).parent / "layout-faults.js").read_text("utf-8")
NAMES = ["Maximiliane", "Bartholomew", "Wilhelmina", "Annemarie", "Muhammad", "Gwendolyn"]
CLOCK = {"seconds_per_move": 3600, "bank_seconds": 36 * 3600}
EXCHANGES = {"game": "m", "passing": "exchange"}


class Walk:
    """Takes a phone from state to state. In each, the board and the hand must be where they were."""

    def __init__(self, visitor):
        self.visitor = visitor
        self.places = {}
        visitor.expects_failed_requests = True
        visitor.enlarge_text()

    def check(self, text, within=".turn"):
        self.visitor.sees(text, within)
        assert self.visitor.page.evaluate(FAULTS) == [], text
        for part in (".board", ".hand, .curtain"):
            for element in self.visitor.all(part).all():
                assert element.bounding_box() == self.places.setdefault(part, element.bounding_box()), text

    def tap(self, selector):
        """Where the element is now, with no scrolling."""
        box = self.visitor.all(selector).first.bounding_box()
        self.visitor.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def press(self, label):
        self.tap(f".turn button:has-text('{label}')")

    def show_hand(self):
        self.check("Show ")
        self.press("Show ")

    def hint(self):
        self.press("Hint")
        self.check("chance to win")


def shared_game(api, rules, seats, wanted):
    """A game at one screen whose mover has a move as wanted, and that move."""
    for seed in range(200):
        local, moves = Game(seats=seats, seed=seed, **rules), []
        while legal := local.describe_moves():
            if move := next(filter(wanted, legal), None):
                return api.create(rules, named(*NAMES[:seats]), seed=seed, moves=moves, **CLOCK), move
            moves.append(local.play(max(legal, key=lambda move: move["chips"])["move"]))
    pytest.fail("no game had such a move")


def has_a_long_preview(move):
    return move["chips"] > 0 and len(move["lines"]) == 2


@pytest.mark.parametrize(
    ("rules", "seats", "wanted"),
    [
        ({"game": "blockers"}, 5, lambda move: move["captures"]),
        ({"game": "blockers", "two_colours": True}, 2, lambda move: move["captures"]),
        (EXCHANGES, 6, has_a_long_preview),
    ],
    ids=["blockers", "two colours", "m"],
)
def test_a_turn_on_a_shared_phone(visit, api, rules, seats, wanted):
    game, move = shared_game(api, rules, seats, wanted)
    phone = visit(game, range(seats), **PHONE)
    walk = Walk(phone)
    walk.check("Pass the screen to")
    walk.show_hand()
    walk.check("Pick a tile.")
    walk.hint()
    walk.press("Hide")
    walk.show_hand()
    walk.tap(f".held[aria-label$='{move['tile'].replace('-', ' ')}']")
    walk.check("Choose an outlined cell.")
    walk.tap(".cell:not(.legal) .reach")
    phone.counts(".objection", 1)
    walk.check("")

    cell = f"[data-cell='{move['cell']}']"
    walk.tap(cell)
    walk.check(f"{move['cell']}:")
    phone.page.route("**/moves", lambda route: route.abort())
    walk.tap(cell)
    walk.check("Your move is kept", "#connection")
    walk.check("Playing…")
    phone.page.unroute("**/moves")
    phone.counts(".reconnecting", 0)
    assert game.moves()[game.created["ply"] :] == [move["move"]]
    if rules["game"] == "blockers":
        return walk.check("Pass the screen to")

    walk.check("Choose the line that scores")
    walk.hint()
    walk.press("Column")
    walk.check("Take ")
    walk.tap(".cell.legal .reach")
    walk.check("takes")
    walk.hint()


def test_a_turn_with_nothing_to_place(visit, api):
    walk = Walk(visit(game_with_no_placement(api), [0], **PHONE))
    walk.check("Nothing fits.")
    walk.tap(".held[aria-label^=blue]")
    walk.check("closed")
    walk.tap(".held[aria-label='red sun']")
    walk.check("This tile fits nowhere")
    walk.hint()


@pytest.mark.parametrize("rules", ["blockers", "m"])
def test_off_turn(visit, api, rules):
    game = api.create(rules, [*named(*NAMES[:2]), BOT, BOT], seed=1, **CLOCK)
    elsewhere = api.create(rules, [{}, {"open": True}], seconds_per_move=600)
    phone = visit(game, [1], **PHONE)
    walk = Walk(phone)
    walk.check(f"{NAMES[0]}’s turn")
    walk.tap(".reach")
    walk.check("It is not your turn.")

    held = f"localStorage.setItem('tilehall.game.{elsewhere.id}', JSON.stringify({{ tokens }}))"
    phone.page.evaluate(f"tokens => {held}", elsewhere.tokens)
    ok(elsewhere.join())
    walk.check("Your turn in", "#other-turns")

    while game.view()["to_move"] == 0:
        game.step()
    phone.catch_up()
    # With a position held back, the moves wait to be skipped.
    phone.page.route(f"**/*?ply={game.view()['ply'] + 2}", lambda route: route.abort())
    while game.view()["to_move"] == 1:
        game.step()
    walk.check("Skip")
    walk.press("Skip")
    phone.page.unroute_all()
    ok(game.resign(1))
    walk.check("a stand-in plays on")

    Walk(visit(game, **PHONE)).check("You are watching.")


@pytest.fixture
def own_server(database_url):
    """The shared one lists other tests' players, some with names that are longer than a line."""
    with Server(database_url) as server:
        yield server


def test_the_other_pages(own_server, visit):
    with Api(own_server.url) as api:
        waiting = api.create("m", [*named(NAMES[0]), {"open": True}], **CLOCK)
        resigned = api.create("blockers", 2)
        resigned.step(2)
        ok(resigned.resign(0))
    phone = visit(resigned, [0], at=own_server, address="/", **PHONE)
    walk = Walk(phone)
    phone.all(".options summary").click()
    walk.check("Your games", "main")
    for address, text in [
        (f"games/{waiting.id}/join", "Join this game"),
        (f"games/{resigned.id}", "Play again"),
        (f"games/{resigned.id}/replay/1", "Costliest moves of"),
        ("leaderboard", "Play rated"),
        ("account", "New player"),
        ("tournaments", "New tournament"),
    ]:
        phone.page.goto(f"/#/{address}")
        Walk(phone).check(text, "main")
