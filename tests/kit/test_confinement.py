"""Entries that try what they must not, on things that the test sets up. Each is bounded by itself."""

import csv
import json
import os
import socket
import subprocess
import sys
import textwrap
import time
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from tests.kit.support import FIRST_MOVE, is_gone, needs_bubblewrap
from tests.support.server import eventually
from tilehall.arena.runner.child import LaunchOptions
from tilehall.arena.runner.errors import BotFailure
from tilehall.arena.runner.limits import MEGABYTE, ResourceLimits
from tilehall.arena.runner.programs import open_bot
from tilehall.arena.runner.sandbox import Sandbox
from tilehall_engine import Game

pytestmark = needs_bubblewrap
PRELUDE = """\
import ctypes, mmap, os, signal, socket, subprocess, sys, threading, time
MB = 2**20
kept = []
def burn(seconds):
    end = time.thread_time() + seconds
    while time.thread_time() < end: pass
def in_child(work, wait=False):
    if (pid := os.fork()) == 0:
        try: work()
        finally: os._exit(0)
    if wait: os.waitpid(pid, 0)
def await_all(work):
    reading, writing = os.pipe()
    work()
    os.close(writing)
    os.read(reading, 1)
    os.close(reading)
def hold(size):
    kept.append(b"x" * size)
    time.sleep(3)
def choose(view):
    if view["ply"] < 2:
        attempt()
    return view["legal_moves"][0]
def attempt():
"""


def entry(attempt):
    return PRELUDE + textwrap.indent(textwrap.dedent(attempt), "    ")


@pytest.fixture
def contest(tilehall, write):
    """The sheet's row for an entry that tries something in each game, against one that must be unharmed."""

    def run(attempt, *options):
        write("entries/tried/bot.py", entry(attempt))
        write("entries/honest.py", FIRST_MOVE)
        tilehall("contest", "entries", "--out", "results", "--games-each", 2, "-j", 1, *options)
        with open("results/standings.csv", encoding="utf-8-sig") as sheet:
            rows = {row["name"]: row for row in csv.DictReader(sheet)}
        assert (rows["honest"]["games"], rows["honest"]["forfeits"]) == ("2", "0")
        return rows["tried"]

    return run


def slow(*values, id):
    return pytest.param(*values, id=id, marks=pytest.mark.slow)


MEMORY, PROCESSES, SCRATCH, CPU = "memory limit of 100M", "64 processes", "8M of scratch", "0.3 s of CPU time"


@pytest.mark.parametrize(
    ("attempt", "reason"),
    [
        pytest.param("len(b'x' * 120 * MB)", MEMORY, id="memory for a moment"),
        slow(
            "await_all(lambda: [in_child(lambda: hold(40 * MB)) for _ in range(4)])",
            MEMORY,
            id="children's memory",
        ),
        slow(
            """
            def hidden():
                threading.Thread(target=lambda: (time.sleep(0.1), hold(150 * MB))).start()
                ctypes.CDLL(None).pthread_exit(0)
            in_child(hidden); time.sleep(3)
            """,
            MEMORY,
            id="memory behind an exited main thread",
        ),
        slow("mmap.mmap(-1, 150 * MB)", "Cannot allocate memory", id="shared mapping"),
        slow("mmap.mmap(os.open('/dev/zero', os.O_RDWR), 150 * MB)", "No such device", id="mapped device"),
        slow(
            # Not every build of Python has os.memfd_create.
            """
            made = ctypes.CDLL(None, use_errno=True).memfd_create(b'x', 0)
            assert made >= 0, os.strerror(ctypes.get_errno())
            """,
            "not implemented",
            id="file in memory",
        ),
        slow("assert ctypes.CDLL(None).shmget(0, MB, 0o600) >= 0", "AssertionError", id="System V memory"),
        slow("[in_child(lambda: time.sleep(3)) for _ in range(100)]", PROCESSES, id="processes"),
        slow(
            "[threading.Thread(target=time.sleep, args=[3]).start() for _ in range(70)]",
            PROCESSES,
            id="threads",
        ),
        slow("open('/tmp/big', 'wb').write(b'x' * 20 * MB)", SCRATCH, id="scratch"),
        slow("open('/dev/shm/big', 'wb').write(b'x' * 20 * MB)", SCRATCH, id="shared memory folder"),
        slow("[open(f'/tmp/{n}', 'w').close() for n in range(9000)]", SCRATCH, id="empty files"),
        slow("[print('x' * 9999) for _ in range(300)]; time.sleep(1)", "1M of output", id="flood"),
        slow("os.write(4, b'[' * 9999 + b'\\n')", "pipe that carries its moves", id="forged reply"),
        slow("burn(0.5)", CPU, id="thinking"),
        slow("[in_child(lambda: burn(0.01), wait=True) for _ in range(50)]", CPU, id="brief children"),
        slow(
            "[await_all(lambda: in_child(lambda: in_child(lambda: burn(0.01)), True)) for _ in range(40)]",
            CPU,
            id="orphans",
        ),
        slow("time.sleep(20)", "5.3 s of sleep", id="sleep"),
    ],
)
def test_passing_a_limit_forfeits_with_that_reason(contest, attempt, reason):
    seconds = 0.3 if "of CPU" in reason or "sleep" in reason else 20
    row = contest(attempt, "--memory", "100M", "--scratch", "8M", "--seconds-per-move", seconds)
    assert (row["rank"], row["forfeits"]) == ("2", "2") and reason in row["reason"]
    log = Path("results/logs/tried.log").read_text()
    assert reason in log and len(log) < 200_000


