"""Somebody at a browser. Only this module and the fixtures import Playwright."""

import re

from playwright.sync_api import expect

PLAYABLE = ".held[aria-disabled=false]"
CHOICES = ".cell.legal, [data-move]"


class Visitor:
    expect = staticmethod(expect)

    def __init__(self, context):
        self.expects_failed_requests = False
        self.urls = []
        self._console = []
        context.on("console", lambda message: self._console.append(message.text))
        context.on("weberror", lambda error: self._console.append(str(error.error)))
        context.on("request", lambda request: self.urls.append(request.url))
        self.page = context.new_page()

    def complaints(self):
        """Chromium itself logs every request that fails."""
        failed = "Failed to load resource"
        return [text for text in self._console if not (self.expects_failed_requests and failed in text)]

    @property
    def game_id(self):
        self.page.wait_for_url(re.compile("#/games/"))
        return re.search(r"#/games/(\w+)", self.page.url)[1]

    def all(self, selector):
        return self.page.locator(selector)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def sees(self, text, within="main"):
        expect(self.all(within)).to_contain_text(text)

    def counts(self, selector, number):
        expect(self.all(selector)).to_have_count(number)

    def labels(self, selector):
        return self.all(selector).evaluate_all("found => found.map(element => element.ariaLabel)")

    def points(self):
        texts = self.all(".players .points").all_text_contents()
        return [int(text.split()[0].replace("−", "-")) for text in texts]

    def tiles_on_board(self):
        cells = [label.split(", ") for label in self.labels(".cell")]
        return {cell: tile for cell, tile, *_ in cells if tile != "empty"}

    def confirm(self, name):
        self.page.get_by_role("dialog").get_by_role("button", name=name).click()

    def click(self, selector):
        """A real click, without Playwright's wait of several frames for the element to stand still."""
        self.all(selector).first.click(force=True)

    def move(self):
        """Click through one move. False if the game is over."""
        self.page.wait_for_selector(f"{PLAYABLE}, {CHOICES}, .results")
        if self.all(".results").count():
            return False
        made = self.all(".log li").count()
        if self.all(PLAYABLE).count():
            self.click(PLAYABLE)
        self.click(CHOICES)
        self.page.wait_for_selector(f".log li:nth-child({made + 1})", state="attached")
        return True

    def set_hidden(self, hidden):
        """A headless tab is never hidden, so this tells the page what a real browser would."""
        self.page.evaluate(
            """hidden => {
                Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )
