"""`tilehall contest --cluster`"""

import json
import os
import subprocess
from pathlib import Path

import psutil
import pytest

from tests.kit.dask_cluster import DaskCluster
from tests.kit.support import FIRST_MOVE, is_gone, needs_bubblewrap, without_times
from tests.support.server import eventually

pytestmark = [pytest.mark.slow, needs_bubblewrap]
CONTEST = ["contest", "entries", "--seed", 2**50, "--bot", "greedy"]
WATCHFUL = """
    import random, socket, time
    open("../data/weights.txt")
    assert socket.socket().connect_ex(("127.0.0.1", {port})) != 0, "it reached the scheduler"
    games = set()
    def choose(view):
        if view["id"] not in games:
            games.add(view["id"])
            time.sleep(0.1)
            print("process", STARTED)
        return random.choice(view["legal_moves"])
    STARTED = time.time_ns()
"""


def records(folder):
    return sorted(Path(folder, "games").glob("*.json"))


def test_two_workers_play_the_same_contest_though_one_is_killed(tilehall, write, launch):
    with DaskCluster() as cluster:
        workers = [psutil.Process(cluster.add_worker().pid) for _ in range(2)]
        write("entries/ada/src/bot.py", WATCHFUL.format(port=cluster.address.rpartition(":")[2]))
        write("entries/ada/data/weights.txt", "")
        write("entries/bob.py", "def choose(view): return view['legal_moves'][view['ply'] // 46]")
        contest = [*CONTEST, "--games-each", 40]
        running = launch(*contest, "--out", "spread", "--cluster", cluster.address)
        eventually(
            lambda: (
                len(records("spread")) >= 6 and all(len(one.children(recursive=True)) > 2 for one in workers)
            ),
            120,
        )
        family = [process for worker in workers for process in worker.children(recursive=True)]
        workers[0].kill()
        assert len(records("spread")) < 60
        running.finish(seconds=240)
        eventually(lambda: all(map(is_gone, family)) and not workers[1].children())
    tilehall(*contest, "--out", "alone")
    assert list(map(without_times, records("spread"))) == list(map(without_times, records("alone")))
    sheet = Path("spread/standings.csv").read_text()
    assert sheet == Path("alone/standings.csv").read_text() and "ada,played" in sheet
    played = [
        (output, str(without_times(path.with_suffix(".json"))["deal"]))
        for path in Path("spread/games").glob("*.notes")
        for output in json.loads(path.read_text())["outputs"]
        if output
    ]
    assert len(set(played)) == len(played) == 40 and len(dict(played)) < 20


@pytest.mark.parametrize("fault", ["no bubblewrap", "has Tilehall 0.0.1"])
def test_an_unfit_worker_is_refused(tilehall, write, fault):
    write("entries/ada.py", FIRST_MOVE)
    with DaskCluster() as cluster:
        if "bubblewrap" in fault:
            cluster.add_worker(PATH="")
        else:
            cluster.add_worker("--preload", "import tilehall; tilehall.__version__ = '0.0.1'")
        told = tilehall(*CONTEST, "--out", "results", "--cluster", cluster.address, status=1).stderr
    assert "is refused" in told and fault in told and records("results") == []


def test_a_cluster_with_tls_plays(write, launch):
    write("entries/ada.py", FIRST_MOVE)
    key = os.path.abspath("cluster.pem")
    making = f"openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=cluster -keyout {key} -out {key}"
    subprocess.run(making.split(), check=True, capture_output=True)
    names = ["CA_FILE", "SCHEDULER__CERT", "WORKER__CERT", "CLIENT__CERT"]
    variables = {f"DASK_DISTRIBUTED__COMM__TLS__{name}": key for name in names}
    with DaskCluster("--protocol", "tls", **variables) as cluster:
        cluster.add_worker()
        assert cluster.address.startswith("tls://")
        launch(
            *CONTEST, "--games-each", 2, "--out", "results", "--cluster", cluster.address, **variables
        ).finish()
    assert len(records("results")) == 2


def test_an_open_cluster_and_unconfined_entries_are_refused(tilehall, write):
    write("entries/ada.py", FIRST_MOVE)
    contest = [*CONTEST, "--out", "results", "--cluster", "127.0.0.1:0"]
    assert "leave out --unconfined" in tilehall(*contest, "--unconfined", status=1).stderr
    from tilehall.arena.cluster import RunnerError, check_address

    for address in ("tcp://192.0.2.1:8786", "scheduler.example:8786", "ws://[2001:db8::1]:8786"):
        with pytest.raises(RunnerError, match="needs TLS"):
            check_address(address)
