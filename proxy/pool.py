"""Connections to one upstream: opened, through an egress proxy if there is one, and reused."""

import asyncio
import base64
import os
import ssl
import time
import urllib.request
from collections import deque
from functools import cached_property
from urllib.parse import SplitResult, unquote, urlsplit

from proxy.connection import Connection, UpstreamFailure
from refusals.errors import ConfigError
from refusals.settings.root import is_loopback

# Common servers close an idle connection after 5 s. A request that crossed that close would be
# lost, since it may not be sent twice.
IDLE_SECONDS = 4.0


class Pool:
    def __init__(self, url: str, connect_timeout: float) -> None:
        parts = urlsplit(url)
        self.host = (parts.hostname or "").encode("idna").decode()
        self._secure = parts.scheme == "https"
        self.port = parts.port or (443 if self._secure else 80)
        name = f"[{self.host}]" if ":" in self.host else self.host
        self._address = f"{name}:{self.port}".encode()
        authority = self._address if parts.port else name.encode()
        self._connect_timeout = connect_timeout
        self._idle: deque[tuple[Connection, float]] = deque()
        self._egress = _egress_proxy(parts)
        self._origin = b""
        self._fixed_headers = b"host: %b\r\n" % authority
        if self._egress and not self._secure:
            self._origin = b"http://" + authority
            self._fixed_headers += _egress_credentials(self._egress)

    def request_head(self, method: str, target: bytes, header_lines: bytes) -> bytes:
        start = b"%b %b%b HTTP/1.1\r\n" % (method.encode(), self._origin, target)
        return b"%b%b%b\r\n" % (start, self._fixed_headers, header_lines)

    def take_idle(self) -> Connection | None:
        while self._idle:
            connection, expiry = self._idle.pop()
            if not connection.closed and time.monotonic() < expiry:
                return connection
            connection.abort()
        return None

    def give_back(self, connection: Connection) -> None:
        """Keep it if it is ready for another request. Else close it, which cancels the call."""
        if connection.reusable:
            self._idle.append((connection, time.monotonic() + IDLE_SECONDS))
        else:
            connection.abort()

    def close_idle(self, expiring_before: float) -> None:
        while self._idle and self._idle[0][1] < expiring_before:
            self._idle.popleft()[0].abort()

    async def connect(self) -> Connection:
        try:
            async with asyncio.timeout(self._connect_timeout):
                return await self._dial()
        except TimeoutError:
            cause = f"no connection within {self._connect_timeout:g} s"
        except ssl.SSLError as error:
            cause = f"TLS failed: {getattr(error, 'verify_message', None) or error.reason}"
        except OSError as error:
            number = error.errno or 0
            cause = os.strerror(number) if number > 0 else error.strerror or "no connection"
        raise UpstreamFailure(f"cannot be reached ({cause})")

    async def _dial(self) -> Connection:
        loop = asyncio.get_running_loop()
        if not self._egress:
            tls = self._tls if self._secure else None
            return (await loop.create_connection(Connection, self.host, self.port, ssl=tls))[1]
        host, port = str(self._egress.hostname), self._egress.port or 80
        _, tunnel = await loop.create_connection(Connection, host, port)
        if not self._secure:
            return tunnel
        try:
            request = b"CONNECT %b HTTP/1.1\r\nhost: %b\r\n" % (self._address, self._address)
            tunnel.begin(request + _egress_credentials(self._egress) + b"\r\n", bodiless=True)
            await tunnel.wait_for_head()
            if tunnel.status >= 300:
                raise UpstreamFailure(f"cannot be reached (HTTPS_PROXY answered {tunnel.status})")
            connection = Connection()
            transport = await loop.start_tls(
                tunnel.transport, connection, self._tls, server_hostname=self.host
            )
        except BaseException:
            tunnel.abort()
            raise
        assert transport
        connection.connection_made(transport)
        return connection

    @cached_property
    def _tls(self) -> ssl.SSLContext:
        return ssl.create_default_context()


def _egress_proxy(upstream: SplitResult) -> SplitResult | None:
    proxies = urllib.request.getproxies()
    url = proxies.get(upstream.scheme) or proxies.get("all")
    if not url or is_loopback(upstream.hostname or ""):
        return None
    if urllib.request.proxy_bypass(upstream.netloc):
        return None
    try:
        egress = urlsplit(url if "://" in url else f"http://{url}")
        if egress.scheme == "http" and egress.hostname and egress.port != 0:
            return egress
    except ValueError:
        pass
    # The value is not quoted: it may hold a password.
    raise ConfigError(f"{upstream.scheme.upper()}_PROXY or ALL_PROXY: must be http://HOST:PORT")


def _egress_credentials(egress: SplitResult) -> bytes:
    if not egress.username:
        return b""
    pair = f"{unquote(egress.username)}:{unquote(egress.password or '')}"
    return b"proxy-authorization: Basic %b\r\n" % base64.b64encode(pair.encode())
