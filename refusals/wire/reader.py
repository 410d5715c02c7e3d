"""Turns the bytes of a reply into a Reply, as they pass."""

import codecs
from collections.abc import Callable
from typing import NamedTuple

from refusals.outcomes import Outcome, Signal, Verdict
from refusals.wire import chat, messages, responses
from refusals.wire.documents import Document, as_objects, decode
from refusals.wire.encodings import Inflater, UnreadableError
from refusals.wire.events import Event, EventParser
from refusals.wire.reply import Api, Reply
from refusals.wire.transcript import Transcript

DEFAULT_LIMIT = 8 * 1024 * 1024
"""The most bytes of one body, or of one event, that are inspected."""
INFLATED_STREAM_FACTOR = 8
"""A compressed stream may inflate to this many times the limit."""

_BLANK = b" \t\r\n" + codecs.BOM_UTF8
# Each shortcut that fails costs time, so after this many in a row it is tried only now and then.
_SHORTCUT_MISSES = 16


class _Format(NamedTuple):
    read: Callable[[Document, Transcript], None]
    plain_text: Callable[[bytes, Transcript], str | None]
    """A shortcut for events with only text. Others: None or ValueError."""


_FORMATS = {
    Api.CHAT: _Format(chat.read, chat.plain_text),
    Api.COMPLETIONS: _Format(chat.read, chat.plain_text),
    Api.RESPONSES: _Format(responses.read, responses.plain_text),
    Api.MESSAGES: _Format(messages.read, messages.plain_text),
}


class ReplyReader:
    """Never raises, and holds at most about `limit` bytes however long the reply is.

    The first byte decides between JSON and an event stream, since servers mislabel both.
    """

    def __init__(
        self,
        api: Api,
        status: int,
        content_type: str = "",
        content_encoding: str = "",
        limit: int = DEFAULT_LIMIT,
    ) -> None:
        self._read, self._plain_text = _FORMATS[api]
        self._status = status
        self._content_type = content_type
        self._limit = limit
        self._inflater: Inflater | None = None
        if content_encoding and content_encoding.strip().lower() not in ("", "identity"):
            self._inflater = Inflater(content_encoding, limit * INFLATED_STREAM_FACTOR)
        self._transcript = Transcript()
        self._body: bytearray | None = None
        self._events: EventParser | None = None
        self._misses = 0
        self._unreadable = ""
        self._malformed = False

    def feed(self, chunk: bytes) -> None:
        if self._unreadable:
            return
        try:
            if self._inflater is None:
                self._take(chunk)
            else:
                for piece in self._inflater.inflate(chunk):
                    self._take(piece)
        except UnreadableError as error:
            self._unreadable, self._body = str(error), None

    def finish(self, broken: bool = False) -> Reply:
        """`broken` says that the connection failed before the end of the body."""
        transcript = self._transcript
        if self._events is not None:
            for event in self._events.finish():
                self._read_event(event)
        elif self._body is not None:
            self._read_body(bytes(self._body))
            self._body = None
        reply = transcript.conclude(self._problem(broken))
        if self._status >= 300 and reply.verdict and reply.verdict.outcome is Outcome.ERROR:
            detail = f"{self._status} {reply.verdict.detail}".strip()
            reply.verdict = Verdict(Outcome.ERROR, Signal.UPSTREAM_ERROR, detail)
        return reply

    def _take(self, data: bytes) -> None:
        if self._events is None:
            if self._body is None:
                if not (data := data.lstrip(_BLANK)):
                    return
                if data[0] in b"{[":
                    self._body = bytearray()
            if self._body is not None:
                if len(self._body) + len(data) > self._limit:
                    raise UnreadableError("too large")
                self._body += data
                return
            self._events = EventParser(self._limit)
            self._transcript.streamed = True
        transcript = self._transcript
        for event in self._events.feed(data):
            if self._misses < _SHORTCUT_MISSES or self._misses % _SHORTCUT_MISSES == 0:
                try:
                    text = self._plain_text(event[1], transcript)
                except (ValueError, RecursionError):
                    text = None
                if text is not None:
                    transcript.add_text(text)
                    self._misses = 0
                    continue
            self._misses += 1
            self._read_event(event)

    def _read_body(self, body: bytes) -> None:
        try:
            self._read_json(body, failed=self._status >= 400)
        except ValueError:
            self._malformed = True
        except RecursionError:
            self._unreadable = "too deep"
        else:
            self._transcript.ended = True

    def _read_event(self, event: Event) -> None:
        name, data = event[0], event[1].strip()
        if data == b"[DONE]":
            self._transcript.ended = True
            return
        try:
            self._read_json(data, failed=name == b"error" or self._status >= 400)
        except (ValueError, RecursionError):
            self._read_damaged_event(name, data)

    def _read_damaged_event(self, name: bytes, data: bytes) -> None:
        if name == b"error":
            self._transcript.fail({})
        elif b"response.completed" in name + data[:64]:
            # It repeats the request's instructions and the whole reply, so it can be too large.
            self._transcript.ended = True
        elif b"\n" in data:  # events with no blank line between them
            for line in data.split(b"\n"):
                self._read_event((name, line))

    def _read_json(self, data: bytes, failed: bool) -> None:
        value = decode(data)
        for document in (value,) if type(value) is dict else as_objects(value):
            self._read(document, self._transcript)
            if failed or document.get("object") == "error":
                self._transcript.fail(document)

    def _problem(self, broken: bool) -> Verdict | None:
        if self._status >= 300:
            return Verdict(Outcome.ERROR, Signal.UPSTREAM_ERROR)
        if self._unreadable:
            return Verdict(Outcome.UNKNOWN, Signal.UNREADABLE, self._unreadable)
        ended = self._transcript.ended
        if broken and not ended:
            return Verdict(Outcome.ERROR, Signal.CONNECTION, "broken")
        if self._events and self._events.overflowed and not (ended and self._transcript.text):
            return Verdict(Outcome.UNKNOWN, Signal.UNREADABLE, "too large")
        if ended:
            return None
        if "event-stream" in self._content_type.lower() or self._transcript.text:
            return Verdict(Outcome.ERROR, Signal.CONNECTION, "ended early")
        if self._events or self._malformed:
            return Verdict(Outcome.ERROR, Signal.UPSTREAM_ERROR, "malformed")
        return None


def read_reply(
    api: Api,
    status: int,
    body: bytes,
    content_type: str = "",
    content_encoding: str = "",
    limit: int = DEFAULT_LIMIT,
) -> Reply:
    reader = ReplyReader(api, status, content_type, content_encoding, limit)
    reader.feed(body)
    return reader.finish()
