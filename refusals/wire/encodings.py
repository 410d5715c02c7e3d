"""Undoes the content encodings that we let an upstream use."""

import zlib
from collections.abc import Iterator

READABLE_ENCODINGS = ("gzip", "deflate")
"""Ask an upstream for no others."""

_INPUT_SLICE, _PIECE = 8 * 1024, 64 * 1024
_GZIP_OR_ZLIB, _HEADERLESS = 32 + zlib.MAX_WBITS, -zlib.MAX_WBITS


class UnreadableError(Exception):
    """The body cannot be inspected. The message is short and fixed."""


class Inflater:
    """Decompresses piece by piece, so a small body that inflates hugely takes no memory."""

    def __init__(self, encoding: str, limit: int) -> None:
        self._encoding = encoding.strip().lower().removeprefix("x-")
        self._room = limit
        self._start = b""
        self._zlib: zlib._Decompress | None = None

    def inflate(self, data: bytes) -> Iterator[bytes]:
        if self._encoding not in READABLE_ENCODINGS:
            raise UnreadableError("unknown encoding")
        # zlib copies the input that it has yet to read, at every step.
        for start in range(0, len(data), _INPUT_SLICE):
            yield from self._inflate_slice(data[start : start + _INPUT_SLICE])

    def _inflate_slice(self, data: bytes) -> Iterator[bytes]:
        while True:
            if self._zlib is None:
                data, self._start = self._start + data, b""
                if len(data) < 2:
                    self._start = data
                    return
                self._zlib = zlib.decompressobj(self._format(data))
            try:
                piece = self._zlib.decompress(data, _PIECE)
            except zlib.error:
                raise UnreadableError("corrupt compression") from None
            self._room -= len(piece)
            if self._room < 0:
                raise UnreadableError("too large")
            yield piece
            if self._zlib.eof:  # gzip allows several members in a row
                data, self._zlib = self._zlib.unused_data, None
            elif not (data := self._zlib.unconsumed_tail) and len(piece) < _PIECE:
                return

    def _format(self, start: bytes) -> int:
        # Some servers send `deflate` without the zlib header that the standard asks for.
        has_header = start[0] & 0x0F == 8 and int.from_bytes(start[:2]) % 31 == 0
        return _GZIP_OR_ZLIB if self._encoding == "gzip" or has_header else _HEADERLESS
