"""The server on the wire."""

import json
import socket
import sys
from contextlib import ExitStack, suppress

import httpx
import pytest

from tests.support.server import Server, eventually
from tilehall.server.serving import address_to_show, listen

pytestmark = pytest.mark.sqlite_only
BODY = b'{"rules": {"game": "m"}, "seats": [{}, {}]}'
OFFER = b"Upgrade: h2c\r\nHTTP2-Settings: AAEAAEAA\r\nConnection: Upgrade, HTTP2-Settings"


def connect(server):
    return socket.create_connection(("127.0.0.1", server.port), timeout=20)


def exchange(server, *parts):
    """All that the server sends until it closes."""
    with connect(server) as client:
        for part in parts:
            client.sendall(part)
        return client.makefile("rb").read()


@pytest.mark.parametrize(
    "head",
    [
        b"HTTP/1.1\r\nConnection: close\r\n" + OFFER,
        b"HTTP/1.1\r\n" + OFFER + b", close",
        b"HTTP/1.0\r\n" + OFFER,
    ],
)
def test_an_offer_to_upgrade_is_answered_on_a_connection_that_closes(server, head):
    assert exchange(server, b"GET /healthz " + head + b"\r\n\r\n").endswith(b'{"status":"ok"}')
    post = b"POST /v1/games %s\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n" % (
        head,
        len(BODY),
    )
    assert exchange(server, post + BODY).startswith(b"HTTP/1.1 201")


@pytest.mark.parametrize(
    "request_",
    [
        b"GET /healthz HTTP/1.1\r\nX: " + b"a" * 40_000 + b"\r\n\r\n",
        b"GET /healthz HTTP/1.1\r\n" + b"X: a\r\n" * 200_000,
        b"GET /" + b"a" * 1_000_000,
        b"POST /v1/games HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n" + b"X: a\r\n" * 200_000,
    ],
    ids=["one", "many", "address", "trailers"],
)
def test_a_head_past_the_limit_is_a_431_that_names_it(server, request_):
    head, _, body = exchange(server, request_).partition(b"\r\n\r\n")
    assert head.startswith(b"HTTP/1.1 431") and "32 KiB" in json.loads(body)["detail"]


def test_requests_that_are_sent_together_are_answered_whole_and_in_order(server):
    paths = [b"/healthz", b"/openapi.json", b"/v1/games/x", b"/healthz"]
    requests = b"".join(b"GET %s HTTP/1.1\r\n\r\n" % path for path in paths)
    answers = exchange(server, requests + b"HEAD /healthz HTTP/1.1\r\nConnection: close\r\n\r\n")
    parts = [answer.partition(b"\r\n\r\n") for answer in answers.split(b"HTTP/1.1 ")[1:]]
    assert [head[:3] for head, _, _ in parts] == [b"200", b"200", b"404", b"200", b"200"]
    assert [bool(body and json.loads(body)) for _, _, body in parts] == [True] * 4 + [False]


def test_a_client_that_expects_a_100_gets_it_before_it_sends_its_body(server):
    head = b"POST /v1/games HTTP/1.1\r\nExpect: 100-continue\r\nContent-Type: application/json\r\n"
    with connect(server) as client:
        client.sendall(head + b"Content-Length: %d\r\n\r\n" % len(BODY))
        assert client.recv(100).startswith(b"HTTP/1.1 100")
        client.sendall(BODY)
        assert client.recv(100).startswith(b"HTTP/1.1 201")


def test_a_head_within_the_limit_is_served_with_a_long_body(api):
    headers = {"Cookie": "a" * 30_000, "Content-Type": "application/json"}
    assert [
        api.post("/v1/games", content=BODY.ljust(500_000), headers=headers).status_code for _ in range(3)
    ] == [201] * 3


@pytest.mark.drill
def test_silent_connections_are_closed_and_never_use_up_the_file_descriptors(database_url):
    few_files = (
        "import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (128, 128));"
        "from tilehall.server import http_protocol as http; http.HEAD_SECONDS = http.BODY_SECONDS = 2;"
        "from tilehall.cli import main; main()"
    )
    halves = [b"", b"\r\n", b"GET /healthz HT", b"POST /v1/games HTTP/1.1\r\nContent-Length: 9\r\n\r\n{"]
    with Server(database_url, [sys.executable, "-c", few_files]) as server, ExitStack() as stack:
        clients = []
        for number in range(200):
            clients.append(stack.enter_context(connect(server)))
            with suppress(ConnectionError):
                clients[-1].sendall(halves[number % len(halves)])
            if number % 20 == 0:
                assert exchange(server, b"GET /healthz HTTP/1.0\r\n\r\n").startswith(b"HTTP/1.1 200")
        for client in clients:
            with suppress(ConnectionResetError):
                assert client.recv(1) == b""
        eventually(lambda: "file descriptors" in server.log() and "sent no whole request" in server.log())


def test_the_listener_names_its_protocol_and_a_wildcard_is_shown_as_an_address():
    with listen("127.0.0.1", 0) as listener:
        assert listener.proto == socket.IPPROTO_TCP
        for wildcard in ("0.0.0.0", "::"):
            assert httpx.URL(address_to_show(listener, wildcard)).host not in ("0.0.0.0", "::")


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="this machine has no IPv6")
def test_the_ipv6_wildcard_takes_ipv4_too():
    with listen("::", 0) as listener, socket.create_connection(("127.0.0.1", listener.getsockname()[1])):
        assert listener.accept()[1][0] == "::ffff:127.0.0.1"
