"""OpenTelemetry spans in the GenAI conventions. Imported only when an exporter is configured."""

import os
import threading
from collections.abc import Sequence

from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.resources import OTELResourceDetector, Resource
from opentelemetry.sdk.trace import ReadableSpan, TracerProvider
from opentelemetry.sdk.trace.export import (
    BatchSpanProcessor,
    ConsoleSpanExporter,
    SpanExporter,
    SpanExportResult,
)
from opentelemetry.trace import Span, SpanKind, StatusCode, set_span_in_context
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator
from prometheus_client import Counter

from proxy.observation import Observation
from proxy.routing import Upstream
from refusals.display import printable
from refusals.outcomes import Outcome, Verdict
from refusals.version import __version__
from refusals.wire.reply import Api, Reply

_PROVIDERS = {
    "anthropic": "anthropic",
    "azure": "azure.ai.openai",
    "bedrock": "aws.bedrock",
    "deepseek": "deepseek",
    "gemini": "gcp.gemini",
    "generativelanguage": "gcp.gemini",
    "groq": "groq",
    "mistral": "mistral_ai",
    "vertex_ai": "gcp.vertex_ai",
    "x.ai": "x_ai",
    "xai": "x_ai",
}


class _CountingExporter(SpanExporter):
    """The SDK only logs a failed export."""

    def __init__(self, exporter: SpanExporter, lost: Counter) -> None:
        self._exporter = exporter
        self._lost = lost
        self.taken = 0

    def export(self, spans: Sequence[ReadableSpan]) -> SpanExportResult:
        self.taken += len(spans)
        result = SpanExportResult.FAILURE
        try:
            result = self._exporter.export(spans)
        finally:
            if result is not SpanExportResult.SUCCESS:
                self._lost.inc(len(spans))
        return result

    def shutdown(self) -> None:
        self._exporter.shutdown()


class Tracing:
    def __init__(self, exporter_name: str, lost: Counter) -> None:
        exporter = ConsoleSpanExporter() if exporter_name == "console" else OTLPSpanExporter()
        self._exporter = _CountingExporter(exporter, lost)
        self._lost = lost
        self._ended = 0
        size = os.environ.get("OTEL_BSP_MAX_QUEUE_SIZE", "")
        self._queue_size = int(size) if size.isdecimal() else 2048
        ours = Resource.create({"service.name": "refusalwatch", "service.version": __version__})
        resource = ours.merge(OTELResourceDetector().detect())
        self._provider = TracerProvider(resource=resource, shutdown_on_exit=False)
        self._provider.add_span_processor(BatchSpanProcessor(self._exporter))
        self._tracer = self._provider.get_tracer("refusalwatch", __version__)
        self._propagator = TraceContextTextMapPropagator()

    def begin(self, seen: Observation, upstream: Upstream) -> None:
        """Continue the client's trace, and make the upstream's work a child of our span."""
        values = seen.headers.values
        names = (b"traceparent", b"tracestate")
        carrier = {key.decode(): values[key].decode("latin-1") for key in names if key in values}
        operation = "text_completion" if seen.api is Api.COMPLETIONS else "chat"
        model = printable(seen.model)
        attributes: dict[str, str | int] = {
            "gen_ai.operation.name": operation,
            "gen_ai.provider.name": _provider_name(upstream, seen.api),
            "gen_ai.request.model": model,
            "refusalwatch.upstream": upstream.name,
            "refusalwatch.app": seen.headers.app,
        }
        if upstream.pool:
            attributes |= {"server.address": upstream.pool.host, "server.port": upstream.pool.port}
        parent = self._propagator.extract(carrier)
        name = f"{operation} {model}".rstrip()
        seen.span = self._tracer.start_span(name, parent, SpanKind.CLIENT, attributes)
        self._propagator.inject(carrier, set_span_in_context(seen.span))
        if "traceparent" in carrier:
            values[b"traceparent"] = carrier["traceparent"].encode("latin-1")

    def end(self, span: Span, seen: Observation, reply: Reply, verdict: Verdict) -> None:
        """No prompt and no reply goes into a span, whatever `capture` is."""
        if not span.is_recording():
            return
        if self._ended - self._exporter.taken >= self._queue_size:
            self._lost.inc()  # the SDK would drop one without a count
            return
        facts = {
            "gen_ai.request.stream": seen.streamed,
            "gen_ai.response.id": reply.id or None,
            "gen_ai.response.model": reply.model or None,
            "gen_ai.response.finish_reasons": [reply.finish_reason]
            if reply.finish_reason
            else None,
            "gen_ai.response.time_to_first_chunk": (seen.streamed and seen.first_chunk_seconds)
            or None,
            "gen_ai.usage.input_tokens": reply.input_tokens,
            "gen_ai.usage.output_tokens": reply.output_tokens,
            "http.response.status_code": seen.status or None,
        }
        span.set_attributes({name: value for name, value in facts.items() if value is not None})
        if verdict.outcome is Outcome.ERROR:
            failure = seen.status if seen.status >= 400 else verdict.signal
            span.set_attribute("error.type", str(failure))
            span.set_status(StatusCode.ERROR)
        evaluation: dict[str, str | float] = {
            "gen_ai.evaluation.name": "refusal",
            "gen_ai.evaluation.score.label": str(verdict.outcome),
            "gen_ai.evaluation.explanation": str(verdict.signal),
        }
        if verdict.score is not None:
            evaluation["gen_ai.evaluation.score.value"] = verdict.score
        if reply.id:
            evaluation["gen_ai.response.id"] = reply.id
        ended = int(seen.ended_at * 1e9)
        span.add_event("gen_ai.evaluation.result", evaluation, ended)
        span.end(ended)
        self._ended += 1

    def close(self, timeout: float) -> None:
        """Export what is queued. A collector that is down must not hold up the exit."""
        closing = threading.Thread(target=self._provider.shutdown, daemon=True)
        closing.start()
        closing.join(timeout)


def _provider_name(upstream: Upstream, api: Api) -> str:
    clue = upstream.pool.host if upstream.pool else str(upstream.settings.litellm).partition("/")[0]
    by_api = "anthropic" if api is Api.MESSAGES else "openai"
    return next((name for word, name in _PROVIDERS.items() if word in clue), by_api)
