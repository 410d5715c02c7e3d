"""Decides what becomes of a request: turned away, answered here, or relayed and observed."""

import asyncio
import hmac
import time
from typing import TYPE_CHECKING

from proxy.asgi import Reason, Rejection, Scope, send_json
from proxy.bodies import Body, BodyReader
from proxy.client import Client, Stop
from proxy.headers import MAX_NAME_CHARACTERS, RequestHeaders, header_lines
from proxy.models import describe, list_models
from proxy.observation import Observation
from proxy.observer import Observer
from proxy.paths import Target, read_target
from proxy.relay import Relay
from proxy.routing import Router, Upstream
from refusals.outcomes import Outcome, Signal, Verdict
from refusals.settings.proxy import ProxySettings
from refusals.wire.reply import Api

if TYPE_CHECKING:
    from proxy.tracing import Tracing

_BROKEN = Verdict(Outcome.ERROR, Signal.CONNECTION, "broken")
_INTERRUPTIONS = {
    Stop.LEFT: Verdict(Outcome.UNKNOWN, Signal.CLIENT_LEFT),
    Stop.CLIENT_STALLED: Verdict(Outcome.UNKNOWN, Signal.CLIENT_LEFT, "stalled"),
    Stop.UPSTREAM_SILENT: Verdict(Outcome.ERROR, Signal.CONNECTION, "timed out"),
    None: Verdict(Outcome.ERROR, Signal.CONNECTION, "shutdown"),
}


class Forwarder:
    def __init__(
        self, settings: ProxySettings, router: Router, observer: Observer, tracing: "Tracing | None"
    ) -> None:
        self._inspection_limit = settings.max_inspected_bytes
        self._client_keys = [key.encode() for key in settings.client_keys()]
        self._router = router
        self._observer = observer
        self._tracing = tracing
        self._bodies = BodyReader(settings)

    async def forward(self, scope: Scope, client: Client) -> None:
        headers = RequestHeaders(scope["headers"])
        self._admit(headers)
        target = read_target(scope["method"], scope["raw_path"])
        if target.operation == "models" and scope["method"] == "GET" and self._router.merges_lists:
            listing = await list_models(
                self._router, headers.callers_credentials(self._client_keys)
            )
            await send_json(client.send, 200, listing)
            return
        try:
            body = await self._read_body(client, headers, target)
            model = target.model or body.model
            upstream = self._router.route(model)
            client.upstream_name = upstream.name
            if upstream.bridge and target.operation.startswith("models/"):
                await send_json(client.send, 200, describe(model, upstream))
                return
            _check_allowed(upstream, target)
            seen = None
            if target.api and b"x-refusalwatch-canary" not in headers.values:
                name = model[:MAX_NAME_CHARACTERS]
                seen = Observation(target.api, upstream.name, name, headers, body.decoded)
                if self._tracing:
                    self._tracing.begin(seen, upstream)
            await self._relay(scope, client, headers, target, body, upstream, seen)
        finally:
            client.close()
            self._bodies.release(client)

    def _admit(self, headers: RequestHeaders) -> None:
        if self._client_keys and not any(
            hmac.compare_digest(given, key) for given in headers.keys for key in self._client_keys
        ):
            raise Rejection(
                Reason.CLIENT_KEY, "Send one of this proxy's client keys as the API key."
            )
        if b"websocket" in headers.values.get(b"upgrade", b"").lower():
            message = "WebSockets are not forwarded. Connect to the provider directly for them."
            raise Rejection(Reason.WEBSOCKET, message)

    async def _read_body(self, client: Client, headers: RequestHeaders, target: Target) -> Body:
        if target.api:
            return await self._bodies.read_json(client, headers)
        if self._router.needs_model and not target.model:
            content_type = headers.values.get(b"content-type", b"").lower()
            if content_type.startswith(b"multipart/"):
                if not target.manages_account:
                    return await self._bodies.read_form(client)
            elif b"json" in content_type or not target.manages_account:
                return await self._bodies.read_json(client, headers)
        return Body(await client.read())

    async def _relay(
        self,
        scope: Scope,
        client: Client,
        headers: RequestHeaders,
        target: Target,
        body: Body,
        upstream: Upstream,
        seen: Observation | None,
    ) -> None:
        relay = Relay(client, seen, upstream.key, self._inspection_limit)
        interruption: Verdict | None = _BROKEN
        try:
            if upstream.pool:
                framing, chunked = _framing(headers, body, client.more_body)
                anthropic = target.api is Api.MESSAGES or b"anthropic-version" in headers.values
                lines = self._header_lines(headers, upstream, anthropic, seen is not None) + framing
                query = upstream.safe_query(scope["query_string"], self._client_keys)
                place = upstream.locate(target.tail, query, anthropic)
                head = upstream.pool.request_head(scope["method"], place, lines)
                await relay.over_http(upstream.pool, head, body.start, chunked=chunked)
            elif upstream.bridge:
                await relay.through_litellm(upstream.bridge, body.decoded)
            interruption = None
        except asyncio.CancelledError:
            interruption = _INTERRUPTIONS[client.stopped]
            raise
        finally:
            if seen:
                seen.interruption = interruption
                seen.duration_seconds = time.monotonic() - client.arrived
                seen.ended_at = time.time()
                self._observer.submit(seen)

    def _header_lines(
        self, headers: RequestHeaders, upstream: Upstream, anthropic: bool, observed: bool
    ) -> bytes:
        if upstream.gets_client_key:
            credentials = headers.callers_credentials(self._client_keys)
        else:
            credentials = upstream.key_headers(anthropic)
        readable = observed or bool(upstream.key)  # an error is searched for our key
        chosen = headers.end_to_end + credentials + headers.accept_encoding(readable=readable)
        if parent := headers.values.get(b"traceparent"):
            chosen.append((b"traceparent", parent))
        return header_lines(chosen)


def _check_allowed(upstream: Upstream, target: Target) -> None:
    if upstream.bridge and target.api is not Api.CHAT:
        message = f"The upstream {upstream.name} translates POST /v1/chat/completions only."
        raise Rejection(Reason.NOT_TRANSLATED, message)
    if target.manages_account and upstream.key and not upstream.settings.allow_account_paths:
        raise Rejection(
            Reason.ACCOUNT_PATH,
            "This path could reach the account's data with the proxy's key. To allow it, set "
            f"upstreams.{upstream.name}.allow_account_paths.",
        )


def _framing(headers: RequestHeaders, body: Body, more_body: bool) -> tuple[bytes, bool]:
    """The header that says where the body ends, and whether it goes in chunks."""
    length = headers.values.get(b"content-length")
    if length is None and more_body:
        return b"transfer-encoding: chunked\r\n", True
    if length is None and not body.start and b"transfer-encoding" not in headers.values:
        return b"", False
    return b"content-length: %d\r\n" % (len(body.start) if length is None else int(length)), False
