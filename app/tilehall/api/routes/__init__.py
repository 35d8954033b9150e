"""Every operation, grouped by its tag in the spec."""

from tilehall.api.routes.batch import batch
from tilehall.api.routes.games import games
from tilehall.api.routes.history import history
from tilehall.api.routes.play import play
from tilehall.api.routes.server import server

GROUPS = [games, play, history, batch, server]
