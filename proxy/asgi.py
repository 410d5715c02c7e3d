"""ASGI's types, and the replies that the proxy makes itself."""

from collections.abc import Awaitable, Callable, MutableMapping
from enum import Enum
from typing import Any

import msgspec

Scope = MutableMapping[str, Any]
Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Headers = list[tuple[bytes, bytes]]
SendNow = Callable[[bytes], bool]
"""Sends more of a begun reply that has no stated length, or says False if that would wait."""
SEND_NOW = "refusalwatch.send_now"
"""The key under which a server may offer a SendNow in a scope."""


class Reason(Enum):
    """Why the proxy turns a request away: an error code, a metric label, and a status."""

    INVALID_PATH = "invalid_path", 400
    WEBSOCKET = "websocket_unsupported", 400
    NOT_TRANSLATED = "path_not_translated", 400
    CLIENT_KEY = "invalid_api_key", 401
    ACCOUNT_PATH = "account_path_forbidden", 403
    UNKNOWN_MODEL = "model_not_found", 404
    NO_UPSTREAM = "no_upstream", 404
    METHOD = "method_not_allowed", 405
    CLIENT_TIMEOUT = "request_timeout", 408
    TOO_LARGE = "request_too_large", 413
    OVERLOADED = "overloaded", 503

    def __init__(self, code: str, status: int) -> None:
        self.code = code
        self.status = status


class Rejection(Exception):
    def __init__(self, reason: Reason, message: str) -> None:
        super().__init__(message)
        self.reason = reason


async def send_json(send: Send, status: int, value: object, *extra: tuple[bytes, bytes]) -> None:
    body = msgspec.json.encode(value)
    headers = [(b"content-type", b"application/json"), (b"content-length", b"%d" % len(body))]
    await send({"type": "http.response.start", "status": status, "headers": [*headers, *extra]})
    await send({"type": "http.response.body", "body": body})


async def send_error(send: Send, status: int, code: str, message: str) -> None:
    """An error in OpenAI's shape, which says that it is the proxy's and not the provider's."""
    kind = "invalid_request_error" if status < 500 else "server_error"
    error = {"message": f"refusalwatch: {message}", "type": kind, "param": None, "code": code}
    extra = {408: [(b"connection", b"close")], 503: [(b"retry-after", b"1")]}.get(status, [])
    await send_json(send, status, {"error": error}, *extra)
