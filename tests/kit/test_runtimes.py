"""An honest program runs in the sandbox as it does outside, whatever its runtime."""

import os
import shutil
import site
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.kit.support import FIRST_MOVE, needs_bubblewrap
from tilehall.arena.runner.availability import missing_for_confinement
from tilehall.arena.runner.limits import ResourceLimits
from tilehall.arena.runner.sandbox import Sandbox

pytestmark = needs_bubblewrap

POOL = """
import multiprocessing, os
def rate(move): return len(move)
def choose(view):
    if view["ply"] < 2:
        assert os.cpu_count() == len(os.sched_getaffinity(0)) == 1
        with multiprocessing.get_context("forkserver").Pool() as pool:
            assert pool.map(rate, ["ab"]) == [2]
    return view["legal_moves"][0]
"""
NODE = """
const { promisify } = require("node:util"), os = require("node:os");
const run = promisify(require("node:child_process").execFile);
require("node:readline").createInterface({ input: process.stdin }).on("line", async (line) => {
  if (os.cpus().length != 1 || os.userInfo().username != "bot") throw Error("not as on a laptop");
  console.log((await run("echo", [JSON.parse(line).legal_moves[0]])).stdout.trim());
});
"""
SHELL = r"""#!/bin/sh
while read -r view; do
  moves=${view#*\"legal_moves\":[\"}
  echo "${moves%%\"*}" &
  wait
done
"""
JAVA = r"""
public class Bot {
  public static void main(String[] arguments) throws Exception {
    if (Runtime.getRuntime().availableProcessors() != 1) throw new Error("cores");
    new ProcessBuilder("true").start().waitFor();
    for (var views = new java.util.Scanner(System.in); views.hasNextLine();)
      System.out.println(views.nextLine().split("\"legal_moves\":\\[\"")[1].split("\"")[0]);
  }
}
"""
C_SHARP = r"""
using System;
class Bot {
  static void Main() {
    for (string view; (view = Console.ReadLine()) != null;)
      Console.WriteLine(view.Substring(view.IndexOf("\"legal_moves\":") + 16).Split('"')[0]);
  }
}
"""
JAX = f"""
import jax, os
assert jax.jit(lambda x: (x @ x).sum())(jax.numpy.ones((64, 64))) == 64**3
assert len(os.listdir("/proc/self/task")) < 20
{FIRST_MOVE}
"""
TORCH = f"""
import torch
layers = torch.nn.Sequential(torch.nn.Linear(64, 64), torch.nn.Linear(64, 1))
if "qnnpack" in torch.backends.quantized.supported_engines:
    torch.backends.quantized.engine = "qnnpack"
assert torch.ao.quantization.quantize_dynamic(layers)(torch.ones(8, 64)).isfinite().all()
assert layers.half()(torch.ones(8, 64).half()).isfinite().all()
{FIRST_MOVE}
"""


def runtime(need, file, source, bot=None, build=""):
    """`need` is a program or a Python package."""
    is_missing = not shutil.which(need) and not find_spec(need)
    marks = [pytest.mark.slow, pytest.mark.skipif(is_missing, reason=f"needs {need}")]
    return pytest.param(file, source, f'bot = "{bot or file}"\nbuild = "{build}"', id=need, marks=marks)


@pytest.mark.parametrize(
    ("file", "source", "settings"),
    [
        runtime("multiprocessing", "bot.py", POOL),
        runtime("node", "bot.js", NODE, "cmd:node bot.js"),
        runtime("sh", "bot", "\ufeff" + SHELL.replace("\n", "\r\n"), "cmd:./bot"),
        runtime("javac", "Bot.java", JAVA, "cmd:java -XX:+UseParallelGC -Xmx200m Bot", "javac Bot.java"),
        runtime("mcs", "bot.cs", C_SHARP, "cmd:mono bot.exe", "mcs bot.cs"),
        runtime("jax", "bot.py", JAX),
        runtime("torch", "bot.py", TORCH),
    ],
)
def test_an_entry_plays(tilehall, write, file, source, settings):
    write("entry/entry.toml", settings)
    Path("entry", file).write_bytes(source.encode())
    tilehall("contest", "--check", "entry", "-j", 1)


@pytest.mark.slow
def test_a_virtual_environment_made_through_a_link_can_confine(write, folder):
    for name in ("links", "venv"):
        Path(name).mkdir()
    Path("links/python").symlink_to(Path(sys.executable).resolve())
    subprocess.run([folder / "links/python", "-m", "venv", "--without-pip", "venv"], check=True)
    [packages] = Path("venv").glob("lib/python*/site-packages")
    write(packages / "ours.pth", f"import site; site.addsitedir({site.getsitepackages()[0]!r})")
    write("bot.py", FIRST_MOVE)
    check = ["-m", "tilehall", "contest", "--check", "bot.py", "--share", site.getsitepackages()[0]]
    result = subprocess.run([folder / "venv/bin/python", *check], capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stdout + result.stderr


def test_an_old_bubblewrap_is_named(write, folder, monkeypatch):
    write("bwrap", '#!/bin/sh\n[ "$1" = --version ] && echo bubblewrap 0.4.1 || echo Unknown option >&2')
    Path("bwrap").chmod(0o755)
    monkeypatch.setenv("PATH", f"{folder}:{os.environ['PATH']}")
    missing = missing_for_confinement(Sandbox(ResourceLimits()))
    assert "bubblewrap 0.4.1" in missing and "bubblewrap 0.8" in missing