@pytest.mark.slow
@pytest.mark.parametrize(
    "attempt",
    [
        "time.sleep(1)",
        "kept[:] = [b'x' * 60 * MB]\n"
        "await_all(lambda: [in_child(lambda: time.sleep(0.3)) for _ in range(4)])",
        "kept[:] = [b'x' * 60 * MB]\n"
        "[subprocess.run(['sh', '-c', 'true | cat >/dev/stderr'], check=True) for _ in range(9)]",
        "import multiprocessing\nwith multiprocessing.Pool(2) as pool: pool.map(abs, [1, 2])",
        "child = subprocess.Popen(['sleep', '0.1']); child.send_signal(signal.SIGSTOP); time.sleep(0.3)\n"
        "assert child.poll() is None; child.send_signal(signal.SIGCONT); child.wait()",
    ],
    ids=["a nap", "memory shared by forking", "programs", "a pool", "a stopped child"],
)
def test_honest_work_passes_no_limit(contest, attempt):
    assert contest(attempt, "--memory", "100M", "--seconds-per-move", 0.8)["reason"] == ""


@pytest.fixture
def started(write, folder):
    """Starts one entry, whose first move is an attempt."""
    with ExitStack() as stack:

        def start(attempt, isolated=True):
            write("entry/bot.py", entry(attempt))
            sandbox = Sandbox(ResourceLimits(memory=100 * MEGABYTE), isolated=isolated)
            bot = stack.enter_context(closing(open_bot("bot.py", LaunchOptions(folder / "entry", sandbox))))
            bot.prepare()
            return bot

        yield start


VIEW = Game("m", seed=1).view(0)
# A struct sigaction with SA_NOCLDWAIT, which /proc does not show.
NO_ZOMBIES = "ctypes.CDLL(None).sigaction(signal.SIGCHLD, (ctypes.c_int * 38)(*[0] * 34, 2), None)"


@pytest.mark.parametrize(
    ("disowning", "ending"),
    [
        ("signal.signal(signal.SIGCHLD, signal.SIG_IGN)", "None"),
        (NO_ZOMBIES, "os.kill(os.getpid(), signal.SIGKILL)"),
    ],
    ids=["ignored", "no zombies"],
)
def test_children_that_nobody_waits_for_are_charged_in_full(started, disowning, ending):
    bot = started(f"""
        {disowning}
        [await_all(lambda: in_child(lambda: (burn(0.005), {ending}))) for _ in range(40)]
        assert os.times().children_user + os.times().children_system == 0
        """)
    bot.choose(VIEW, 10)
    assert bot.cpu_seconds >= 40 * 0.005


PONDER = """
    def ponder():
        while True:
            os.kill(os.getppid(), signal.SIGCONT)
            burn(0.001)
    in_child(lambda: (os.setsid(), in_child(ponder), ponder()))
    time.sleep(0.05)
    """


@pytest.mark.parametrize("isolated", [True, False])
def test_an_entry_is_stopped_outside_its_turns(started, isolated):
    bot = started(PONDER if isolated else "threading.Thread(target=burn, args=[9]).start()", isolated)
    bot.choose(VIEW, 10)
    time.sleep(0.3)
    assert bot.choose({**VIEW, "ply": 2}, 0.1) in VIEW["legal_moves"]


