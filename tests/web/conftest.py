import json
import shutil

import pytest

# A name that is not loopback, so that the page is no secure context: as over plain http on a LAN.
LAN_HOST = "tilehall.test"
CHROMIUM_FLAGS = ["--disable-gpu", "--no-proxy-server", f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1"]


@pytest.fixture(scope="package")
def browser():
    from playwright.sync_api import expect, sync_playwright

    chromium = shutil.which("chromium")
    assert chromium, "the browser tests need chromium on PATH"
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)


@pytest.fixture
def visit(browser, server):
    """Opens a new browser profile. Anything unexpected on its console fails the test."""
    from tests.web.visitor import Visitor

    visitors = []

    def open_profile(game=None, seats=(), at=server, **options):
        """`seats` are those of `game` whose tokens the profile holds."""
        origin = f"http://{LAN_HOST}:{at.port}"
        stored = []
        if seats:
            tokens = [token if seat in seats else None for seat, token in enumerate(game.tokens)]
            stored = [{"name": f"tilehall.game.{game.id}", "value": json.dumps({"tokens": tokens})}]
        state = {"cookies": [], "origins": [{"origin": origin, "localStorage": stored}]}
        context = browser.new_context(
            base_url=origin, storage_state=state, reduced_motion="reduce", **options
        )
        visitors.append(Visitor(context))
        visitors[-1].page.goto(f"/#/games/{game.id}" if game else "/")
        return visitors[-1]

    yield open_profile
    for visitor in visitors:
        visitor.page.context.close()
    assert [complaint for visitor in visitors for complaint in visitor.complaints()] == []
