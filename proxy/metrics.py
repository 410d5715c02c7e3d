"""The metrics of live traffic."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram

from proxy.asgi import Reason

_ROUTE = ("upstream", "model", "app")
_SECONDS = (0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 20, 40, 80, 160, 320, 640)
_LOSSES = ("queue_full", "log_full", "detector_failed", "span_export", "shutdown", "internal_error")


class Metrics:
    def __init__(self, registry: CollectorRegistry) -> None:
        def counter(name: str, meaning: str, *labels: str) -> Counter:
            return Counter(f"refusalwatch_{name}", meaning, labels, registry=registry)

        def gauge(name: str, meaning: str) -> Gauge:
            return Gauge(f"refusalwatch_{name}", meaning, registry=registry)

        def histogram(name: str, meaning: str) -> Histogram:
            name, labels = f"refusalwatch_{name}", ("upstream", "model")
            return Histogram(name, meaning, labels, registry=registry, buckets=_SECONDS)

        self.responses = counter("responses_total", "Live replies.", *_ROUTE, "outcome")
        self.signals = counter(
            "signals_total",
            "Live replies, by the kind of evidence for their outcome.",
            *_ROUTE,
            "outcome",
            "signal",
        )
        self.tokens = counter(
            "tokens_total", "Tokens that live replies reported.", *_ROUTE, "direction"
        )
        self.changes = counter(
            "changes_total",
            "Changes of the served model, its fingerprint, or an app's usual system prompt.",
            *_ROUTE,
            "kind",
        )
        self.duration = histogram(
            "request_duration_seconds", "From a request's arrival to the last byte of its reply."
        )
        self.first_chunk = histogram(
            "time_to_first_chunk_seconds", "From a request's arrival to the start of its stream."
        )
        self.in_flight = gauge("requests_in_flight", "Requests being forwarded.")
        self.queue_size = gauge(
            "observation_queue_size", "Replies waiting to be judged or to be written to the log."
        )
        self.logged = counter("refusals_logged_total", "Entries written to the refusal log.")
        self.dropped = counter(
            "observations_dropped_total",
            "Replies that were forwarded but not fully observed. queue_full: not judged or "
            "counted. log_full: counted but not logged. detector_failed: counted as unknown. "
            "span_export: its span was lost. shutdown, internal_error: lost at either step.",
            "reason",
        )
        self.rejected = counter(
            "rejected_requests_total", "Requests that the proxy itself turned away.", "reason"
        )
        for loss in _LOSSES:
            self.dropped.labels(loss)
        for reason in Reason:
            self.rejected.labels(reason.code)
