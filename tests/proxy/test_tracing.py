import pytest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from tests.support.provider import REFUSAL, Provider, Response

TRACE, PARENT = "4bf92f3577b34da6a3ce929d0e0e4736", "00f067aa0ba902b7"


@pytest.fixture
def collector(monkeypatch):
    with Provider(lambda _: Response(b"")) as server:
        monkeypatch.setenv("OTEL_EXPORTER_OTLP_ENDPOINT", server.origin)
        yield server


def values(attributes):
    return {each.key: getattr(each.value, each.value.WhichOneof("value")) for each in attributes}


def test_a_span_continues_the_trace_and_carries_the_outcome(
    start, provider, collector, monkeypatch
):
    monkeypatch.setenv("OTEL_SERVICE_NAME", "edge")
    provider.respond = lambda _: REFUSAL
    proxy = start(config={"capture": "full"})
    sent = {"traceparent": f"00-{TRACE}-{PARENT}-01", "authorization": "Bearer callers-key"}
    proxy.ask("a private matter", headers=sent)
    proxy.ask()
    logged = {entry.trace_id for entry in proxy.log()}

    exported = b"".join(request.body for request in collector.requests)
    assert not any(text in exported for text in (b"private", b"callers-key", b"sorry"))
    batches = ExportTraceServiceRequest.FromString(exported).resource_spans
    assert values(batches[0].resource.attributes)["service.name"] == "edge"
    span, fresh = (span for batch in batches for span in batch.scope_spans[0].spans)
    assert (span.name, span.kind) == ("chat m", span.SPAN_KIND_CLIENT)
    assert (span.trace_id.hex(), span.parent_span_id.hex()) == (TRACE, PARENT)
    assert provider.requests[0].headers["traceparent"] == f"00-{TRACE}-{span.span_id.hex()}-01"
    assert logged == {TRACE, fresh.trace_id.hex()}
    expected = {"gen_ai.provider.name": "openai", "gen_ai.usage.output_tokens": 20}
    assert expected.items() <= values(span.attributes).items()
    [event] = span.events
    assert event.name == "gen_ai.evaluation.result"
    assert values(event.attributes)["gen_ai.evaluation.score.label"] == "refused"


def test_a_failing_collector_costs_no_request_and_is_counted(start, collector, monkeypatch):
    monkeypatch.setenv("OTEL_BSP_MAX_QUEUE_SIZE", "2")
    monkeypatch.setenv("OTEL_BSP_MAX_EXPORT_BATCH_SIZE", "2")
    collector.respond = lambda _: Response(b"", 400)
    proxy = start()
    assert [proxy.ask().status for _ in range(9)] == [200] * 9
    proxy.stop()
    assert proxy.outcomes(9) == {"answered": 9}
    assert proxy.metric("observations_dropped_total", reason="span_export") == 9


@pytest.mark.parametrize(
    "switch", [("OTEL_SDK_DISABLED", "true"), ("OTEL_TRACES_EXPORTER", "none")]
)
def test_it_can_be_switched_off(start, provider, collector, monkeypatch, switch):
    monkeypatch.setenv(*switch)
    proxy = start()
    proxy.ask()
    proxy.stop()
    assert collector.requests == []
    assert "traceparent" not in provider.requests[0].headers
