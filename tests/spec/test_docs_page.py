import json
import re
import shutil

import pytest

from tests.spec.test_guide import DOCS
from tests.support.api import RemoteGame


def test_the_page_and_its_assets_come_from_the_server(api):
    links = re.findall(r'(?:src|href)="([^"]+)"', api.get("/docs").text)
    assets = [link for link in links if not link.startswith("data:")]
    assert len(assets) == 2 and all(asset.startswith("/docs/") for asset in assets)
    assert [api.get(asset).status_code for asset in assets] == [200, 200]


def execute(page, operation, **parameters):
    """Sends an operation's example, and gives the answer as the page shows it."""
    block = page.locator(f".opblock[id$='-{operation}']")
    block.locator(".opblock-summary-control").click()
    for name, value in parameters.items():
        block.get_by_placeholder(name).fill(value)
    block.get_by_role("button", name="Execute").click()
    return json.loads(block.locator(".live-responses-table .highlight-code pre").inner_text())


@pytest.mark.slow
def test_the_guides_event_source_gets_every_event(server, api):
    from playwright.sync_api import sync_playwright

    game = api.create()
    game.resign(0)
    [script] = re.findall(
        r"```js\n(.*?)```", (DOCS / "build-a-client.md").read_text(encoding="utf-8"), re.DOTALL
    )
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(f"{server.url}/healthz")
        heard = page.evaluate(
            """([id, script]) => new Promise((done) => {
                const types = [];
                const console = { log: ({ type }) => types.push(type) && type === "finished" && done(types) };
                eval(script);
            })""",
            [game.id, script],
        )
    assert heard == ["forfeit", "finished"]


@pytest.mark.slow
def test_a_move_can_be_played_from_the_page(server, api, tmp_path):
    from playwright.sync_api import sync_playwright

    chromium = shutil.which("chromium")
    assert chromium, "this test needs chromium on PATH"
    requested, complaints = [], []
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        page.on("request", lambda request: requested.append(request.url))
        page.on("console", lambda message: message.type == "error" and complaints.append(message.text))
        page.on("pageerror", lambda error: complaints.append(str(error)))
        page.goto(f"{server.url}/docs")

        created = execute(page, "create_game")
        page.locator(".auth-wrapper").get_by_role("button", name="Authorize").click()
        dialog = page.locator(".auth-container", has_text="SeatToken")
        assert "A seat's token goes here" in dialog.inner_text()
        dialog.get_by_role("textbox").fill(created["tokens"][0])
        dialog.get_by_role("button", name="Apply credentials").click()
        dialog.get_by_role("button", name="Close").click()
        view = execute(page, "play_move", game_id=created["game"]["id"])
        page.screenshot(path=tmp_path / "docs.png", full_page=True)

    assert (view["ply"], view["you"]) == (2, 0)
    assert RemoteGame(api, view["id"], []).moves()[0] in created["game"]["legal_moves"]
    assert [url for url in requested if not url.startswith((server.url, "data:"))] == []
    assert complaints == []
