"""Every relative link in the manual leads to a file, and every anchor to a heading."""

import re
from pathlib import Path
from urllib.parse import urlsplit

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors(page):
    """As GitHub makes them: in lower case, without punctuation, and with hyphens for spaces."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def resolves(page, link):
    target = page.parent / link.path if link.path else page
    return target.exists() and (not link.fragment or link.fragment in anchors(target))


def test_every_relative_link_resolves():
    links = [(page, urlsplit(link)) for page in PAGES for link in re.findall(r"\]\((\S+?)\)", prose(page))]
    relative = [(page, link) for page, link in links if not link.scheme]
    assert relative
    broken = [f"{page.name}: {link.geturl()}" for page, link in relative if not resolves(page, link)]
    assert not broken, "\n".join(broken)
