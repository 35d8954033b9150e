import json
import shutil
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from tests.web.proxy import Proxy

# A name that is not loopback, so that the page is no secure context: as over plain http on a LAN.
LAN_HOST = "tilehall.test"
CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-gpu",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND",
]
FIREFOX_PREFS = {
    # No other name resolves, so nothing that Firefox does in the background leaves the machine.
    "network.dns.localDomains": LAN_HOST,
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "ui.prefersReducedMotion": 1,
}
HERE = Path(__file__).parent


@pytest.fixture(scope="package")
def npm():
    """Runs npm in this folder, with its packages installed."""
    from filelock import FileLock

    def run(*arguments):
        result = subprocess.run([on_path("npm"), *arguments], cwd=HERE, capture_output=True, text=True)
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout

    (HERE / "build").mkdir(exist_ok=True)
    with FileLock(HERE / "build" / "npm.lock"):
        run("install", "--no-package-lock", "--no-audit", "--no-fund")
    return run


@pytest.fixture(scope="package")
def playwright():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    with sync_playwright() as driver:
        yield driver


def on_path(program):
    found = shutil.which(program)
    assert found, f"the browser tests need {program} on PATH"
    return found


@pytest.fixture(scope="package")
def chromium(playwright):
    return playwright.chromium.launch(executable_path=on_path("chromium"), args=CHROMIUM_FLAGS)


@pytest.fixture(scope="package")
def firefox(playwright):
    """Debian's own, driven by WebDriver BiDi."""
    return playwright.firefox.launch(
        channel="moz-firefox", executable_path=on_path("firefox-esr"), firefox_user_prefs=FIREFOX_PREFS
    )


@pytest.fixture
def browser(request):
    """Chromium, unless the test is marked `in_both_browsers`."""
    return request.getfixturevalue(getattr(request, "param", "chromium"))


@pytest.fixture
def proxy(server):
    with closing(Proxy(server)) as between:
        yield between


@pytest.fixture
def visit(browser, server):
    """Opens a new browser profile. Anything unexpected on its console fails the test."""
    from tests.web.visitor import Visitor

    visitors = []

    def open_profile(game=None, seats=(), *, at=server, account=None, address=None, **options):
        """`seats` are those of `game` whose tokens the profile holds, as the first release stored them."""
        origin = f"http://{LAN_HOST}:{at.port}"
        stored = {"account": account} if account else {}
        if seats:
            tokens = [token if seat in seats else None for seat, token in enumerate(game.tokens)]
            stored[f"game.{game.id}"] = {"tokens": tokens, "since": 0}
        items = [{"name": f"tilehall.{name}", "value": json.dumps(value)} for name, value in stored.items()]
        state = {"cookies": [], "origins": [{"origin": origin, "localStorage": items}]}
        context = browser.new_context(
            base_url=origin, storage_state=state, reduced_motion="reduce", **options
        )
        visitors.append(Visitor(context))
        visitors[-1].page.goto(address or (f"/#/games/{game.id}" if game else "/#/"))
        return visitors[-1]

    yield open_profile
    for visitor in visitors:
        visitor.page.context.close()
    assert [complaint for visitor in visitors for complaint in visitor.complaints()] == []
