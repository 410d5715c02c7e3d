"""The upstream, and connections for both ends of the proxy. They share one thread of their own."""

import asyncio
import socket
import struct
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from itertools import count
from typing import Any, Self, TypeVar, cast

import httptools
import uvloop

from benchmarks.soak import replies

Result = TypeVar("Result")


class Link(asyncio.Protocol):
    """A connection, and the HTTP message that is arriving on it."""

    parser: httptools.HttpRequestParser | httptools.HttpResponseParser

    def __init__(self) -> None:
        self.closed = False
        self._news = asyncio.Event()
        self.forget()

    def forget(self) -> None:
        self.headers: dict[bytes, bytes] = {}
        self.body = bytearray()
        self.complete = False

    async def until(self, condition: Callable[[], object]) -> None:
        """It also returns when the connection closes."""
        while not (condition() or self.closed):
            self._news.clear()
            await self._news.wait()

    def reset(self) -> None:
        linger = (socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        self.transport.get_extra_info("socket").setsockopt(*linger)
        self.transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self.closed = True
        self._news.set()

    def data_received(self, data: bytes) -> None:
        self.parser.feed_data(data)
        self._news.set()

    def on_header(self, name: bytes, value: bytes) -> None:
        self.headers[name.lower()] = value

    def on_body(self, body: bytes) -> None:
        self.body += body

    def on_message_complete(self) -> None:
        self.complete = True


class ClientLink(Link):
    parser: httptools.HttpResponseParser

    def __init__(self) -> None:
        super().__init__()
        self.parser = httptools.HttpResponseParser(self)


class UpstreamLink(Link):
    def __init__(self, upstream: "Upstream") -> None:
        super().__init__()
        self.parser = httptools.HttpRequestParser(self)
        self._upstream = upstream

    def on_message_begin(self) -> None:
        self.forget()

    def on_message_complete(self) -> None:
        self._upstream.take(self)

    def reply(self, body: bytes) -> None:
        if not self.transport.is_closing():
            self.transport.write(replies.head(200, body) + body)


class Upstream:
    """Hands a request with the header `x-soak` to its script, and answers any other itself."""

    def __init__(self) -> None:
        self.awaited: dict[bytes, asyncio.Future[UpstreamLink]] = {}
        self.unexpected = 0
        self.canary_calls = 0
        self._numbers = count()
        self.delay_seconds = 0.0
        self._loop = uvloop.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        listening = socket.create_server(("127.0.0.1", 0))
        self.port: int = listening.getsockname()[1]
        serving = self._loop.create_server(lambda: UpstreamLink(self), sock=listening)
        self._server = self.start(serving).result()
        return self

    def __exit__(self, *_: object) -> None:
        self._loop.call_soon_threadsafe(self._server.close)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()

    def start(self, work: Coroutine[Any, Any, Result]) -> Future[Result]:
        return asyncio.run_coroutine_threadsafe(work, self._loop)

    def take(self, link: UpstreamLink) -> None:
        if (number := link.headers.get(b"x-soak")) is None:
            self.canary_calls += b"loaf" in link.body
            text = replies.REFUSAL if b"steal" in link.body else replies.ANSWER
            body = replies.completion(next(self._numbers), text)
            self._loop.call_later(self.delay_seconds, link.reply, body)
        elif (arrival := self.awaited.pop(number, None)) and not arrival.done():
            arrival.set_result(link)
        else:
            self.unexpected += 1
