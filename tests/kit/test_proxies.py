"""Whatever the proxy and certificate variables hold, a request arrives or the error names the cause."""

import os
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tilehall.client import ClientError, Server


class Echo(BaseHTTPRequestHandler):
    """Stands in for a server and for a proxy, which is sent the whole URL."""

    def do_GET(self):
        self.send_response(407 if self.path.endswith("/guarded") else 200)
        self.end_headers()
        self.wfile.write(b'"proxied"' if self.path.startswith("http") else b'"direct"')

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def host():
    with HTTPServer(("127.0.0.1", 0), Echo) as echo:
        threading.Thread(target=echo.serve_forever, args=[0.01]).start()
        yield f"127.0.0.1:{echo.server_port}"
        echo.shutdown()


@pytest.fixture
def ask(host, monkeypatch):
    for name in list(os.environ):
        if name.lower().endswith("_proxy") or name.startswith("SSL"):
            monkeypatch.delenv(name)

    def ask(variables, scheme="http", path="/"):
        for name, value in variables.items():
            monkeypatch.setenv(name, value.replace("HOST", host))
        with Server(f"{scheme}://{host}", patience=0) as server:
            return server.request("GET", path)

    return ask


@pytest.mark.parametrize(
    ("variables", "way"),
    [
        ({"NO_PROXY": "::1/128,[::1],fe80::/10,a:b:c, ,*.x,.y"}, "direct"),
        ({"HTTPS_PROXY": "::nonsense", "SSL_CERT_FILE": "gone.pem", "HTTP_PROXY": ""}, "direct"),
        ({"ALL_PROXY": "socks://HOST", "no_proxy": "localhost,127.0.0.0/8,::1"}, "direct"),
        ({"HTTP_PROXY": "HOST", "NO_PROXY": "localhost, 127.0.0.1"}, "direct"),
        ({"HTTP_PROXY": "HOST", "NO_PROXY": "x,*"}, "direct"),
        ({"HTTP_PROXY": "HOST", "NO_PROXY": "HOST"}, "direct"),
        ({"HTTP_PROXY": "HOST", "NO_PROXY": "::1/128,10.0.0.0/8"}, "proxied"),
        ({"http_proxy": "http://HOST/", "ALL_PROXY": "socks4://HOST"}, "proxied"),
        ({"all_proxy": "http://ada:secret@HOST"}, "proxied"),
    ],
)
def test_only_what_concerns_this_server_counts(ask, variables, way):
    assert ask(variables) == way


@pytest.mark.parametrize(
    ("variables", "request_", "message"),
    [
        ({"HTTP_PROXY": "ftp://ada:secret@HOST"}, {}, "HTTP_PROXY is not a proxy's URL"),
        ({"http_proxy": "http://127.0.0.1:port"}, {}, "http_proxy is not a proxy's URL"),
        ({"ALL_PROXY": "127.0.0.1:99999"}, {}, "ALL_PROXY is not a proxy's URL"),
        (
            {"HTTP_PROXY": "ada:secret@HOST"},
            {"path": "/guarded"},
            "407 .* through the proxy .* of HTTP_PROXY",
        ),
        ({"HTTPS_PROXY": "HOST"}, {"scheme": "https"}, "501 .* through the proxy .* of HTTPS_PROXY"),
        ({"SSL_CERT_FILE": "gone.pem"}, {"scheme": "https"}, "SSL_CERT_FILE=gone.pem: .*No such file"),
        ({"SSL_CERT_FILE": __file__}, {"scheme": "https"}, "SSL_CERT_FILE=.*no certificate"),
    ],
)
def test_a_fault_names_its_variable_and_no_password(ask, variables, request_, message):
    with pytest.raises(ClientError, match=message) as raised:
        ask(variables, **request_)
    assert "secret" not in str(raised.value) and "\n" not in str(raised.value)
