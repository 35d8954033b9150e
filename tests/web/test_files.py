"""How the client is served. No browser is needed."""

import posixpath
import re

import pytest

from tests.support.api import refusal
from tilehall.server.web.assets import STATIC


def test_the_page_is_sent_under_a_strict_policy(api):
    response = api.get("/")
    policy = response.headers["content-security-policy"]
    assert response.headers["content-type"] == "text/html; charset=utf-8"
    assert policy.startswith("default-src 'none'")
    assert not re.search(r"unsafe|\*|https?:|data:", policy)


def test_the_page_names_every_module_and_style_sheet(api):
    named = set(re.findall(r'"static/([^"]+)"', api.get("/").text))
    on_disk = {path.relative_to(STATIC).as_posix() for path in STATIC.rglob("*.*")}
    assert named == {name for name in on_disk if name.endswith((".js", ".css", ".svg"))}


def test_every_module_is_imported_by_another(api):
    modules = set(re.findall(r'"(static/[^"]+\.js)"', api.get("/").text))
    imported = {
        posixpath.normpath(posixpath.join(posixpath.dirname(module), target))
        for module in modules
        for target in re.findall(r'from "([^"]+)";', api.get(f"/{module}").text)
    }
    assert modules == imported | {"static/main.js"}


@pytest.mark.parametrize("path", ["/", "/static/main.js", "/static/styles/base.css"])
def test_files_are_revalidated_by_their_content(api, second_api, path):
    first = api.get(path)
    assert first.headers["cache-control"] == "no-cache"
    again = second_api.get(path, headers={"If-None-Match": first.headers["etag"]})
    assert (again.status_code, again.content) == (304, b"")
    stale = api.get(path, headers={"If-None-Match": api.get("/static/icon.svg").headers["etag"]})
    assert stale.content == first.content


@pytest.mark.parametrize(("accepted", "used"), [("gzip, br", "gzip"), ("identity", None)])
def test_modules_are_compressed_on_request(api, accepted, used):
    response = api.get("/static/main.js", headers={"Accept-Encoding": accepted})
    assert response.headers.get("content-encoding") == used
    assert response.headers["content-type"] == "text/javascript; charset=utf-8"
    assert response.content == (STATIC / "main.js").read_bytes()


@pytest.mark.parametrize(
    "path", ["/nothing", "/v1/nothing", "/static/nothing.js", "/static/%2e%2e/assets.py"]
)
def test_other_paths_stay_problems(api, path):
    assert refusal(api.get(path)) == (404, "not_found")


def test_other_methods_stay_problems(api):
    assert refusal(api.post("/")) == refusal(api.delete("/v1/games")) == (405, "method_not_allowed")
