import httpx
import psutil
import pytest

from tests.support.api import THINKER, Api, ok
from tests.support.crash_drill import crash_drill
from tests.support.server import Server, eventually

pytestmark = pytest.mark.drill

THINKERS = [{}, *[{"bot": THINKER}] * 4]


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def bot_processes(server):
    return [child for child in server.descendants() if "spawn_main" in " ".join(child.cmdline())]


def test_killing_a_loaded_server_loses_nothing(database_url):
    tally = crash_drill(database_url, kills=3, clients=6)
    assert tally.repeated > 0
    assert tally.games >= 6


def test_a_game_caught_on_a_bots_turn_goes_on_though_nobody_looks(database_url, threads):
    with Server(database_url) as server, Api(server.url) as api:
        game = api.create(seats=THINKERS)
        move = game.created["legal_moves"][0]
        lost = threads.submit(game.play, 0, move, 0)
        eventually(lambda: server.metric("tilehall_queued_bots"))
        server.restart()
        with pytest.raises(httpx.TransportError):
            lost.result()
        eventually(lambda: server.metric("tilehall_moves_total"))
        assert (game.view(0, wait=60)["ply"], game.moves()[0], ok(game.play(0, move, 0))["ply"]) == (
            5,
            move,
            5,
        )


@pytest.mark.slow
def test_a_waiter_takes_over_the_bots_of_a_node_that_died(database_url, threads):
    with (
        Server(database_url) as doomed,
        Server(database_url) as other,
        Api(doomed.url) as api,
        Api(other.url) as there,
    ):
        game = api.create(seats=[*THINKERS[:4], {}])
        waiter = threads.submit(game.through(there).view, 4, wait=60)
        eventually(lambda: other.metric("tilehall_waiters"))
        threads.submit(game.step)
        eventually(lambda: doomed.metric("tilehall_queued_bots"))
        doomed.kill()
        assert waiter.result(30)["ply"] == 4


def test_bots_survive_the_death_of_their_process(database_url, threads):
    with Server(database_url) as server, Api(server.url) as api:
        game = api.create(seats=THINKERS)
        reply = threads.submit(game.step)
        eventually(lambda: bot_processes(server))[0].kill()
        assert reply.result()["ply"] == 5


@pytest.mark.parametrize("workers", [1, 2])
def test_no_process_outlives_a_killed_server(database_url, workers):
    with Server(database_url, workers=workers) as server, Api(server.url) as api:
        api.create(seats=[{"bot": "search"}, {}])
        orphans = server.descendants()
        assert orphans
        server.process.kill()
        eventually(lambda: not any(map(is_running, orphans)))
        server.process.wait()
        server.start()