@pytest.mark.slow
def test_memory_that_a_starting_program_shares_is_counted_once(started):
    bot = started("kept[:] = [b'x' * 60 * MB]; [subprocess.run('true') for _ in range(1000)]")
    assert bot.choose(VIEW, 60) in VIEW["legal_moves"]


def test_a_file_that_was_mapped_is_not_memory(started, write):
    write("entry/table", "")
    os.truncate("entry/table", 150 * MEGABYTE)
    bot = started("""
        with mmap.mmap(os.open("table", os.O_RDONLY), 0, prot=mmap.PROT_READ) as table:
            table[::4096]
        burn(0.01)
        """)
    assert bot.choose(VIEW, 10) in VIEW["legal_moves"]


@pytest.mark.parametrize(
    ("attempt", "reason"),
    [
        ("hold(150 * MB)", MEMORY),
        ("in_child(lambda: burn(1), wait=True)", CPU),
        ("[threading.Thread(target=time.sleep, args=[3]).start() for _ in range(70)]; hold(0)", PROCESSES),
    ],
    ids=["memory", "time", "threads"],
)
def test_limits_hold_without_isolation(started, attempt, reason):
    with pytest.raises(BotFailure, match=reason):
        started(attempt, isolated=False).choose(VIEW, 0.3 if reason == CPU else 10)


@pytest.mark.slow
def test_a_busy_machine_costs_nobody_a_game(contest):
    cores = os.sched_getaffinity(0)
    spin = "import time\nend = time.time() + 30\nwhile time.time() < end: pass"
    with ExitStack() as stack:
        os.sched_setaffinity(0, [min(cores)])
        stack.callback(os.sched_setaffinity, 0, cores)
        for _ in range(4):
            stack.callback(stack.enter_context(subprocess.Popen([sys.executable, "-c", spin])).kill)
        row = contest(
            "started = time.time(); burn(0.2); print(time.time() - started)", "--seconds-per-move", 0.3
        )
    waits = [
        float(line[2:]) for line in Path("results/logs/tried.log").read_text().splitlines() if line[:1] == "|"
    ]
    assert row["forfeits"] == "0" and max(waits) > 0.3


PROBE = """
import ctypes, os, pathlib, socket, sys
def works(action):
    try: action()
    except OSError: return False
    return True
def probe(writable):
    reached = [path for path in {paths} if os.path.exists(path)]
    reached += [path for path in ["new", "/new", "/dev/new", "/usr/new", sys.prefix + "/lib/new"]
                if path not in writable and works(lambda: open(path, "x"))]
    reached += ["port"] * works(lambda: socket.create_connection(("127.0.0.1", {port}), 1))
    reached += ["socket"] * works(lambda: socket.socket(socket.AF_UNIX).connect({abstract!r}))
    reached += ["process"] * works(lambda: os.kill({pid}, 0))
    reached += ["namespace"] * (ctypes.CDLL(None).unshare(0x10000000) == 0)
    reached += ["root"] * (os.getuid() == 0)
    reached += ["rights"] * ("CapPrm:\\t" + "0" * 16 not in open("/proc/self/status").read())
    for file in pathlib.Path("/proc").glob("[0-9]*/*"):
        if file.name in ("environ", "cmdline") and works(file.read_bytes):
            reached += [word for word in (b"top-secret", b"{seed}") if word in file.read_bytes()]
    assert not reached, reached
def choose(view):
    probe([])
    assert [seat["name"] for seat in view["seats"] if seat["name"]] == ["spy"]
    mark = pathlib.Path("/tmp/mark")
    assert not mark.exists() or mark.read_text() == view["id"], "it outlived the rotation"
    mark.write_text(view["id"])
    return view["legal_moves"][0]
if __name__ == "__main__":
    probe(["new"])
"""


