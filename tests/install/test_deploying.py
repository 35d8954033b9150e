"""Runs what the files for Docker, systemd and nginx hold, as far as it goes with no Docker engine or init."""

import configparser
import json
import os
import re
import shlex
import shutil
import socket
import subprocess
from pathlib import Path

import httpx
import pytest
from fastapi.testclient import TestClient

from tests.install import builds
from tests.support.api import Api, ok, refusal
from tests.support.server import TILEHALL, Server, eventually

pytestmark = pytest.mark.slow
ROOT = Path(__file__).parents[2]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


def program(name):
    found = shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin")
    assert found, f"this test needs {name}"
    return found


def test_the_dockerfiles_commands_build_from_its_context_serve_and_pass_the_health_check(tmp_path):
    text = (
        (ROOT / "Dockerfile")
        .read_text()
        .replace("/opt/tilehall", f"{tmp_path}/opt")
        .replace("/data", str(tmp_path))
    )
    build, image = (re.findall(r"^([A-Z]+) (.*)", stage, re.MULTILINE) for stage in text.split("\nFROM"))
    # The wheel was built from the Dockerfile's context, and stands in for compiling that again.
    built = builds.wheel()
    [wheel] = built.glob("wheelhouse/*.whl")
    for step in (step for word, step in build if word == "RUN"):
        step = step.replace("python -m", f"{built}/python/bin/python -m").replace("'.[", f"'{wheel}[")
        subprocess.run(step, shell=True, cwd=built / "context", check=True)

    image = dict(image)
    assert image["USER"] not in ("0", "root") and image["VOLUME"] == str(tmp_path)
    variables = dict(pair.split("=") for pair in os.path.expandvars(image["ENV"]).split())
    command = [shutil.which(json.loads(image["CMD"])[0], path=variables["PATH"])]
    with Server(variables["TILEHALL_DATABASE_URL"], command) as server:
        check = json.loads(image["HEALTHCHECK"].partition("CMD")[2])
        variables["TILEHALL_PORT"] = str(server.port)
        assert subprocess.run(check, env=variables).returncode == 0
    assert subprocess.run(check, env=variables, capture_output=True).returncode == 1
    assert (tmp_path / "tilehall.db").exists()


def test_the_compose_file_is_valid_and_needs_a_password():
    has_plugin = (
        shutil.which("docker")
        and not subprocess.run(["docker", "compose", "version"], capture_output=True).returncode
    )
    command = [*(["docker", "compose"] if has_plugin else [program("docker-compose")]), "config"]
    assert subprocess.run(command, cwd=ROOT, capture_output=True).returncode != 0
    given = {"POSTGRES_PASSWORD": "p@ss/word", "TILEHALL_TRUSTED_PROXIES": "172.16.0.0/12"}
    passed_on = subprocess.check_output(command, cwd=ROOT, env=os.environ | given, text=True)
    assert "PGPASSWORD: p@ss/word" in passed_on and "TILEHALL_TRUSTED_PROXIES: 172.16.0.0/12" in passed_on


def test_the_systemd_unit_verifies_and_its_command_serves(tmp_path):
    text = (
        (ROOT / "deploy/tilehall.service")
        .read_text()
        .replace("/opt/tilehall/bin", str(Path(TILEHALL[0]).parent))
    )
    (tmp_path / "tilehall.service").write_text(text)
    verified = subprocess.run(
        [program("systemd-analyze"), "verify", tmp_path / "tilehall.service"], capture_output=True, text=True
    )
    assert (verified.returncode, "tilehall" in verified.stderr) == (0, False), verified.stderr
    unit = configparser.ConfigParser()
    unit.read_string(text.replace("/var/lib/tilehall", str(tmp_path)))
    *command, verb = shlex.split(unit["Service"]["ExecStart"])
    with Server(unit["Service"]["Environment"].partition("=")[2], command) as server:
        assert (verb, server.stop()) == ("serve", 0)


def test_the_first_pages_commands_register_with_the_create_key_back_up_and_restore(database_url, tmp_path):
    def follow(title):
        page = (ROOT / "docs/run-a-server.md").read_text()
        script = re.search(rf'```sh title="{title}"\n(.*?)```', page, re.DOTALL)[1]
        script = script.replace("https://tiles.example.org", server.url).replace("/var/backups/", "")
        stand_ins = f'systemctl() {{ :; }}; tilehall() {{ {shlex.join(map(str, TILEHALL))} "$@"; }}\n'
        variables = os.environ | {
            "TILEHALL_DATABASE_URL": database_url,
            "TILEHALL_CREATE_KEY": "sesame",
            "XDG_CONFIG_HOME": str(tmp_path / "config"),
        }
        return subprocess.check_output(
            ["sh", "-ec", stand_ins + script], cwd=tmp_path, env=variables, input="y\n", text=True
        )

    with Server(database_url, create_key="sesame") as server:
        assert "Registered ada" in follow("check")
        follow("backup")
    assert re.search("Restored .*1 player", follow("restore"))


