"""A registered player on a server, and what its key can do."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Unpack, cast

from tilehall.client._caller import Caller, ClockOptions
from tilehall.client._connection import WAIT_SECONDS, Connection, pause_unless
from tilehall.client._seat import RemoteSeat
from tilehall.client._tournament import RemoteTournament
from tilehall.common.answers import Player, Turns
from tilehall_engine.shapes import GameView

SECONDS_BETWEEN_CHECKS = 2


class TournamentOptions(ClockOptions, total=False):
    """The optional fields of the API's `create_tournament`."""

    bots: Sequence[str]
    invited: Sequence[str] | None
    concurrent: int


class RemotePlayer(Caller):
    """`name` is the one that it had when this was made. An operator may have changed it since."""

    def __init__(self, connection: Connection, name: str, key: str) -> None:
        super().__init__(connection, key)
        self.name = name
        self.key = key

    def me(self) -> Player:
        """Its present name and ratings."""
        return cast(Player, self.request("GET", "/me", expect="ratings"))

    def seat(self, game_id: str) -> RemoteSeat:
        """Its seat in that game."""
        return RemoteSeat(self.connection, self.connection.address.id_of("game", game_id), self.key)

    def awaiting(self, cursor: str | None = None, wait: float = WAIT_SECONDS) -> Turns:
        """Its turns and invitations. Given the last answer's `cursor`, it waits for what is new since."""
        wait = 0 if cursor is None else wait
        return cast(Turns, self.request("GET", "/me/turns", expect="turns", cursor=cursor, wait=wait))

    def turns(self, until: Callable[[], bool] | None = None) -> Iterator[tuple[RemoteSeat, GameView]]:
        """The seat and the view of each turn in any of its games. A turn that you leave unplayed comes again.

        Whenever no turn is waiting, and then every two seconds, `until` may end the loop.
        """
        last = None
        while True:
            # Asking for all of them each time loses no turn, even if the server is restored from a backup.
            awaiting = self.awaiting()
            if not awaiting["turns"]:
                if until and until():
                    return
                awaiting = self.awaiting(
                    awaiting["cursor"], SECONDS_BETWEEN_CHECKS if until else WAIT_SECONDS
                )
            pause_unless(awaiting["turns"] != last)
            for view in (last := awaiting["turns"]):
                yield RemoteSeat(self.connection, view["id"], self.key, view), view

    def seek(self, game: str, seats: int = 2, concurrent: int = 1) -> None:
        """Keeps rated games going, until a minute after its last request or until it loses one on time."""
        self.request("PUT", "/me/seek", json={"game": game, "seats": seats, "concurrent": concurrent})

    def stop_seeking(self) -> None:
        self.request("DELETE", "/me/seek")

    def create_tournament(
        self,
        name: str,
        rules: Mapping[str, object],
        *,
        games_each: int,
        seats: int = 2,
        **options: Unpack[TournamentOptions],
    ) -> RemoteTournament:
        """This player is its organiser, and plays only if it enters too."""
        body = {"name": name, "rules": rules, "games_each": games_each, "seats": seats, **options}
        return self.tournament(self.request("POST", "/tournaments", expect="id", json=body)["id"])
