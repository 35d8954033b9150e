"""A tournament on a server, as the tests drive it."""

from tests.support.api import ok
from tests.support.server import eventually


class Cup:
    def __init__(self, organiser, entrants=(), **terms):
        self.api, self.organiser = organiser.api, organiser
        terms = {"name": "杯 <b>", "rules": {"game": "blockers"}, "seats": 2, "games_each": 1, **terms}
        self.created = ok(organiser.call("POST", "/tournaments", terms))
        self.path = f"/tournaments/{self.created['id']}"
        for entrant in entrants:
            ok(self.enter(entrant))

    def enter(self, player):
        return player.call("POST", f"{self.path}/entry")

    def withdraw(self, player):
        return player.call("DELETE", f"{self.path}/entry")

    def start(self, player=None):
        return (player or self.organiser).call("POST", f"{self.path}/start")

    def update(self, player=None, **changes):
        return (player or self.organiser).call("PATCH", self.path, changes)

    def remove(self, name, player=None):
        return (player or self.organiser).call("DELETE", f"{self.path}/entrants/{name}")

    def cancel(self):
        return self.organiser.call("POST", f"{self.path}/cancel")

    def lines(self, *fields):
        """These fields of each standing, by name."""
        return {line["name"]: tuple(map(line.get, fields)) for line in self.get("/standings")["standings"]}

    def get(self, route="", **params):
        return ok(self.api.get(f"/v1{self.path}{route}", params=params))

    def when_finished(self):
        return eventually(lambda: (shown := self.get())["status"] == "finished" and shown, 60)

    def records(self):
        found, cursor = [], ""
        while cursor is not None:
            page = self.get("/records", limit=4, cursor=cursor)
            found, cursor = found + page["records"], page["next_cursor"]
        return found


def next_turn(player):
    return eventually(lambda: player.turns(wait=1)["turns"])[0]
