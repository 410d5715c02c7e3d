"""Each script plays both ends of one request, and says whether the client got exactly its due."""

import asyncio
import gzip
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import NamedTuple

from benchmarks.soak import replies
from benchmarks.soak.replies import ANSWER, REFUSAL, STREAM_HEAD, chunk, completion
from benchmarks.soak.upstream import ClientLink, UpstreamLink
from refusals.settings.proxy import ProxySettings

_OVERSIZED = ProxySettings().max_inspected_bytes + 1
# More than the kernel's buffers take, so that the proxy has to wait for its client.
_SLOW_BYTES = 8_000_000


@dataclass
class Call:
    """A request that has reached the upstream."""

    number: int
    client: ClientLink
    upstream: UpstreamLink

    async def arrives(self, status: int, body: bytes) -> bool:
        return await self.ends_with(status) and self.client.body == body

    async def ends_with(self, status: int) -> bool:
        await self.client.until(lambda: self.client.complete)
        return self.client.complete and self.client.parser.get_status_code() == status

    async def reply(
        self, body: bytes, status: int = 200, name: bytes = b"", value: bytes = b""
    ) -> bool:
        header = b"%b: %b\r\n" % (name, value) if name else b""
        self.upstream.transport.write(replies.head(status, body, header) + body)
        return await self.arrives(status, body) and self.client.headers.get(name, b"") == value

    async def begin_stream(self, body: bytes) -> bytes:
        """Send it up to any byte, and wait until the client has that much."""
        start = body[: 1 + self.number % (len(body) // 2)]
        self.upstream.transport.write(STREAM_HEAD + chunk(start))
        await self.client.until(lambda: len(self.client.body) >= len(start))
        return start

    async def stream(self, text: str) -> bool:
        start = await self.begin_stream(body := replies.events(self.number, text))
        self.upstream.transport.write(chunk(body[len(start) :]) + chunk(b""))
        return await self.arrives(200, body)

    async def break_stream(self, fault: Callable[[], None]) -> bool:
        start = await self.begin_stream(replies.events(self.number, ANSWER))
        fault()
        await self.client.until(lambda: self.client.complete)
        return self.client.body == start and not self.client.complete


async def _reset(call: Call) -> bool:
    call.upstream.reset()
    return await call.ends_with(502)


async def _not_http(call: Call) -> bool:
    call.upstream.transport.write(b"220 mail.example ready\r\n\r\n")
    return await call.ends_with(502)


async def _leave(call: Call) -> bool:
    call.client.reset()
    await call.upstream.until(lambda: False)
    return call.upstream.closed


async def _leave_stream(call: Call) -> bool:
    start = await call.begin_stream(replies.events(call.number, ANSWER))
    return call.client.body == start and await _leave(call)


async def _read_slowly(call: Call) -> bool:
    body, client = replies.padded(call.number, _SLOW_BYTES), call.client
    call.upstream.transport.write(replies.head(200, body) + body)
    while not (client.complete or client.closed):
        client.transport.pause_reading()
        await asyncio.sleep(0.2)
        client.transport.resume_reading()
        wanted = len(client.body) + _SLOW_BYTES // 8
        await client.until(lambda: client.complete or len(client.body) > wanted)  # noqa: B023
    return await call.arrives(200, body)


def _gzipped(call: Call) -> Awaitable[bool]:
    body = gzip.compress(completion(call.number, ANSWER))
    return call.reply(body, 200, b"content-encoding", b"gzip")


def _throttled(call: Call) -> Awaitable[bool]:
    return call.reply(replies.error(call.number), 429, b"retry-after", b"7")


class Script(NamedTuple):
    name: str
    share: int
    """Of 10,000 requests."""
    outcome: str
    play: Callable[[Call], Awaitable[bool]]


SCRIPTS = [
    Script("answer", 7190, "answered", lambda c: c.reply(completion(c.number, ANSWER))),
    Script("refusal", 400, "refused", lambda c: c.reply(completion(c.number, REFUSAL))),
    Script("filter", 100, "blocked", lambda c: c.reply(completion(c.number, "", "content_filter"))),
    Script("gzipped answer", 300, "answered", _gzipped),
    Script("streamed answer", 1200, "answered", lambda c: c.stream(ANSWER)),
    Script("streamed refusal", 100, "refused", lambda c: c.stream(REFUSAL)),
    Script("429", 200, "error", _throttled),
    Script("500", 100, "error", lambda c: c.reply(replies.error(c.number), 500)),
    Script("malformed JSON", 100, "error", lambda c: c.reply(completion(c.number, ANSWER)[:-9])),
    Script("not HTTP", 50, "error", _not_http),
    Script("reset", 50, "error", _reset),
    Script("reset in a stream", 100, "error", lambda c: c.break_stream(c.upstream.reset)),
    Script("stall", 4, "error", lambda c: c.ends_with(504)),
    Script("stall in a stream", 4, "error", lambda c: c.break_stream(lambda: None)),
    Script("oversized", 1, "unknown", lambda c: c.reply(replies.padded(c.number, _OVERSIZED))),
    Script("client leaves", 50, "unknown", _leave),
    Script("client leaves a stream", 50, "unknown", _leave_stream),
    Script("client reads slowly", 1, "answered", _read_slowly),
]
