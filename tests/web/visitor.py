"""Somebody at a browser. Only this module and the fixtures import Playwright."""

import re

from playwright.sync_api import expect

PLAYABLE = ".held[aria-disabled=false]"
CHOICES = ".cell.legal, [data-move]"
SKIP = ".turn button:text-is('Skip')"
# The page cancels this error of a request that it has given up. Only Firefox reports it all the same.
GIVEN_UP = "The operation was aborted. "


class Visitor:
    expect = staticmethod(expect)

    def __init__(self, context):
        self.expects_failed_requests = False
        self.urls = []
        self._console = []
        context.on("console", lambda message: self._console.append(message.text))
        context.on("weberror", self._note_error)
        context.on("request", lambda request: self.urls.append(request.url))
        self.page = context.new_page()

    def _note_error(self, error):
        if str(error.error) != GIVEN_UP:
            self._console.append(str(error.error))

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

    def link(self, name):
        return self.page.get_by_role("link", name=name, exact=True)

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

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
        cells = [label.split(", ") for label in self.labels("[data-cell]")]
        return {cell: tile for cell, tile, *_ in cells if tile != "empty"}

    def confirm(self, name):
        self.page.get_by_role("dialog").get_by_role("button", name=name, exact=True).click()

    def click(self, selector):
        """A real click, without Playwright's wait of several frames for the element to stand still."""
        self.all(selector).first.click(force=True)

    def catch_up(self):
        """Skip the others' moves until it is our turn, or the end."""
        while (
            self.page.wait_for_selector(f"{PLAYABLE}, {CHOICES}, .results, {SKIP}").text_content() == "Skip"
        ):
            self.page.keyboard.press("Escape")

    def move(self):
        """Click through one move. False if the game is over."""
        self.catch_up()
        if self.all(".results").count():
            return False
        made = self.all(".log .move").count()
        if self.all(PLAYABLE).count():
            self.click(PLAYABLE)
        self.click(CHOICES)
        expect(self.all(".log .move").nth(made)).to_be_attached()
        return True

    def has_in_view(self, *selectors):
        for selector in selectors:
            expect(self.all(selector).first).to_be_in_viewport(ratio=0.99)
        widest = self.page.evaluate("document.documentElement.scrollWidth")
        assert widest <= self.page.viewport_size["width"]

    def fits(self, selector):
        """Whether all of the first such element shows without scrolling inside it."""
        fits = "each => each.scrollWidth <= each.clientWidth && each.scrollHeight <= each.clientHeight"
        return self.all(selector).first.evaluate(fits)

    def stored(self, game_id):
        return self.page.evaluate("id => JSON.parse(localStorage.getItem(`tilehall.game.${id}`))", game_id)

    def enlarge_text(self):
        """As a browser's setting of 130% does."""
        self.page.evaluate("document.documentElement.style.fontSize = '130%'")

    def record_changes(self, selector):
        """Gives a function that lists every text, or else label, which the element has had since."""
        texts = self.page.evaluate_handle(
            """selector => {
                const texts = [];
                new MutationObserver(() => {
                    const element = document.querySelector(selector);
                    const text = element?.textContent || element?.ariaLabel;
                    if (text && text !== texts.at(-1)) texts.push(text);
                }).observe(document, { subtree: true, childList: true, characterData: true });
                return texts;
            }""",
            selector,
        )
        return texts.json_value

    def set_hidden(self, hidden, tab=None):
        """A headless tab is never hidden, so this tells the page what a real browser would."""
        (tab or self.page).evaluate(
            """hidden => {
                Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )
