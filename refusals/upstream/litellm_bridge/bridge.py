"""Sends one Chat Completions request through litellm, and puts back what litellm loses."""

import asyncio
from collections.abc import AsyncGenerator
from typing import TYPE_CHECKING, Any

import msgspec

from refusals.outcomes import TURNED_AWAY, Outcome, Signal
from refusals.settings.upstreams import UpstreamSettings
from refusals.upstream.http import DEFAULT_TIMEOUT_SECONDS, UpstreamResponse
from refusals.upstream.litellm_bridge.errors import Failure, describe_failure
from refusals.upstream.litellm_bridge.library import load_litellm
from refusals.wire.documents import Document, as_objects, first_object
from refusals.wire.reply import Reply
from refusals.wire.signals import UNCLEAR_FINISHES, finish_verdict

if TYPE_CHECKING:
    import httpx

    from refusals.upstream.litellm_bridge.tap import Tap

# litellm takes its own options, such as api_base and mock_response, beside the request's fields.
CLIENT_FIELDS = frozenset({
    "messages", "audio", "frequency_penalty", "function_call", "functions", "logit_bias",
    "logprobs", "max_completion_tokens", "max_tokens", "modalities", "n", "parallel_tool_calls",
    "prediction", "presence_penalty", "prompt_cache_key", "reasoning_effort", "response_format",
    "safety_identifier", "seed", "service_tier", "stop", "stream", "stream_options", "temperature",
    "thinking", "tool_choice", "tools", "top_k", "top_logprobs", "top_p", "user", "verbosity",
    "web_search_options",
})  # fmt: skip
# Many clients spell out these defaults, and litellm would reject them for a provider without them.
_DEFAULTS = {"frequency_penalty": 0, "presence_penalty": 0, "logprobs": False, "logit_bias": {}}
_CLOUD_SIGN_IN = ("bedrock", "sagemaker", "vertex_ai", "azure")
_RELAYED_HEADERS = ("retry-after", "ratelimit", "request-id", "x-should-retry", "cache")


class LitellmBridge:
    def __init__(
        self,
        upstream: UpstreamSettings,
        key: str | None,
        timeout_seconds: float = DEFAULT_TIMEOUT_SECONDS,
        extra_headers: dict[str, str] | None = None,
    ) -> None:
        self._key, self._base_url = key, upstream.base_url
        self._extra_headers = extra_headers or {}
        model = upstream.litellm or ""
        # Left to itself, litellm would send the provider's usual variable to any address.
        keyless = not key and upstream.base_url and not model.startswith(_CLOUD_SIGN_IN)
        self._options = {
            "model": model,
            "api_key": "no-key" if keyless else key,
            "api_base": _api_base(model, upstream.base_url),
            "timeout": timeout_seconds,
            "num_retries": 0,
            "max_retries": 0,
        }
        self._starting = asyncio.Lock()
        self._litellm: Any = None
        self._network: httpx.AsyncClient | None = None

    async def start(self) -> None:
        """Import litellm, off the event loop. The first `send` does it otherwise."""
        async with self._starting:
            if self._network is None:
                await asyncio.to_thread(self._load)

    def _load(self) -> None:
        from refusals.upstream.litellm_bridge.tap import network_client

        self._litellm = load_litellm()
        self._network = network_client(self._base_url)

    async def close(self) -> None:
        if self._network:
            await self._network.aclose()

    async def send(self, body: bytes, trusted: bool = False) -> UpstreamResponse:
        """Any failure is a response. Only a `trusted` body may hold other than CLIENT_FIELDS."""
        fields = _request_fields(body, trusted)
        if isinstance(fields, Failure):
            return _rejection(fields)
        await self.start()
        from refusals.upstream.litellm_bridge.tap import Tap

        assert self._network is not None
        tap = Tap(self._network, self._extra_headers)
        exchange = self._exchange(fields, tap)
        # Once started, the generator closes the provider's connection however it ends.
        status = await anext(exchange)
        assert isinstance(status, int)
        streamed = status == 200 and fields.get("stream")
        headers = {
            name: value
            for name, value in tap.headers.items()
            if any(part in name for part in _RELAYED_HEADERS) and value.isascii()
        } | {"content-type": "text/event-stream" if streamed else "application/json"}
        return UpstreamResponse(status, headers, exchange)

    async def _exchange(self, fields: Document, tap: "Tap") -> AsyncGenerator[Any, None]:
        """Yields the status, and then the body."""
        try:
            try:
                first, rest = await self._call(fields, tap)
            except Exception as error:  # litellm raises all kinds
                failure = describe_failure(tap, error)
                yield failure.status
                yield msgspec.json.encode(failure.body(self._key))
                return
            yield 200
            if rest is None:
                yield msgspec.json.encode(_restored(first, "message", tap.reply))
            else:
                async for event in self._events(first, rest, tap):
                    yield event
        finally:
            await tap.close()

    async def _call(self, fields: Document, tap: "Tap") -> tuple[Document, Any]:
        """The whole reply, or the first chunk and the stream. Some streams connect only then."""
        from refusals.upstream.litellm_bridge.tap import current_tap

        token = current_tap.set(tap)
        try:
            result = await self._litellm.acompletion(**fields | self._options)
            if not fields.get("stream"):
                return result.model_dump(mode="json", warnings=False), None
            return _chunk(await anext(result)), result
        finally:
            current_tap.reset(token)

    async def _events(self, first: Document, rest: Any, tap: "Tap") -> AsyncGenerator[bytes, None]:
        # litellm invents a finish for a stream that was cut, so that chunk waits for the facts.
        closing: list[Document] = []
        chunk: Document | None = first
        failed = False
        while chunk is not None:
            if any(choice.get("finish_reason") for choice in as_objects(chunk.get("choices"))) or (
                closing and chunk.get("usage")
            ):
                closing.append(chunk)
            else:
                yield _event(chunk)
            try:
                chunk = _chunk(await anext(rest))
            except Exception as error:
                chunk, failed = None, not isinstance(error, StopAsyncIteration)

        verdict = tap.reply.verdict
        outcome = verdict.outcome if verdict else None
        if outcome not in TURNED_AWAY and (failed or outcome is Outcome.ERROR):
            yield _event(describe_failure(tap, None).body(self._key))
            raise ConnectionError("the provider's stream broke off")
        head = {field: first.get(field) for field in ("id", "object", "created", "model")}
        finish = {"choices": [{"index": 0, "delta": {}, "finish_reason": "stop"}]}
        last, *usage = closing or [head | finish]
        for chunk in (_restored(last, "delta", tap.reply), *usage):
            yield _event(chunk)
        yield b"data: [DONE]\n\n"


def _api_base(model: str, base_url: str | None) -> str | None:
    """For Anthropic litellm adds the /v1 that an OpenAI SDK's address already has."""
    if base_url and model.startswith(("anthropic/", "claude")):
        return base_url.rstrip("/").removesuffix("/v1")
    return base_url


def _request_fields(body: bytes, trusted: bool) -> Document | Failure:
    request = first_object(body)
    if not isinstance(request.get("messages"), list):
        return Failure(400, "invalid_body", "The body must be a JSON object with messages.")
    # litellm would connect to such a server itself.
    if any(tool.get("type") == "mcp" for tool in as_objects(request.get("tools"))):
        return Failure(400, "unsupported_value", "MCP tools cannot be translated.", "tools")
    return {
        name: value
        for name, value in request.items()
        if (trusted or name in CLIENT_FIELDS) and (name, value) not in _DEFAULTS.items()
    }


def _restored(document: Document, message_field: str, original: Reply) -> Document:
    """Give the first choice the signals of the provider's own reply."""
    verdict, reason = original.verdict, original.finish_reason
    for choice in as_objects(document.get("choices"))[:1]:
        if choice.get("index"):
            break
        if finish_verdict(reason) or reason in UNCLEAR_FINISHES:
            choice["native_finish_reason"] = reason
        if verdict and verdict.signal is Signal.REFUSAL_FIELD:
            message = choice.setdefault(message_field, {})
            message["refusal"] = message.get("refusal") or original.text
        elif verdict and verdict.outcome is Outcome.BLOCKED:
            choice["finish_reason"] = "content_filter"
    return document


def _chunk(chunk: Any) -> Document:
    document: Document = chunk.model_dump(mode="json", exclude_none=True, warnings=False)
    for choice in as_objects(document.get("choices")):
        choice.setdefault("finish_reason", None)
    return document


def _event(document: Document) -> bytes:
    return b"data: " + msgspec.json.encode(document) + b"\n\n"


def _rejection(failure: Failure) -> UpstreamResponse:
    async def body() -> AsyncGenerator[bytes, None]:
        yield msgspec.json.encode(failure.body(None))

    return UpstreamResponse(failure.status, {"content-type": "application/json"}, body())
