"""The way to one server, by the usual proxy and certificate variables.

httpx would read them itself, but fails over entries that do not concern this server, such as a range of
IPv6 addresses in NO_PROXY.
"""

import os
import ssl
from contextlib import suppress
from ipaddress import ip_address, ip_network
from urllib.request import getproxies, proxy_bypass

import httpx

from tilehall.client._errors import ClientError

CERTIFICATE_VARIABLES = ("SSL_CERT_FILE", "SSL_CERT_DIR", "SSLKEYLOGFILE")
# Each game that is being played holds a connection while it waits.
LIMITS = httpx.Limits(max_connections=None, max_keepalive_connections=None)


def open_transport(server: str) -> tuple[httpx.HTTPTransport, str | None]:
    """The transport, and words for the proxy that it goes through, if any. Raises `ClientError`."""
    url, proxies = httpx.URL(server), getproxies()
    verify = _certificates() if url.scheme == "https" else False
    scheme = url.scheme if url.scheme in proxies else "all"
    if scheme not in proxies or _is_exempt(url, proxies.get("no", "")):
        return httpx.HTTPTransport(verify=verify, limits=LIMITS), None
    variable = f"{scheme}_proxy" if f"{scheme}_proxy" in os.environ else f"{scheme.upper()}_PROXY"
    address = proxies[scheme].strip()
    try:
        proxy = httpx.Proxy(address if "://" in address else f"http://{address}")
        if not proxy.url.host or (proxy.url.port or 0) >= 2**16:
            raise ValueError
    except (ValueError, httpx.InvalidURL):
        # The value may hold a password.
        raise ClientError(f"{variable} is not a proxy's URL, such as http://proxy.example:3128") from None
    if proxy.url.scheme == "https":
        proxy.ssl_context = _certificates()
    try:
        transport = httpx.HTTPTransport(verify=verify, limits=LIMITS, proxy=proxy)
    except ImportError:
        raise ClientError(
            f"{variable} names a SOCKS proxy, which needs: pip install 'httpx[socks]'"
        ) from None
    return transport, f"the proxy {proxy.url.netloc.decode()} of {variable}"


def certificate_settings() -> str:
    return ", ".join(f"{name}={os.environ[name]}" for name in CERTIFICATE_VARIABLES if os.environ.get(name))


def _certificates() -> ssl.SSLContext:
    try:
        return httpx.create_ssl_context()
    except OSError as error:
        raise ClientError(f"cannot use {certificate_settings() or 'the certificates'}: {error}") from None


def _is_exempt(url: httpx.URL, no_proxy: str) -> bool:
    """The standard library knows host names, but not ranges of addresses or wildcards."""
    for entry in no_proxy.lower().replace(",", " ").split():
        with suppress(ValueError):
            if ip_address(url.host) in ip_network(entry.replace("[", "").replace("]", ""), strict=False):
                return True
        name = entry.rpartition("://")[2].rstrip("/")
        if name in ("*", url.host, url.netloc.decode()) or (
            name.startswith("*.") and url.host.endswith(name[1:])
        ):
            return True
    return bool(proxy_bypass(url.netloc.decode()))
