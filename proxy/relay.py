"""Carries one request to its upstream, and the reply back, chunk by chunk."""

from contextlib import aclosing
from time import monotonic

from proxy.client import Client
from proxy.connection import Connection
from proxy.headers import reply_headers
from proxy.masking import SHORTEST_KEY, MaskedError
from proxy.observation import Observation
from proxy.pool import Pool
from proxy.translated import TranslatedReply
from refusals.upstream.litellm_bridge import LitellmBridge
from refusals.wire.reader import ReplyReader


class Relay:
    def __init__(self, client: Client, seen: Observation | None, key: bytes, limit: int) -> None:
        """`seen` is filled in as the reply passes. `key` is the provider's, if we hold it."""
        self._client = client
        self._seen = seen
        self._key = key
        self._limit = limit
        self._uploaded = not client.more_body

    async def over_http(self, pool: Pool, head: bytes, body: bytes, *, chunked: bool) -> None:
        client = self._client
        client.wait_for_upstream()
        if self._uploaded:
            client.watch()
        connection = pool.take_idle() or await pool.connect()
        try:
            bodiless = head.startswith(b"HEAD ")
            connection.begin(head, _chunk(body) if chunked else body, bodiless=bodiless)
            if not self._uploaded:
                client.watch_after(lambda: self._upload(connection, chunked))
            await connection.wait_for_head()
            if connection.status >= 300 and len(self._key) >= SHORTEST_KEY:
                error = MaskedError(connection, self._key)
                await error.search()
                await self._reply(error)
            else:
                await self._reply(connection)
        finally:
            connection.shortcut = None
            if not self._uploaded:
                connection.abort()
            pool.give_back(connection)

    async def through_litellm(self, bridge: LitellmBridge, body: bytes) -> None:
        self._client.wait_for_upstream()
        self._client.watch()
        response = await bridge.send(body)
        async with aclosing(response.body):
            await self._reply(TranslatedReply(response))

    async def _upload(self, connection: Connection, chunked: bool) -> None:
        client = self._client
        while client.more_body:
            piece = await client.read()
            client.wait_for_upstream()
            if chunked:
                piece = _chunk(piece) if client.more_body else _chunk(piece) + b"0\r\n\r\n"
            self._uploaded = not client.more_body
            await connection.write(piece)

    async def _reply(self, source: Connection | MaskedError | TranslatedReply) -> None:
        client, seen, send, status = self._client, self._seen, self._client.send, source.status
        values = dict(source.headers)
        headers = reply_headers(status, source.headers, values)
        content_type = values.get(b"content-type", b"").decode("latin-1")
        streamed = "event-stream" in content_type.lower()
        if streamed and b"x-accel-buffering" not in values:
            headers.append((b"x-accel-buffering", b"no"))  # for an nginx in front of us
        if seen:
            encoding = values.get(b"content-encoding", b"").decode("latin-1")
            reader = ReplyReader(seen.api, status, content_type, encoding, self._limit)
            seen.status, seen.streamed, seen.reader = status, streamed, reader

        client.replying = True
        client.wait_for_client()
        await send({"type": "http.response.start", "status": status, "headers": headers})
        more = True
        while more:
            client.wait_for_upstream()
            chunk = await source.read()
            more = not source.exhausted
            client.wait_for_client()
            await send({"type": "http.response.body", "body": chunk, "more_body": more})
            if seen:
                if not seen.reply_bytes:
                    seen.first_chunk_seconds = monotonic() - client.arrived
                seen.take(chunk)
            if more and isinstance(source, Connection) and b"content-length" not in values:
                source.shortcut = self._send_now

    def _send_now(self, chunk: bytes) -> bool:
        client = self._client
        if not (client.send_now and client.send_now(chunk)):
            return False
        client.wait_for_upstream()
        if self._seen:
            self._seen.take(chunk)
        return True


def _chunk(data: bytes) -> bytes:
    return b"%x\r\n%b\r\n" % (len(data), data) if data else b""
