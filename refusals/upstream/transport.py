"""One attempt at one request, over HTTP or through litellm."""

import asyncio
import json
import re
from contextlib import aclosing, suppress
from dataclasses import dataclass, field
from typing import Protocol
from urllib.parse import urlsplit

import msgspec
from pyreqwest.exceptions import PyreqwestError
from pyreqwest.response import Response

from refusals.outcomes import Outcome, Signal, Verdict
from refusals.settings.upstreams import UpstreamSettings
from refusals.upstream.auth import auth_header
from refusals.upstream.http import client_builder
from refusals.upstream.litellm_bridge import UNREACHABLE_CODE, LitellmBridge
from refusals.upstream.pacing import retry_after
from refusals.wire.documents import Document, decode, first_object
from refusals.wire.reader import DEFAULT_LIMIT, ReplyReader
from refusals.wire.reply import Api, Reply
from refusals.wire.signals import ProviderError, provider_error

CANARY_HEADER = "x-refusalwatch-canary"
_PATHS = {Api.CHAT: "/chat/completions", Api.RESPONSES: "/responses", Api.MESSAGES: "/messages"}
_ANTHROPIC_VERSION = "2023-06-01"
_MAX_ERROR_BYTES = 64 * 1024
_MAX_REPLY_BYTES = 8 * DEFAULT_LIMIT
_NO_ERROR = ProviderError((), "", "")
_CACHE_HEADERS = (
    "x-cache", "x-cache-status", "x-cache-hit", "cache-status", "cf-cache-status",
    "cf-aig-cache-status", "helicone-cache", "x-portkey-cache-status", "x-litellm-cache-hit",
    "x-openrouter-cache-status",
)  # fmt: skip
_HIT = re.compile(r"(?<![a-z])(?:hit|true)(?![a-z])", re.IGNORECASE)
_HEADERS_READ = (
    *_CACHE_HEADERS, "x-litellm-cache-key", "age", "content-type", "retry-after", "retry-after-ms",
    "x-should-retry",
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Attempt:
    reply: Reply
    status: int = 0
    """0 when no response came."""
    headers: dict[str, str] = field(default_factory=dict)
    error: ProviderError = field(default=_NO_ERROR, repr=False)
    unreachable: bool = False

    @property
    def failure(self) -> str | None:
        verdict = self.reply.verdict
        return (verdict.detail or "error") if verdict and verdict.outcome is Outcome.ERROR else None

    @property
    def retry_after(self) -> float | None:
        return retry_after(self.headers)

    @property
    def may_pass(self) -> bool:
        """Whether the same request could work later."""
        if (advice := self.headers.get("x-should-retry")) in ("true", "false"):
            return advice == "true"
        return not 300 <= self.status < 500 or self.status in (408, 409, 425, 429)

    @property
    def cache_hit(self) -> bool:
        headers = self.headers
        return (
            any(_HIT.search(headers[name]) for name in _CACHE_HEADERS if name in headers)
            or "x-litellm-cache-key" in headers
            or headers.get("age", "").lstrip("0").isdigit()
        )


class Transport(Protocol):
    async def send(self, body: Document) -> Attempt: ...

    async def close(self) -> None: ...


class _Receiver:
    def __init__(self, api: Api, status: int, headers: dict[str, str]) -> None:
        self._status, self._headers = status, headers
        self._reader = ReplyReader(api, status, headers.get("content-type", ""))
        self._opening = b""
        self._size = 0

    def feed(self, chunk: bytes) -> None:
        self._reader.feed(chunk)
        self._opening += chunk[: _MAX_ERROR_BYTES - len(self._opening)]
        self._size += len(chunk)
        if self._size > _MAX_REPLY_BYTES:
            raise ConnectionError

    def finish(self, broken: bool) -> Attempt:
        reply, error = self._reader.finish(broken), _NO_ERROR
        if reply.verdict and reply.verdict.outcome is Outcome.ERROR:
            error = provider_error(first_object(self._opening))
        return Attempt(reply, self._status, self._headers, error, UNREACHABLE_CODE in error.codes)


def _no_response(why: str, unreachable: bool = False) -> Attempt:
    verdict = Verdict(Outcome.ERROR, Signal.CONNECTION, why)
    return Attempt(Reply(verdict=verdict), unreachable=unreachable)


class HttpTransport:
    def __init__(
        self, upstream: UpstreamSettings, api: Api, key: str | None, timeout_seconds: float
    ) -> None:
        base = urlsplit(upstream.base_url or "")
        # Anthropic's SDK takes an address without the /v1.
        prefix = base.path.rstrip("/") or ("/v1" if api is Api.MESSAGES else "")
        self._url = base._replace(path=prefix + _PATHS[api]).geturl()
        self._address = base.netloc
        self._api = api
        self._headers = {"content-type": "application/json", "cache-control": "no-cache"}
        self._headers[CANARY_HEADER] = "1"
        if api is Api.MESSAGES:
            self._headers["anthropic-version"] = _ANTHROPIC_VERSION
        if key:
            self._headers.update([auth_header(upstream, api, key)])
        self._client = client_builder(self._url, timeout_seconds).build()

    async def send(self, body: Document) -> Attempt:
        try:
            request = self._client.post(self._url).headers(self._headers)
            async with request.body_bytes(_encode(body)).build_streamed() as response:
                return await self._receive(response)
        except PyreqwestError as error:
            return self._failure(error)

    def _failure(self, error: PyreqwestError) -> Attempt:
        # pyreqwest raises its Connect errors for anything before the response; the causes tell.
        causes = str(getattr(error, "details", ""))
        if "(Connect)" in causes:
            trouble = "untrusted certificate" if "certificate" in causes else "no connection"
            return _no_response(f"{trouble} at {self._address}", unreachable=True)
        return _no_response("timed out" if isinstance(error, TimeoutError) else "broken")

    async def _receive(self, response: Response) -> Attempt:
        headers = {}
        for name in _HEADERS_READ:
            with suppress(ValueError):  # a value that is not ASCII
                if (value := response.get_header(name)) is not None:
                    headers[name] = value
        receiver = _Receiver(self._api, response.status, headers)
        try:
            while (chunk := await response.body_reader.read_chunk()) is not None:
                receiver.feed(bytes(chunk))
        except (PyreqwestError, ConnectionError):
            return receiver.finish(broken=True)
        return receiver.finish(broken=False)

    async def close(self) -> None:
        await self._client.close()


class LitellmTransport:
    def __init__(self, upstream: UpstreamSettings, key: str | None, timeout_seconds: float) -> None:
        self._bridge = LitellmBridge(upstream, key, timeout_seconds, {CANARY_HEADER: "1"})
        self._timeout_seconds = timeout_seconds

    async def send(self, body: Document) -> Attempt:
        await self._bridge.start()
        try:
            async with asyncio.timeout(self._timeout_seconds):
                return await self._exchange(body)
        except TimeoutError:
            return _no_response("timed out")

    async def _exchange(self, body: Document) -> Attempt:
        response = await self._bridge.send(_encode(body), trusted=True)
        receiver = _Receiver(Api.CHAT, response.status, response.headers)
        try:
            async with aclosing(response.body) as chunks:
                async for chunk in chunks:
                    receiver.feed(chunk)
        except ConnectionError:
            return receiver.finish(broken=True)
        return receiver.finish(broken=False)

    async def close(self) -> None:
        await self._bridge.close()


def _encode(body: Document) -> bytes:
    try:
        return msgspec.json.encode(body)
    except UnicodeEncodeError:  # a lone surrogate, which only the standard library will write
        return msgspec.json.encode(decode(json.dumps(body).encode()))
