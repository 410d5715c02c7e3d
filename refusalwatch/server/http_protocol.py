"""uvicorn's HTTP/1.1, with a limit, a repair and two shortcuts."""

import asyncio
from collections.abc import Callable
from typing import Any, cast

import httptools
from uvicorn.protocols.http.flow_control import FlowControl
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

from proxy.asgi import SEND_NOW, Scope

MAX_HEAD_BYTES = 1_000_000


class _ReplyTransport:
    """Sends a reply's head along with its body, if that comes in the same turn of the loop."""

    __slots__ = ("_flow", "_head", "_loop", "_transport", "is_closing", "write")

    def __init__(
        self, transport: asyncio.Transport, flow: FlowControl, loop: asyncio.AbstractEventLoop
    ) -> None:
        self._transport, self._flow, self._loop, self._head = transport, flow, loop, b""
        self.is_closing = transport.is_closing
        self.write: Callable[[bytes], None] = self._hold

    def send_chunk(self, data: bytes) -> bool:
        if self._flow.write_paused or self.is_closing():
            return False
        self.write(b"%x\r\n%b\r\n" % (len(data), data))
        return True

    def close(self) -> None:
        self._flush()
        self._transport.close()

    def _hold(self, head: bytes) -> None:
        self._head, self.write = head, self._flush
        self._loop.call_soon(self._flush)

    def _flush(self, body: bytes = b"") -> None:
        data, self._head, self.write = self._head + body, b"", self._transport.write
        if data and not self.is_closing():
            self._transport.write(data)


class HttpProtocol(HttpToolsProtocol):
    """Limits the size of a request's head, and declines upgrades without losing the body.

    Java's HttpClient offers `Upgrade: h2c` on every plain-HTTP request. The parser takes that
    for the end of HTTP and skips the body, so such a request is parsed again without the offer.
    """

    _head_bytes = 0

    def data_received(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        try:
            self.parser.feed_data(data)
        except httptools.HttpParserError:
            self.send_400_response("Invalid HTTP request received.")
        except httptools.HttpParserUpgrade as upgrade:
            self._parse_again_without_upgrade(data[upgrade.args[0] :])
        else:
            head_is_complete = self.scope and "method" in self.scope
            self._head_bytes = 0 if head_is_complete else self._head_bytes + len(data)
            if self._head_bytes > MAX_HEAD_BYTES:
                self.send_400_response(f"Headers are limited to {MAX_HEAD_BYTES:,} bytes.")

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        transport = _ReplyTransport(self.transport, self.flow, self.loop)
        cycle.transport = cast(asyncio.Transport, transport)
        cast(Scope, cycle.scope)[SEND_NOW] = transport.send_chunk
        super()._start_asgi_task(cycle, app)

    def _should_upgrade(self) -> bool:
        return True  # keeps the first parse from starting the request

    def _parse_again_without_upgrade(self, rest: bytes) -> None:
        method = self.scope["method"].encode()
        if method in (b"CONNECT", b"PRI"):
            self.send_400_response("Invalid HTTP request received.")
            return
        dropped = (b"connection", b"proxy-connection", b"http2-settings")
        lines = [b"%s %s HTTP/1.1" % (method, self.url)]
        lines += [b"%s: %s" % header for header in self.headers if header[0] not in dropped]
        self.parser = httptools.HttpRequestParser(self)
        self.data_received(b"\r\n".join([*lines, b"", rest]))
