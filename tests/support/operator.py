"""What an operator has at hand: the commands, the database itself, and a pooler."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager

import sqlalchemy as sa
from click.testing import CliRunner

from tests.support.server import environment, eventually
from tilehall.cli import main
from tilehall.server.storage.opening import open_database


def tilehall(*arguments, answer="", **settings):
    """Runs a command in this process, with no Tilehall setting but the given ones."""
    variables = dict.fromkeys(os.environ) | environment(**settings)
    earlier = os.umask(0o022)
    try:
        result = CliRunner(env=variables).invoke(
            main, list(map(str, arguments)), answer, catch_exceptions=False
        )
    finally:
        os.umask(earlier)
    return subprocess.CompletedProcess(arguments, result.exit_code, result.stdout, result.stderr)


def succeed(*arguments, **settings):
    result = tilehall(*arguments, **settings)
    assert result.returncode == 0, result.stderr
    return result.stdout


@contextmanager
def changing(database_url):
    database = open_database(database_url)
    with database.connect() as connection, database.writing(connection):
        yield connection


def every_row(database_url):
    """Of every table that the database has, by the table's name."""
    with open_database(database_url).connect() as connection:
        found = sa.MetaData()
        found.reflect(connection)
        return {
            name: sorted(map(tuple, connection.execute(table.select())), key=repr)
            for name, table in found.tables.items()
        }


@contextmanager
def pooled(postgres, database_url):
    """The database's URL through PgBouncer in transaction mode."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    settings = postgres.folder / f"pgbouncer-{port}.ini"
    settings.write_text(
        f"[databases]\n* = host=127.0.0.1 port={postgres.port} user=postgres\n"
        "[pgbouncer]\nlisten_addr = 127.0.0.1\n"
        f"listen_port = {port}\nunix_socket_dir =\nauth_type = any\npool_mode = transaction\n"
        "default_pool_size = 3\nserver_round_robin = 1\n"
    )
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
    assert program, "this test needs pgbouncer"
    is_ready = ["pg_isready", "-q", "-h", "127.0.0.1", "-p", str(port)]
    with subprocess.Popen([program, "--quiet", settings], user=postgres.user) as pooler:
        try:
            eventually(lambda: subprocess.run(is_ready).returncode == 0)
            yield database_url.replace(str(postgres.port), str(port))
        finally:
            pooler.terminate()
