"""A seat in a game on a server, and what it can do."""

import threading
from collections.abc import Iterator
from typing import Any, cast

from tilehall.client._connection import WAIT_SECONDS, Connection, pause_unless
from tilehall_engine.shapes import GameView, LegalMove, Record


class RemoteSeat:
    """`token` is the seat's own, or its player's key. `Server.seat` takes it up again from the two texts."""

    def __init__(
        self, connection: Connection, game_id: str, token: str, view: GameView | None = None
    ) -> None:
        self.connection = connection
        self.game_id = game_id
        self.token = token
        self.url = f"{connection.url}/v1/games/{game_id}"
        self._last_view = view
        self._keeping = threading.Lock()

    def view(self, wait: bool = False) -> GameView:
        """With `wait`, the server holds its answer for up to 30 seconds, until this seat is needed."""
        return self._ask_for_view("GET", "", wait=WAIT_SECONDS if wait else None)

    def views(self) -> Iterator[GameView]:
        """The present view, then each that a wait or a move brings, until the game is over for the seat."""
        view = self.view()
        while True:
            yield view
            if self.is_over(view):
                return
            if self._last_view is None or self._last_view is view:
                pause_unless(self.view(wait=True) != view)
            view = self._last_view or view

    def turns(self) -> Iterator[GameView]:
        """Each view in which this seat must move. A turn that you leave unplayed comes again."""
        return (view for view in self.views() if view["legal_moves"])

    def play(self, move: str, ply: int | None = None, *, wait: bool = False) -> GameView:
        """Plays a move for the view that was given last, or for the one with that `ply`."""
        body = {"move": move, "ply": (self._last_view or self.view())["ply"] if ply is None else ply}
        return self._ask_for_view("POST", "/moves", json=body, wait=WAIT_SECONDS if wait else None)

    def legal_moves(self) -> list[LegalMove]:
        """The moves of the present view, each with what it would capture, earn and score."""
        return list(self._request("GET", "/legal-moves", expect="moves")["moves"])

    def resign(self) -> GameView:
        """Before the start, a joiner thereby leaves its seat open, and the creator calls the game off."""
        return self._ask_for_view("POST", "/resign")

    def rematch(self) -> "RemoteSeat":
        """Offers or accepts another game, and gives the seat there."""
        view = self._request("POST", "/rematch", expect="game", json={})["game"]
        return RemoteSeat(self.connection, view["id"], self.token, view)

    def record(self) -> Record:
        return cast(Record, self._request("GET", "/record", expect="deal"))

    @staticmethod
    def forfeit(view: GameView) -> str | None:
        """Why the seat whose view this is has forfeited, if it has."""
        return None if view["you"] is None else view["seats"][view["you"]]["forfeit"]

    @classmethod
    def is_over(cls, view: GameView) -> bool:
        """Whether the game is over for the seat. After a forfeit, the others may play on."""
        return view["status"] == "finished" or cls.forfeit(view) is not None

    def _ask_for_view(self, method: str, route: str, **arguments: Any) -> GameView:
        before = self._last_view
        view: GameView = self._request(method, route, expect="legal_moves", **arguments)
        with self._keeping:
            # If another thread's request has overtaken this one, keep the later of the two views.
            kept = self._last_view
            if kept is None or kept is before or kept["last_event_id"] <= view["last_event_id"]:
                self._last_view = kept = view
            return kept

    def _request(self, method: str, route: str, **arguments: Any) -> Any:
        return self.connection.request(method, f"/games/{self.game_id}{route}", self.token, **arguments)