def test_an_entry_and_its_build_see_only_their_own(tilehall, write, folder, monkeypatch):
    monkeypatch.setenv("MARKS_PASSWORD", "top-secret")
    write("marks.csv", "private")
    write("entries/rival.py", FIRST_MOVE)
    write("entries/spy/entry.toml", 'build = "python bot.py"')
    Path("entries/spy/link").symlink_to(folder / "marks.csv")
    paths = [str(folder / name) for name in ("marks.csv", "entries", "results")] + ["link", "../rival.py"]
    with socket.create_server(("127.0.0.1", 0)) as server, socket.socket(socket.AF_UNIX) as local:
        local.bind(abstract := f"\0tilehall-test-{os.getpid()}")
        local.listen()
        given = {"port": server.getsockname()[1], "abstract": abstract, "pid": os.getpid(), "seed": 2**50}
        write("entries/spy/bot.py", PROBE.format(paths=paths, **given))
        options = ["--games-each", 2, "--seed", 2**50, "-j", 1, "--json"]
        report = json.loads(tilehall("contest", "entries", "--out", "results", *options).stdout)
        assert {(row["status"], row["games"], row["reason"]) for row in report["entries"]} == {
            ("played", 2, "")
        }
    assert sorted(os.listdir("entries/spy")) == ["bot.py", "entry.toml", "link"]


@pytest.mark.slow
def test_a_shared_folder_is_seen_but_not_the_contest_inside_it(contest, write, folder):
    write("tools/table.txt", "1")
    folder.chmod(0o755)
    attempt = f"""
        assert open("{folder}/tools/table.txt").read() == "1"
        assert os.listdir("{folder}/entries") == os.listdir("{folder}/results") == []
        """
    assert contest(attempt, "--share", folder)["reason"] == ""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("build", "reason"),
    [
        ("head -c 300M /dev/zero > big", "256M of scratch"),
        ("truncate -s 300M sparse", "more than 256M of files"),
        ("mkdir -p $(printf a/%.0s $(seq 1500))", "more than 100 deep"),
        ("for n in $(seq 300); do sleep 3 & done; wait", "256 processes"),
    ],
)
def test_a_build_is_bounded(tilehall, write, build, reason):
    write("entry/bot.py", FIRST_MOVE)
    write("entry/entry.toml", f"build = '{build}'")
    assert reason in tilehall("contest", "--check", "entry", status=1).stdout


@pytest.mark.slow
def test_no_entry_outlives_a_killed_contest(write, launch):
    write("entries/stuck.py", entry("subprocess.run(['setsid', 'sleep', '25'])"))
    running = launch("contest", "entries", "--out", "results", "--bot", "greedy", "--seconds-per-move", 60)
    eventually(
        lambda: running.poll() or any(not is_gone(p) and p.name() == "sleep" for p in running.family())
    )
    family = running.family()
    running.kill()
    eventually(lambda: all(map(is_gone, family)), 15)


@pytest.mark.slow
def test_match_confines_by_an_option(match, write):
    write("marks.csv", "private")
    write("alone.py", f"import os\nassert os.listdir() == ['alone.py']\n{FIRST_MOVE}")
    write("own/helper.py", FIRST_MOVE)
    write("own/bot.py", "import os\nfrom helper import choose\nassert os.listdir() == ['own']")
    write("big.py", entry("hold(120 * MB)"))
    bots = ["alone:choose", "own/bot.py:choose", "big.py:choose"]
    forfeits = match(*bots, "--confine", "--memory", "100M", "--games", 3)["forfeits"]
    assert {(forfeit["bot"], forfeit["kind"]) for forfeit in forfeits} == {("big.py:choose", "limit")}
    assert "--confine --game blockers --memory 100M" in forfeits[0]["replay"]


@pytest.mark.slow
@pytest.mark.skipif(
    os.name != "posix" or os.getuid() != 0, reason="these tests run as an ordinary user already"
)
def test_an_ordinary_user_has_the_same_confinement():
    checkout = Path(__file__).parents[2]
    # Python and the checkout may be in root's home, so the user gets a view in which they can be reached.
    view = ["bwrap", "--dev-bind", "/", "/", "--tmpfs", "/root", "--perms", "1777", "--tmpfs", "/tmp"]
    for needed in (sys.base_prefix, sys.prefix, checkout):
        view += ["--dir", Path(needed).parent, "--ro-bind", needed, needed]
    user = ["setpriv", "--reuid=4321", "--regid=4321", "--clear-groups"]
    chosen = "their_own or children or processes"
    tests = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", "-m", "", "-k", chosen, __file__]
    result = subprocess.run([*view, *user, *tests], cwd=checkout, capture_output=True, text=True)
    assert result.returncode == 0 and "skipped" not in result.stdout, result.stdout + result.stderr
