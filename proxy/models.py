"""`/v1/models`, when no single upstream can answer for all that is routed."""

import asyncio
from typing import Any

import msgspec

from proxy.asgi import Headers
from proxy.connection import UpstreamFailure
from proxy.headers import header_lines
from proxy.routing import Router, Upstream

_LISTING_SECONDS = 5
_MAX_LISTING_BYTES = 16_000_000


class _Listing(msgspec.Struct):
    data: list[dict[str, Any]]


def describe(model: str, upstream: Upstream) -> dict[str, Any]:
    return {"id": model, "object": "model", "created": 0, "owned_by": upstream.name}


async def list_models(router: Router, callers_credentials: Headers) -> dict[str, Any]:
    """The configured names, and those of an upstream's own list that would be routed to it."""
    models = {name: describe(name, upstream) for name, upstream in router.named.items()}
    asked = [
        upstream
        for upstream in router.upstreams
        if any("*" in model for model in upstream.settings.models or "*")
    ]
    # The caller has one key, and we cannot tell whose it is: only the default may see it.
    listings = await asyncio.gather(
        *(_fetch(each, callers_credentials if each is router.default else []) for each in asked)
    )
    for upstream, listing in zip(asked, listings, strict=True):
        for model in listing:
            name = model.get("id")
            if name and isinstance(name, str) and router.find(name) is upstream:
                models[name] = describe(name, upstream) | model
    return {"object": "list", "data": list(models.values())}


async def _fetch(upstream: Upstream, callers_credentials: Headers) -> list[dict[str, Any]]:
    """Empty if the upstream does not say: one that is down must not hide the others."""
    if not (pool := upstream.pool):
        return []
    headers = [(b"accept", b"application/json"), (b"anthropic-version", b"2023-06-01")]
    headers += callers_credentials if upstream.gets_client_key else upstream.key_headers(False)
    head = pool.request_head("GET", upstream.locate(b"/models"), header_lines(headers))
    body = bytearray()
    try:
        async with asyncio.timeout(_LISTING_SECONDS):
            connection = pool.take_idle() or await pool.connect()
            try:
                connection.begin(head)
                while not connection.exhausted and len(body) < _MAX_LISTING_BYTES:
                    body += await connection.read()
            finally:
                pool.give_back(connection)
        return msgspec.json.decode(body, type=_Listing).data
    except (UpstreamFailure, TimeoutError, ValueError, RecursionError):
        return []
