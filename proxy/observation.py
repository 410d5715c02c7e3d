"""What the forwarding path hands over once a reply has gone to the client."""

import re
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from proxy.headers import RequestHeaders
from refusals.outcomes import Signal, Verdict
from refusals.wire.reader import ReplyReader
from refusals.wire.reply import Api, Reply

if TYPE_CHECKING:
    from opentelemetry.trace import Span

_TRACEPARENT = re.compile(rb"[0-9a-f]{2}-(?!0{32})([0-9a-f]{32})-[0-9a-f]{16}-")
# Reading many chunks of a stream at once costs much less than reading each as it comes.
_READ_AT_BYTES = 16 * 1024


@dataclass(slots=True)
class Observation:
    api: Api
    upstream: str
    model: str
    headers: RequestHeaders
    request: bytes
    span: "Span | None" = None
    status: int = 0
    """0 if no reply began."""
    reader: ReplyReader | None = None
    reply_bytes: int = 0
    unread: list[bytes] = field(default_factory=list)
    read_bytes: int = 0
    streamed: bool = False
    interruption: Verdict | None = None
    """Why the reply did not reach its end: the client left, or the connection failed."""
    first_chunk_seconds: float | None = None
    duration_seconds: float = 0.0
    ended_at: float = 0.0

    @property
    def trace_id(self) -> str:
        parent = _TRACEPARENT.match(self.headers.values.get(b"traceparent", b""))
        return parent[1].decode() if parent else ""

    def take(self, chunk: bytes) -> None:
        self.reply_bytes += len(chunk)
        self.unread.append(chunk)
        if self.reply_bytes - self.read_bytes >= _READ_AT_BYTES and self.reader:
            self.reader.feed(b"".join(self.unread))
            self.unread, self.read_bytes = [], self.reply_bytes

    def finish(self) -> Reply:
        if not self.reader:
            return Reply(verdict=self.interruption)
        self.reader.feed(b"".join(self.unread))
        reply = self.reader.finish(broken=self.interruption is not None)
        # An SDK may hang up as soon as it has read the last event; that reply is still whole.
        if self.interruption and reply.verdict and reply.verdict.signal is Signal.CONNECTION:
            reply.verdict = self.interruption
        return reply
