"""The HTTP client set-up that every outgoing call shares."""

import ipaddress
from collections.abc import AsyncGenerator
from datetime import timedelta
from typing import NamedTuple
from urllib.parse import urlsplit

from pyreqwest.client import ClientBuilder

from refusals.version import __version__

CONNECT_TIMEOUT_SECONDS = 10
DEFAULT_TIMEOUT_SECONDS = 900


class UpstreamResponse(NamedTuple):
    status: int
    headers: dict[str, str]
    """With names in lower case."""
    body: AsyncGenerator[bytes, None]
    """Raises ConnectionError if it breaks off. Close it to stop the call."""


def client_builder(
    url: str = "", timeout_seconds: float = DEFAULT_TIMEOUT_SECONDS
) -> ClientBuilder:
    """A client that follows no redirect, since one could carry a key to another host.

    It honours HTTPS_PROXY and the like, unless `url` is on this machine.
    """
    builder = (
        ClientBuilder()
        .user_agent(f"refusalwatch/{__version__}")
        .follow_redirects(False)
        .connect_timeout(timedelta(seconds=min(CONNECT_TIMEOUT_SECONDS, timeout_seconds)))
        .timeout(timedelta(seconds=timeout_seconds))
    )
    return builder.no_proxy() if is_local(url) else builder


def host_of(url: str | None) -> str:
    return urlsplit(url or "").hostname or ""


def is_local(url: str | None) -> bool:
    host = host_of(url)
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
