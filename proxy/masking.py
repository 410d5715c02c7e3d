"""Hides the proxy's key in an upstream's error: some servers quote the key that they reject."""

from contextlib import suppress

from proxy.connection import Connection
from refusals.wire.encodings import Inflater, UnreadableError

MAX_SEARCHED_BYTES = 1_000_000
SHORTEST_KEY = 8
"""A shorter key is a placeholder, and could match ordinary words."""


class MaskedError:
    """Readable as a Connection is. An error that does not quote the key keeps its bytes."""

    def __init__(self, source: Connection, key: bytes) -> None:
        self._source, self._key = source, key
        self._start = b""
        self._replaced = False
        self.status = source.status
        self.headers = [(name, self._mask(value)) for name, value in source.headers]

    async def search(self) -> None:
        """Read ahead, since the key may be compressed or lie across two chunks."""
        start = bytearray()
        while not self._source.exhausted and len(start) < MAX_SEARCHED_BYTES:
            start += await self._source.read()
        self._start = bytes(start)
        encoding = dict(self.headers).get(b"content-encoding", b"").decode("latin-1")
        plain = _inflated(self._start, encoding)
        if self._key in plain:
            self._start, self._replaced = plain, True
            stale = (b"content-encoding", b"content-length")
            self.headers = [header for header in self.headers if header[0] not in stale]
            self.headers.append((b"content-length", b"%d" % len(plain)))

    @property
    def exhausted(self) -> bool:
        return not self._start and (self._replaced or self._source.exhausted)

    async def read(self) -> bytes:
        start, self._start = self._start, b""
        return self._mask(start or await self._source.read())

    def _mask(self, data: bytes) -> bytes:
        return data.replace(self._key, b"*" * len(self._key))


def _inflated(body: bytes, encoding: str) -> bytes:
    """As much as can be decompressed within the limit: nothing, if it is not compressed."""
    plain = bytearray()
    with suppress(UnreadableError):
        for piece in Inflater(encoding, MAX_SEARCHED_BYTES).inflate(body):
            plain += piece
    return bytes(plain)
