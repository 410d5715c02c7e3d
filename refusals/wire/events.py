"""Splits a server-sent event stream into events, wherever its chunks end."""

from typing import TypeAlias

Event: TypeAlias = tuple[bytes, bytes]
"""The name, often empty, and the data."""

_MAX_EVENT_NAME = 64


class EventParser:
    """An event's data is cut off at `limit` bytes, and the events after it are still read."""

    __slots__ = ("_after_cr", "_data", "_limit", "_name", "_open_line", "overflowed")

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._open_line = bytearray()
        self._after_cr = False
        self._name = b""
        self._data: bytes | bytearray = b""
        self.overflowed = False

    def feed(self, chunk: bytes) -> list[Event]:
        if self._after_cr or 13 in chunk:
            chunk = self._with_line_feeds(chunk)
        lines = chunk.split(b"\n")
        rest = lines.pop()
        if self._open_line and lines:
            self._extend(self._open_line, lines[0])
            lines[0] = bytes(self._open_line)
            self._open_line.clear()
        if rest:
            self._extend(self._open_line, rest)

        events = []
        for line in lines:
            if not line:
                if self._data:
                    events.append((self._name, bytes(self._data)))
                self._name = self._data = b""
            elif line[:5] == b"data:":
                if self._data or len(line) > self._limit:
                    self._add_data(line)
                else:
                    self._data = line[5:]
            elif line[:6] == b"event:":
                self._name = line[6:_MAX_EVENT_NAME].strip()
        return events

    def finish(self) -> list[Event]:
        """The last event, if the stream left out the blank line after it."""
        return self.feed(b"\n\n\n")

    def _with_line_feeds(self, chunk: bytes) -> bytes:
        if not chunk:
            return chunk
        if self._after_cr:
            chunk = chunk.removeprefix(b"\n")
        self._after_cr = chunk.endswith(b"\r")
        return chunk.replace(b"\r\n", b"\n").replace(b"\r", b"\n")

    def _add_data(self, line: bytes) -> None:
        if not isinstance(self._data, bytearray):
            self._data = bytearray(self._data)
        self._extend(self._data, b"\n" + line[5:])
        self.overflowed |= len(line) > self._limit

    def _extend(self, buffer: bytearray, more: bytes) -> None:
        buffer += more
        if len(buffer) > self._limit:
            del buffer[self._limit :]
            self.overflowed = True
