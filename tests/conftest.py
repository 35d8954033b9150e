from concurrent.futures import ThreadPoolExecutor

import pytest

pytest.register_assert_rewrite("tests.support")

from tests.support.postgres import Postgres  # noqa: E402
from tests.support.server import Server  # noqa: E402


def pytest_addoption(parser):
    parser.addoption("--postgres", action="store_true", help="use a private PostgreSQL in place of SQLite")


def pytest_collection_modifyitems(config, items):
    other = "sqlite_only" if config.getoption("postgres") else "postgres_only"
    items[:] = [item for item in items if not item.get_closest_marker(other)]


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as cluster:
        yield cluster


@pytest.fixture(scope="session")
def new_database(request, tmp_path_factory):
    """Gives the URL of an empty database each time it is called."""
    if request.config.getoption("postgres"):
        return request.getfixturevalue("postgres").new_database
    return lambda: f"sqlite:///{tmp_path_factory.mktemp('database')}/tilehall.db"


@pytest.fixture
def database_url(new_database):
    return new_database()


@pytest.fixture(scope="session")
def server(new_database):
    """A server that tests share. One that stops, breaks or configures a server starts its own."""
    with Server(new_database(), max_registrations_an_hour=10_000) as shared:
        yield shared


@pytest.fixture(scope="session")
def second_server(server):
    """Another node on the same database."""
    with Server(server.database_url, **server.settings) as shared:
        yield shared


@pytest.fixture
def api(server):
    from tests.support.api import Api

    with Api(server.url) as client:
        yield client


@pytest.fixture
def second_api(second_server):
    from tests.support.api import Api

    with Api(second_server.url) as client:
        yield client


@pytest.fixture
def threads():
    with ThreadPoolExecutor(32) as pool:
        yield pool
