"""One HTTP/1.1 connection to an upstream. It relays bytes, and never decodes or resends them.

pyreqwest, which makes the other outgoing calls, cannot serve here: in 0.15 a cancelled call keeps
its connection open until the reply begins, and a header that is not ASCII raises.
"""

import asyncio
from typing import cast

import httptools

from proxy.asgi import Headers, SendNow

MAX_HEAD_BYTES = 256 * 1024
_HIGH_WATER_BYTES = 64 * 1024


class UpstreamFailure(Exception):
    """The message is safe to show and to log: it holds no key and no text."""


class Connection(asyncio.Protocol):
    transport: asyncio.Transport

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._parser = httptools.HttpResponseParser(self)
        self._news: asyncio.Future[None] | None = None
        self._writable = asyncio.Event()
        self._writable.set()
        self._failure = ""
        self._chunks: list[bytes] = []
        self._buffered = 0
        self._head_bytes = 0
        self._bodiless = self._keep_alive = False
        self.closed = False
        self.shortcut: SendNow | None = None
        """While `read` waits, it is offered all but the end of the body, to spare waking a task."""
        self.status = 0
        self.headers: Headers = []
        self.complete = True
        """The whole reply has arrived, though `read` may not have given all of it yet."""

    def begin(self, head: bytes, body: bytes = b"", *, bodiless: bool = False) -> None:
        """Send a request. `bodiless` says that its reply ends with the headers, as for HEAD."""
        self.status = self._head_bytes = 0
        self.complete = self._keep_alive = False
        self._bodiless = bodiless
        if not self.transport.is_closing():
            self.transport.writelines((head, body))

    async def write(self, data: bytes) -> None:
        if not self.transport.is_closing():
            self.transport.write(data)
            await self._writable.wait()

    async def wait_for_head(self) -> None:
        while not self.status:
            await self._wait()

    async def read(self) -> bytes:
        """The part of the body that has arrived, waiting only if there is none."""
        while not self._chunks and not self.complete:
            await self._wait()
        data = b"".join(self._chunks)
        self._chunks.clear()
        if self._buffered > _HIGH_WATER_BYTES and not self.transport.is_closing():
            self.transport.resume_reading()
        self._buffered = 0
        return data

    @property
    def exhausted(self) -> bool:
        return self.complete and not self._chunks

    @property
    def reusable(self) -> bool:
        idle = self._keep_alive and self.exhausted and not self.closed
        return idle and not self.transport.get_write_buffer_size()

    def abort(self) -> None:
        self.closed = True
        self.transport.abort()

    def _wait(self) -> asyncio.Future[None]:
        if self._failure:
            raise UpstreamFailure(self._failure)
        self._news = self._loop.create_future()
        return self._news

    def _is_mid_read(self) -> bool:
        waiting = self._news is not None and not self._news.done()
        return waiting and bool(self._chunks) and not (self.complete or self._failure)

    def _wake(self) -> None:
        if self._news and not self._news.done():
            self._news.set_result(None)

    def _fail(self, why: str) -> None:
        self._failure = self._failure or why
        self.abort()

    # What the event loop calls.

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        try:
            self._parser.feed_data(data)
        except (httptools.HttpParserError, httptools.HttpParserUpgrade):
            self._fail("sent a reply that is not valid HTTP")
        if self.shortcut and self._is_mid_read() and self.shortcut(b"".join(self._chunks)):
            self._chunks.clear()
            self._buffered = 0
            return
        if not self.status:
            self._head_bytes += len(data)
            if self._head_bytes > MAX_HEAD_BYTES:
                self._fail(f"sent more than {MAX_HEAD_BYTES} bytes of headers")
        elif self._buffered > _HIGH_WATER_BYTES and not self.closed:
            self.transport.pause_reading()
        self._wake()

    def connection_lost(self, exc: Exception | None) -> None:
        if self.status and not (exc or self._failure or self.complete):
            # With neither header, closing the connection is how a body ends.
            framing = (b"content-length", b"transfer-encoding")
            self.complete = not any(name in framing for name, _ in self.headers)
        self.closed = True
        self._failure = self._failure or "closed the connection before its reply was complete"
        self._writable.set()
        self._wake()
        del self._parser  # it points back here, and the cycle would outlive the socket

    def pause_writing(self) -> None:
        self._writable.clear()

    def resume_writing(self) -> None:
        self._writable.set()

    # What the parser calls. An exception here ends the connection.

    def on_message_begin(self) -> None:
        if self.complete:  # it must never become the reply to another client's request
            raise UpstreamFailure("sent a reply that nobody asked for")
        self.headers = []

    def on_header(self, name: bytes, value: bytes) -> None:
        if not self.status:  # not a trailer
            self.headers.append((name.lower(), value))

    def on_headers_complete(self) -> None:
        status = self._parser.get_status_code()
        if not 100 <= status <= 599:
            raise UpstreamFailure("sent an impossible status")
        if status >= 200:  # not an interim reply
            self.status = status
            self.complete = self._bodiless

    def on_body(self, body: bytes) -> None:
        self._chunks.append(body)
        self._buffered += len(body)

    def on_message_complete(self) -> None:
        if self.status:
            self.complete = True
            self._keep_alive = self._parser.should_keep_alive()
