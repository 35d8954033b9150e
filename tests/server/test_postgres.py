"""PostgreSQL as providers set it up: with other defaults, TLS, standbys and outages."""

import shutil
import socket
import ssl
import subprocess
import time

import pytest
import sqlalchemy as sa

from tests.support.api import Api, ok, refusal
from tests.support.operator import changing, tilehall
from tests.support.postgres import Postgres
from tests.support.server import Server, eventually
from tilehall.server.storage.errors import SetupError
from tilehall.server.storage.migrate import migrate
from tilehall.server.storage.opening import open_database

pytestmark = pytest.mark.postgres_only


@pytest.fixture(scope="module")
def own():
    """These tests stop and change it, so no shared server may be using it."""
    with Postgres() as cluster:
        yield cluster


def set_default(database_url, setting):
    with changing(database_url) as connection:
        connection.exec_driver_sql(f"ALTER DATABASE {sa.make_url(database_url).database} SET {setting}")


def kill_workers(server):
    for worker in server.descendants():
        if "spawn_main" in " ".join(worker.cmdline()):
            worker.kill()


@pytest.mark.parametrize("level", ["repeatable read", "serializable"])
def test_play_and_locks_work_whatever_the_default_isolation(database_url, level, threads):
    set_default(database_url, f"default_transaction_isolation = '{level}'")
    with (
        Server(database_url) as one,
        Server(database_url) as other,
        Api(one.url) as api,
        Api(other.url) as there,
    ):
        ada = api.register()

        def play(number):
            node = (api, there)[number % 2]
            player = ada.through(node)
            ok(player.move(player.create({"bot": "random"})))
            return node.post("/v1/players", json={"name": f"twin{number // 2}"}).status_code

        assert sorted(threads.map(play, range(40))) == [201] * 20 + [409] * 20
        assert "ERROR" not in one.log() + other.log()


def test_an_address_with_several_hosts_follows_a_failover():
    with Postgres() as first, Postgres() as second:
        url = first.new_database().replace(f":{first.port}", f":{first.port},127.0.0.1:{second.port}")

        def follow(standby, primary):
            standby.stop()
            shutil.rmtree(standby.folder / "data")
            source = f"host=127.0.0.1 port={primary.port} user=postgres"
            standby.run("pg_basebackup", "-R", "--no-sync", "--checkpoint=fast", "-D", "data", "-d", source)
            standby.start()

        with Server(url) as server, Api(server.url) as api:
            game = api.create()
            game.step(2)
            follow(second, first)
            second.run("pg_ctl", "--pgdata=data", "--wait", "promote")
            # The old primary comes back as a standby, and is still the first host of the address.
            follow(first, second)
            eventually(lambda: api.get("/readyz").is_success)
            assert game.step(2)["ply"] == 4
        with Server(url) as server, Api(server.url) as api:
            assert game.through(api).step()["ply"] == 5


def test_workers_that_die_in_an_outage_are_replaced_and_recover(own):
    with Server(own.new_database(), workers=2) as server, Api(server.url) as api:
        api.headers["Connection"] = "close"
        game = api.create()
        eventually(lambda: len(own.backends(server.database_url)) >= 6)
        own.stop()
        try:
            kill_workers(server)
            eventually(lambda: server.log().count("waits for its database") == 2, 60)
            assert ok(api.get("/healthz"))
            assert refusal(api.get("/readyz")) == refusal(game.get()) == (503, "database_unavailable")
        finally:
            own.start()
        eventually(lambda: server.log().count("available again") == 2)
        assert game.step(2)["ply"] == 2
        assert server.stop() == 0


def test_a_worker_that_can_never_start_ends_the_server_with_a_failure(database_url):
    with Server(database_url, workers=2) as server:
        with changing(database_url) as connection:
            connection.exec_driver_sql("UPDATE tilehall_version SET version_num = '9999'")
        kill_workers(server)
        assert server.process.wait(60) == 1
        assert "newer release" in server.log()


def test_a_service_file_and_the_variables_come_before_tilehalls_defaults(
    postgres, database_url, tmp_path, monkeypatch
):
    name = sa.make_url(database_url).database
    (tmp_path / "services").write_text(
        f"[games]\nhost=127.0.0.1\nport={postgres.port}\nuser=postgres\ndbname={name}\napplication_name=club\n"
    )
    monkeypatch.setenv("PGSERVICEFILE", str(tmp_path / "services"))
    with open_database("service=games").connect() as connection:
        assert connection.exec_driver_sql("SHOW application_name").scalar() == "club"
    assert '"other" not found' in tilehall("migrate", database_url="service=other").stderr

    monkeypatch.setenv("PGCONNECT_TIMEOUT", "5")
    with socket.create_server(("127.0.0.1", 0)) as silent, pytest.raises(SetupError, match="timeout"):
        started = time.monotonic()
        migrate(open_database(f"host=127.0.0.1 port={silent.getsockname()[1]}"))
    assert time.monotonic() - started > 4


def test_the_systems_certificates_are_trusted_when_the_address_says_so(own, monkeypatch):
    request = (
        "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout server.key -out server.crt"
    )
    subprocess.run(request.split(), cwd=own.folder / "data", user=own.user, check=True, capture_output=True)
    own.run("psql", "-c", "ALTER SYSTEM SET ssl = on", url := own.new_database())
    own.stop()
    own.start()
    url = url.replace("sslmode=disable", "sslrootcert=system")
    assert "certificate verify failed" in tilehall("migrate", database_url=url).stderr

    # The test's certificate stands in for the system's, which a test must not change.
    system = ssl.get_default_verify_paths()._replace(cafile=str(own.folder / "data/server.crt"))
    monkeypatch.setattr(ssl, "get_default_verify_paths", lambda: system)
    monkeypatch.setenv("SSL_CERT_FILE", "")
    monkeypatch.delenv("SSL_CERT_FILE")
    assert migrate(open_database(url))
