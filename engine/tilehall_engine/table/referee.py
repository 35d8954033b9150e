"""The referee of any game. A command and the time go in, and events are added to the log."""

import math
from typing import cast

from tilehall_engine.errors import Conflict, InvalidRequest, MalformedMove
from tilehall_engine.registry import RULESETS
from tilehall_engine.ruleset import Ruleset
from tilehall_engine.shapes import BotName, Forfeit, ForfeitReason, GameStatus, PlayedMove
from tilehall_engine.state import State
from tilehall_engine.table.log import Event, Header, Player


class Table:
    """A header with its events applied. A refused command changes nothing."""

    def __init__(self, header: Header, state: State | None = None) -> None:
        self.header = header
        self.ruleset: Ruleset[State] = RULESETS[header.rules["game"]]
        if state is None:
            state = self.ruleset.start(header.rules, len(header.players), header.deal)
        self.state = state
        self.players = header.players
        self.status: GameStatus = "waiting" if any(player.open for player in self.players) else "playing"
        self.cancelled = False
        self.turn_started = header.created_at
        self.events: list[Event] = []
        self.moves: list[PlayedMove] = []
        self.forfeits: list[Forfeit] = []

    def copy(self) -> "Table":
        twin = Table(self.header, self.state.copy())
        twin.players = self.players
        twin.status = self.status
        twin.cancelled = self.cancelled
        twin.turn_started = self.turn_started
        twin.events = self.events.copy()
        twin.moves = self.moves.copy()
        twin.forfeits = self.forfeits.copy()
        return twin

    # Questions

    @property
    def ply(self) -> int:
        return len(self.moves)

    @property
    def to_move(self) -> int | None:
        return self.state.to_move if self.status == "playing" else None

    def seat_of(self, claim: str) -> int | None:
        for seat, player in enumerate(self.players):
            if player.claim == claim:
                return seat
        return None

    def forfeit_of(self, seat: int) -> Forfeit | None:
        for forfeit in self.forfeits:
            if forfeit["seat"] == seat:
                return forfeit
        return None

    def is_open(self, seat: int) -> bool:
        return self.players[seat].open and self.forfeit_of(seat) is None

    def bot_to_move(self) -> BotName | None:
        if self.status != "playing":
            return None
        seat = self.state.to_move
        return self.players[seat].bot if self.forfeit_of(seat) is None else "greedy"

    def deadline(self) -> int | None:
        seconds = self.header.seconds_per_move
        if seconds is None or self.status != "playing" or self.bot_to_move() is not None:
            return None
        return self.turn_started + math.ceil(seconds * 1000)

    def ends_wait(self, seat: int) -> bool:
        """Whether it is this seat's turn, or the game is over for it."""
        return self.status == "finished" or self.to_move == seat or self.forfeit_of(seat) is not None

    # The log

    def replay(self, events: list[Event]) -> None:
        """Apply events that a referee has accepted before."""
        for event in events:
            if event.kind == "move":
                self.ruleset.play(self.state, cast(str, event.text))
            self._note(event)

    def _note(self, event: Event) -> None:
        self.events.append(event)
        if event.kind == "finished":
            self.status = "finished"
            self.cancelled = event.text == "cancelled"
            return
        seat = cast(int, event.seat)
        if event.kind == "move":
            self.moves.append({"ply": len(self.moves), "seat": seat, "move": cast(str, event.text)})
            self.turn_started = event.at
            return
        if event.kind == "join":
            self.players = self.players.copy()
            self.players[seat] = Player(event.text, None, False, event.claim)
            self.turn_started = event.at
        else:
            self.forfeits.append({"seat": seat, "ply": self.ply, "reason": cast(ForfeitReason, event.text)})
        if not any(self.is_open(other) for other in range(len(self.players))):
            self.status = "playing"

    # Commands from a seat

    def join(self, seat: int | None, name: str | None, claim: str, now: int) -> int:
        """Take an open seat, the first if none is named. Repeating it with the same claim is harmless."""
        self.check_seat(seat)
        held = self.seat_of(claim)
        if held is not None and seat in (None, held):
            return held
        self._check_not_finished()
        if held is not None:
            raise Conflict(f"this token already holds seat {held}", "seat_taken")
        for free in range(len(self.players)):
            if self.is_open(free) and seat in (None, free):
                self._note(Event("join", now, free, name, claim))
                return free
        raise Conflict("no seat is open" if seat is None else f"seat {seat} is not open", "seat_taken")

    def play(self, seat: int, move: str, ply: int, now: int) -> None:
        """Play a seat's move. Repeating one that it has made at that ply does nothing."""
        self.check_seat(seat)
        if ply < len(self.moves) and self._is_retry(seat, move, ply):
            return
        if self.status == "waiting":
            raise Conflict("the game starts when every open seat is taken", "game_not_started")
        self._check_in_game(seat)
        if ply != len(self.moves):
            raise Conflict(f"the game is at ply {self.ply}, not {ply}", "stale_ply")
        if seat != self.state.to_move:
            raise Conflict(
                f"it is seat {self.state.to_move}'s turn, and you are seat {seat}", "not_your_turn"
            )
        self.advance(move, now)

    def resign(self, seat: int, now: int) -> None:
        """Give up. Repeating it does nothing, and resigning a waiting game cancels it."""
        earlier = self.forfeit_of(seat)
        if earlier is None or earlier["reason"] != "resigned":
            self.forfeit(seat, "resigned", now, self.status == "waiting")

    # Commands from whoever runs the table

    def advance(self, move: str, now: int) -> None:
        """Play a move for whichever seat is to move: a bot's, or one from a record."""
        self._check_not_finished()
        seat = self.state.to_move
        self._note(Event("move", now, seat, self.ruleset.play(self.state, move), None))
        if self.state.over:
            self._note(Event("finished", now))

    def forfeit(self, seat: int, reason: ForfeitReason, now: int, cancels: bool = False) -> None:
        """Take a seat out. The game ends if only one seat, or only bots, remain."""
        self.check_seat(seat)
        self._check_in_game(seat)
        self._note(Event("forfeit", now, seat, reason))
        left = [player for other, player in enumerate(self.players) if self.forfeit_of(other) is None]
        if cancels or len(left) == 1 or all(player.bot is not None for player in left):
            self._note(Event("finished", now, None, "cancelled" if cancels else None))

    # Checks

    def check_seat(self, seat: int | None) -> None:
        if seat is not None and not 0 <= seat < len(self.players):
            raise InvalidRequest(f"the seats are 0 to {len(self.players) - 1}, not {seat}", "seat")

    def _check_not_finished(self) -> None:
        if self.status == "finished":
            raise Conflict("the game has ended", "game_finished")

    def _check_in_game(self, seat: int) -> None:
        self._check_not_finished()
        forfeit = self.forfeit_of(seat)
        if forfeit is not None:
            raise Conflict(f"seat {seat} has forfeited ({forfeit['reason']})", "seat_forfeited")

    def _is_retry(self, seat: int, move: str, ply: int) -> bool:
        forfeit = self.forfeit_of(seat)
        if ply < 0 or self.moves[ply]["seat"] != seat or (forfeit is not None and forfeit["ply"] <= ply):
            return False
        try:
            return (
                self.ruleset.name(self.state, self.ruleset.parse(self.state, move)) == self.moves[ply]["move"]
            )
        except MalformedMove:
            return False