@pytest.fixture
def prefix():
    return ""


@pytest.fixture
def proxied(database_url, tmp_path, prefix):
    """A server, and a client that reaches it through the documented nginx configuration."""
    key, port = ["-keyout", "privkey.pem", "-out", "fullchain.pem"], free_port()
    subprocess.run(
        ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost", *key],
        cwd=tmp_path,
        check=True,
        capture_output=True,
    )
    with Server(database_url, max_registrations_an_hour=1, root_path=prefix) as server:
        site = (
            (ROOT / "deploy/nginx.conf")
            .read_text()
            .replace("/etc/tilehall", str(tmp_path))
            .replace("listen 443", f"listen 127.0.0.1:{port}")
        )
        if prefix:
            site = site.replace("location / ", f"location {prefix}/ ").replace("//tilehall;", "//tilehall/;")
        folders = "".join(
            f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        (tmp_path / "nginx.conf").write_text(
            "daemon off; master_process off; pid pid; error_log stderr; events {}"
            f"http {{ access_log off; {folders} {site.replace('8000', str(server.port))} }}"
        )
        with (
            subprocess.Popen([program("nginx"), "-p", tmp_path, "-c", "nginx.conf"]) as nginx,
            Api(f"https://127.0.0.1:{port}") as api,
        ):
            try:
                eventually(lambda: nginx.poll() is not None or (tmp_path / "pid").exists())
                yield server, api
            finally:
                nginx.terminate()


def test_long_polls_and_streams_pass_through_the_documented_nginx(proxied, threads):
    server, api = proxied
    game, idle = api.create(), api.create()
    longest_wait = threads.submit(idle.view, 1, wait=60)
    waiter, events = threads.submit(game.view, 1, wait=60), game.events()
    first_event = threads.submit(next, events)
    eventually(lambda: server.metric("tilehall_waiters") == 3)
    game.step()
    assert (waiter.result(10)["ply"], first_event.result(10)[0]) == (1, 1)
    game.finish()
    assert list(events)[-1][1]["type"] == "finished"

    api.register()
    disguised = api.post("/v1/players", json={"name": "again"}, headers={"X-Forwarded-For": "192.0.2.1"})
    assert refusal(disguised) == (429, "limit_reached")
    assert httpx.get(api.base_url.join("/metrics"), verify=False).status_code == 404
    assert longest_wait.result()["ply"] == 0


@pytest.mark.parametrize("prefix", ["", "/tiles"])
def test_the_documented_nginx_keeps_its_guards_under_a_prefix_and_refuses_as_tilehall_does(proxied, prefix):
    server, api = proxied
    body = {"rules": {"game": "m"}, "seats": [{}, {}]}
    with httpx.Client(base_url=api.base_url.join(prefix), verify=False) as client:
        ok(client.post("/v1/players", json={"name": "metrics"}))
        assert ok(client.get("/v1/players/metrics"))["name"] == "metrics"
        for path in ("/metrics", "/metrics%0A", "/v1/players/%2E%2E/%2E%2E/metrics"):
            assert client.get(path).status_code == 404
        # nginx sends its own Date right after its Server, and one that it passes on after that.
        assert list(client.get("/healthz").headers)[:2] != ["server", "date"]
        limited = [client.post("/v1/games", json=body) for _ in range(60)]
        assert limited[0].status_code == 201
        server.stop()
        for response in (next(each for each in limited if each.is_error), client.get("/healthz")):
            assert refusal(response) == (503, "overloaded")
            assert (response.headers["Access-Control-Allow-Origin"], response.headers["Retry-After"]) == (
                "*",
                "1",
            )


def test_the_documented_application_mounts_tilehall_and_guards_its_own_route(database_url, monkeypatch):
    monkeypatch.setenv("TILEHALL_DATABASE_URL", database_url)
    names = {}
    exec(re.search(r"```python\n(.*?)```", (ROOT / "docs/operations.md").read_text(), re.DOTALL)[1], names)
    with TestClient(names["app"]) as client:
        key = ok(client.post("/tiles/v1/players", json={"name": "ada"}))["key"]
        assert client.get("/tiles/greeting").status_code == 401
        assert ok(client.get("/tiles/greeting", headers={"Authorization": f"Bearer {key}"})) == "Hello, ada"
