"""The referee of any game. A command and the time go in, and events are added to the log."""

from typing import SupportsIndex, cast

from tilehall_engine.arguments import checked_integer, checked_move, checked_seat
from tilehall_engine.errors import (
    Forbidden,
    GameFinished,
    GameNotStarted,
    GameStarted,
    MalformedMove,
    NotYourTurn,
    SeatForfeited,
    SeatTaken,
    StalePly,
)
from tilehall_engine.registry import RULESETS
from tilehall_engine.ruleset import Ruleset
from tilehall_engine.shapes import (
    BotName,
    Cancellation,
    EndReason,
    Forfeit,
    ForfeitReason,
    GameStatus,
    PlayedMove,
)
from tilehall_engine.state import State
from tilehall_engine.table.log import Event, Header, Player
from tilehall_engine.table.time_control import TimeControl, in_milliseconds

FORFEIT_CAUSES = {
    "resigned": "has resigned",
    "timeout": "has run out of time",
    "withdrawn": "was withdrawn",
    "error": "was lost to an error",
    "illegal_move": "was lost to an illegal move",
    "limit": "went over a limit",
}


def _played_move(ply: int, event: Event) -> PlayedMove:
    return {"ply": ply, "seat": cast(int, event.seat), "move": cast(str, event.text)}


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
        self.cancellation: Cancellation | None = None
        self.rematch_ids: list[str] = []
        self.turn_started = header.created_at
        self.time_control: TimeControl = header.time_control
        self.is_timed: bool = self.time_control.is_timed
        self.banks = [self.time_control.first_bank] * len(self.players)
        self.forfeits: list[Forfeit] = []
        self.event_count = 0
        # Copies share this list for as long as they agree, so it may go on past this table's events.
        self._log: list[Event] = []

    def copy(self) -> "Table":
        twin = Table(self.header, self.state.copy())
        twin.players = self.players
        twin.status = self.status
        twin.cancellation = self.cancellation
        twin.rematch_ids = self.rematch_ids
        twin.banks = self.banks
        twin.turn_started = self.turn_started
        twin.forfeits = self.forfeits
        twin.event_count = self.event_count
        twin._log = self._log
        return twin

    def __reduce__(self) -> tuple[object, ...]:
        return replayed, (self.header, self.events, self.turn_started)

    # Questions

    @property
    def events(self) -> list[Event]:
        return self.events_after(0)

    def events_after(self, count: int) -> list[Event]:
        return self._log[count : self.event_count]

    def notable_events_after(self, count: int) -> list[Event]:
        """Those that change the status or the seats."""
        return [event for event in self.events_after(count) if event.kind not in ("move", "rematch")]

    def moves_since(self, seat: int | None) -> list[PlayedMove]:
        """Those after the seat's own last move. For no seat, just the last one."""
        recent: list[PlayedMove] = []
        for index in range(self.event_count - 1, -1, -1):
            event = self._log[index]
            if event.kind == "move":
                if event.seat == seat or (seat is None and recent):
                    break
                recent.append(_played_move(self.ply - len(recent) - 1, event))
        recent.reverse()
        return recent

    @property
    def moves(self) -> list[PlayedMove]:
        return [
            _played_move(ply, event)
            for ply, event in enumerate([event for event in self.events if event.kind == "move"])
        ]

    @property
    def ply(self) -> int:
        return self.state.ply

    @property
    def to_move(self) -> int | None:
        return self.state.to_move if self.status == "playing" else None

    @property
    def cancelled(self) -> bool:
        """Whether the game ended before it started."""
        return self.cancellation is not None

    @property
    def last_event_id(self) -> int:
        return self.event_count - len(self.rematch_ids)

    @property
    def rematch_id(self) -> str | None:
        return self.rematch_ids[-1] if self.rematch_ids else None

    def seat_of(self, claim: str | None, account: str | None = None) -> int | None:
        """The seat that is held by, or kept for, either of these."""
        for seat, player in enumerate(self.players):
            if (claim is not None and player.claim == claim) or (
                account is not None and player.account == account
            ):
                return seat
        return None

    def has_left(self, claim: str | None, account: str | None) -> bool:
        """Whether a holder that has no seat now had one before."""
        return self.seat_of(claim, account) is None and any(
            event.kind == "join"
            and (event.claim == claim or (account is not None and event.account == account))
            for event in self.events
        )

    def is_hosts(self, seat: int) -> bool:
        """Whether the game's creator holds the seat."""
        return self.header.host is None or not self.header.players[seat].open

    def label(self, seat: int) -> str:
        """A seat as people call it."""
        player = self.players[seat]
        return player.name or player.account or player.bot or f"player {seat + 1}"

    def forfeit_of(self, seat: int) -> Forfeit | None:
        for forfeit in self.forfeits:
            if forfeit["seat"] == seat:
                return forfeit
        return None

    def has_moved(self, seat: int) -> bool:
        """Whether the seat has made a move of its own. Its stand-in's do not count."""
        for event in self.events:
            if event.seat == seat and event.kind in ("move", "forfeit"):
                return event.kind == "move"
        return False

    def bots(self) -> list[BotName]:
        """Those that were given a seat."""
        return [player.bot for player in self.players if player.bot is not None]

    def has_accounts(self) -> bool:
        return any(player.account is not None for player in self.players)

    def is_open(self, seat: int) -> bool:
        return self.players[seat].open and self.forfeit_of(seat) is None

    def bot_to_move(self) -> BotName | None:
        if self.status != "playing":
            return None
        seat = self.state.to_move
        return self.players[seat].bot if self.forfeit_of(seat) is None else "greedy"

    def allowance(self, seat: int) -> int:
        """The milliseconds that the seat's next move may take, if the game is timed."""
        return self.time_control.allowance(self.banks[seat])

    def deadline(self) -> int | None:
        if not self.is_timed or self.status != "playing" or self.bot_to_move() is not None:
            return None
        return self.turn_started + self.allowance(self.state.to_move)

    def expiry(self) -> int | None:
        """When a game that is still waiting is to be cancelled."""
        seconds = self.header.seconds_to_join
        if seconds is None or self.status != "waiting":
            return None
        return self.header.created_at + in_milliseconds(seconds)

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

    def _append(self, event: Event) -> None:
        if len(self._log) == self.event_count:
            self._log.append(event)
        if self._log[self.event_count] is not event:
            self._log = [*self.events, event]
        self.event_count += 1

    def _note(self, event: Event) -> None:
        self._append(event)
        if event.kind == "finished":
            self.status = "finished"
            if event.text is not None:
                self.cancellation = self._cancellation(event)
            return
        if event.kind == "rematch":
            self.rematch_ids = [*self.rematch_ids, cast(str, event.text)]
            return
        seat = cast(int, event.seat)
        if event.charged is not None and self.time_control.first_bank:
            self.banks = self.banks.copy()
            self.banks[seat] = (
                self.time_control.bank_after_move(self.banks[seat], event.charged)
                if event.kind == "move"
                else 0
            )
        if event.kind == "move":
            self.turn_started = event.at
            return
        if event.kind == "forfeit":
            forfeit: Forfeit = {"seat": seat, "ply": self.ply, "reason": cast(ForfeitReason, event.text)}
            if event.charged is not None:
                forfeit["seconds"] = event.charged / 1000
            self.forfeits = [*self.forfeits, forfeit]
        else:
            self.players = self.players.copy()
            self.players[seat] = Player(event.text, None, event.kind == "leave", event.claim, event.account)
            self.turn_started = event.at
        if not any(self.is_open(other) for other in range(len(self.players))):
            self.status = "playing"

    def _cancellation(self, event: Event) -> Cancellation:
        if event.text == "expired":
            return {"cause": "expired", "seat": None}
        declined = event.seat is not None and self.players[event.seat].open
        return {"cause": "declined" if declined else "called_off", "seat": event.seat}

    # Commands from a seat

    def join(
        self,
        seat: SupportsIndex | None,
        name: str | None,
        claim: str | None,
        now: SupportsIndex,
        account: str | None = None,
    ) -> int:
        """Take the seat that is kept for you, or an open one, the first if none is named.

        Repeating it with the same claim or account is harmless.
        """
        wanted, at = self.checked_viewer(seat), checked_integer(now, "now")
        held = self.seat_of(claim, account)
        if held is not None and wanted in (None, held) and not self.is_open(held):
            return held
        self._check_not_finished()
        if held is not None:
            if wanted not in (None, held):
                raise SeatTaken("You already have another seat in this game.")
            kept = self.players[held]
            self._note(Event("join", at, held, kept.name or name, kept.claim or claim, kept.account))
            return held
        for free in range(len(self.players)):
            if self.is_open(free) and not self.players[free].reserved and wanted in (None, free):
                self._note(Event("join", at, free, name, claim, account))
                return free
        raise SeatTaken("No seat is open to you." if seat is None else "That seat is not open to you.")

    def leave(self, seat: SupportsIndex, now: SupportsIndex) -> None:
        """Give up a seat before the start. If it was kept for you, the game is cancelled."""
        leaver = self.checked_seat(seat)
        if self.cancelled:
            return
        self._check_not_started()
        if self.header.host is None or self.header.players[leaver].reserved:
            self.cancel("cancelled", now, leaver)
        elif self.is_hosts(leaver):
            raise Forbidden("You made this game, so you cannot leave it. Cancel it instead.")
        else:
            self._note(Event("leave", checked_integer(now, "now"), leaver))

    def play(
        self,
        seat: SupportsIndex,
        move: object,
        ply: SupportsIndex,
        now: SupportsIndex,
        seconds: float | None = None,
    ) -> None:
        """Play a seat's move. Repeating one that it has made at that ply does nothing."""
        mover, seen = self.checked_seat(seat), checked_integer(ply, "ply")
        if 0 <= seen < self.ply and self._is_retry(mover, checked_move(move), seen):
            return
        if self.status == "waiting":
            raise GameNotStarted()
        self._check_in_game(mover)
        if seen != self.ply:
            raise StalePly(f"The position has changed: the game is at ply {self.ply}, not {seen}.")
        if mover != self.state.to_move:
            raise NotYourTurn(f"It is {self.label(self.state.to_move)}'s turn, not yours.")
        self.advance(move, now, seconds)

    def resign(self, seat: SupportsIndex, now: SupportsIndex) -> None:
        """Give up. Repeating it does nothing. Before the start a host cancels, and a guest leaves."""
        loser = self.checked_seat(seat)
        if (self.status == "waiting" or self.cancelled) and not self.is_hosts(loser):
            return self.leave(loser, now)
        earlier = self.forfeit_of(loser)
        if earlier is None or earlier["reason"] != "resigned":
            self.enter_forfeit(loser, "resigned", now, None, cancels=self.status == "waiting")

    # Commands from whoever runs the table

    def advance(self, move: object, now: SupportsIndex, seconds: float | None = None) -> None:
        """Play a move for whichever seat is to move.

        A clock is charged `seconds`, or by default the time since the turn began. A built-in bot takes none.
        """
        at = checked_integer(now, "now")
        if self.is_timed and self.bot_to_move() is not None:
            seconds = 0 if self.forfeit_of(self.state.to_move) is None else None
        elif self.is_timed and seconds is None:
            seconds = (at - self.turn_started) / 1000
        self.enter_move(move, at, seconds)

    def forfeit(self, seat: SupportsIndex, reason: ForfeitReason, now: SupportsIndex) -> None:
        """Take a seat out, which may end the game. A timeout uses up its clock."""
        self.enter_forfeit(seat, reason, now, self.allowance(self.checked_seat(seat)) / 1000, cancels=False)

    def cancel(self, reason: EndReason, now: SupportsIndex, seat: int | None = None) -> None:
        """End a waiting game with no winners, at a seat's wish or not. Repeating it does nothing."""
        if not self.cancelled:
            self._check_not_started()
            self._note(Event("finished", checked_integer(now, "now"), self.checked_viewer(seat), reason))

    def note_rematch(self, game_id: str, now: int) -> None:
        """Point a finished game to the one that follows it. Repeating it does nothing."""
        if game_id not in self.rematch_ids:
            self._note(Event("rematch", now, None, game_id))

    # Entries as a record gives them, with None for a time that it does not know

    def enter_move(self, move: object, at: int, seconds: float | None) -> None:
        self._check_not_finished()
        seat = self.state.to_move
        charged = self._charge(seat, seconds)
        self._note(
            Event("move", at, seat, self.ruleset.play(self.state, checked_move(move)), None, None, charged)
        )
        if self.state.over or (self.forfeits and self._is_ended_by_forfeits()):
            self._note(Event("finished", at))

    def enter_forfeit(
        self,
        seat: SupportsIndex,
        reason: ForfeitReason,
        now: SupportsIndex,
        seconds: float | None,
        cancels: bool,
    ) -> None:
        loser, at = self.checked_seat(seat), checked_integer(now, "now")
        self._check_in_game(loser)
        charged = self._charge(loser, seconds) if reason == "timeout" else None
        self._note(Event("forfeit", at, loser, reason, charged=charged))
        if cancels:
            self._note(Event("finished", at, loser, "cancelled"))
        elif self._is_ended_by_forfeits():
            self._note(Event("finished", at))

    def _charge(self, seat: int, seconds: float | None) -> int | None:
        if seconds is None or not self.is_timed:
            return None
        # A move that was accepted was in time, so it never overdraws its bank.
        return round(max(0.0, min(float(self.allowance(seat)), seconds * 1000.0)))

    # Checks

    def checked_seat(self, seat: object) -> int:
        return checked_seat(seat, len(self.players))

    def checked_viewer(self, seat: object) -> int | None:
        return None if seat is None else self.checked_seat(seat)

    def _is_ended_by_forfeits(self) -> bool:
        left = [seat for seat in range(len(self.players)) if self.forfeit_of(seat) is None]
        if self.header.competitive:
            # The last seat may be away too, so it wins only once a move has shown that it is there.
            return not left or (len(left) == 1 and self.has_moved(left[0]))
        return len(left) == 1 or all(self.players[seat].bot is not None for seat in left)

    def _check_not_finished(self) -> None:
        if self.status == "finished":
            raise GameFinished()

    def _check_not_started(self) -> None:
        if self.status != "waiting":
            raise GameStarted()

    def _check_in_game(self, seat: int) -> None:
        self._check_not_finished()
        forfeit = self.forfeit_of(seat)
        if forfeit is not None:
            raise SeatForfeited(f"The seat of {self.label(seat)} {FORFEIT_CAUSES[forfeit['reason']]}.")

    def _is_retry(self, seat: int, move: str, ply: int) -> bool:
        forfeit = self.forfeit_of(seat)
        played = self.moves[ply]
        if played["seat"] != seat or (forfeit is not None and forfeit["ply"] <= ply):
            return False
        try:
            return self.ruleset.name(self.state, self.ruleset.parse(self.state, move)) == played["move"]
        except MalformedMove:
            return False


def replayed(header: Header, events: list[Event], turn_started: int | None = None) -> Table:
    """The table that a log leads to."""
    table = Table(header)
    table.replay(events)
    if turn_started is not None:
        table.turn_started = turn_started
    return table
