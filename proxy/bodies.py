"""Reads as much of a request's body as routing and judging need, within the limits."""

import asyncio
import re
from typing import NamedTuple

from proxy.asgi import Reason, Rejection
from proxy.client import Client
from proxy.headers import RequestHeaders
from refusals.settings.proxy import ProxySettings
from refusals.wire.encodings import Inflater, UnreadableError
from refusals.wire.request import peek

_FORM_MODEL = re.compile(
    rb'; name="?model"?\r\n(?:[^\r\n]{1,200}\r\n){0,3}\r\n([^\r\n]{1,500})\r\n--'
)
_LONGEST_FORM_FIELD = 1200


class Body(NamedTuple):
    start: bytes
    """As the client sent it. `Client.more_body` says whether more follows."""
    decoded: bytes = b""
    model: str = ""


class BodyReader:
    def __init__(self, settings: ProxySettings) -> None:
        self._largest = settings.max_request_bytes
        self._room = settings.max_buffered_bytes

    async def read_json(self, client: Client, headers: RequestHeaders) -> Body:
        if (length := int(headers.values.get(b"content-length", 0))) > self._largest:
            raise self._too_large()
        if length > self._room:
            raise _overloaded()
        pieces = []
        size = 0
        while client.more_body:
            pieces.append(piece := await client.read())
            size += len(piece)
            self._hold(client, len(piece), size)
        decoded = body = b"".join(pieces)
        if encoding := headers.values.get(b"content-encoding"):
            decoded = await self._inflate(client, body, encoding.decode("latin-1"))
        return Body(body, decoded, peek(decoded).model)

    async def read_form(self, client: Client) -> Body:
        """Up to the field `model`, which most clients put before the file."""
        start = bytearray()
        while client.more_body:
            searched = max(0, len(start) - _LONGEST_FORM_FIELD)
            start += (piece := await client.read())
            self._hold(client, len(piece), len(start))
            if field := _FORM_MODEL.search(start, searched):
                return Body(bytes(start), model=field[1].decode(errors="replace"))
        return Body(bytes(start))

    def release(self, client: Client) -> None:
        self._room += client.held_bytes

    async def _inflate(self, client: Client, body: bytes, encoding: str) -> bytes:
        decoded = bytearray()
        try:
            # The inflater's own limit is never reached: _hold refuses first.
            for piece in Inflater(encoding, 2**63).inflate(body):
                decoded += piece
                self._hold(client, len(piece), len(decoded))
                await asyncio.sleep(0)
        except UnreadableError:
            return body  # the upstream may be able to read it
        return bytes(decoded)

    def _hold(self, client: Client, added: int, size: int) -> None:
        if size > self._largest:
            raise self._too_large()
        if added > self._room:
            raise _overloaded()
        self._room -= added
        client.held_bytes += added

    def _too_large(self) -> Rejection:
        message = f"The request is larger than proxy.max_request_bytes ({self._largest:,})."
        return Rejection(Reason.TOO_LARGE, message)


def _overloaded() -> Rejection:
    return Rejection(Reason.OVERLOADED, "Requests in flight have filled proxy.max_buffered_bytes.")
