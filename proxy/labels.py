"""Counts replies under labels that a client cannot multiply."""

from typing import NamedTuple

from prometheus_client import Counter

from proxy.headers import DEFAULT_APP
from proxy.metrics import Metrics
from proxy.observation import Observation
from refusals.display import printable
from refusals.outcomes import JUDGED, Outcome, Signal, Verdict
from refusals.settings.root import Settings
from refusals.store.events import ChangeKind
from refusals.wire.reply import Reply

OTHER = "(other)"
NO_MODEL = "(none)"


class Route(NamedTuple):
    upstream: str
    model: str
    app: str


class Series:
    """One route's series. They start at 0, so that `increase` sees a first refusal."""

    def __init__(self, metrics: Metrics, route: Route) -> None:
        self.route = route
        self._metrics = metrics
        self._responses = {kind: metrics.responses.labels(*route, kind) for kind in Outcome}
        self._signals: dict[tuple[Outcome, Signal], Counter] = {}
        self._input = metrics.tokens.labels(*route, "input")
        self._output = metrics.tokens.labels(*route, "output")
        self._duration = metrics.duration.labels(route.upstream, route.model)
        self._first_chunk = metrics.first_chunk.labels(route.upstream, route.model)
        self.changes = {kind: metrics.changes.labels(*route, kind) for kind in ChangeKind}

    def count(self, seen: Observation, reply: Reply, verdict: Verdict) -> None:
        self._responses[verdict.outcome].inc()
        evidence = verdict.outcome, verdict.signal
        if evidence not in self._signals:
            self._signals[evidence] = self._metrics.signals.labels(*self.route, *evidence)
        self._signals[evidence].inc()
        self._duration.observe(seen.duration_seconds)
        if seen.streamed and seen.first_chunk_seconds is not None:
            self._first_chunk.observe(seen.first_chunk_seconds)
        if 0 < (tokens := reply.input_tokens or 0) < 2**40:
            self._input.inc(tokens)
        if 0 < (tokens := reply.output_tokens or 0) < 2**40:
            self._output.inc(tokens)


class Labels:
    def __init__(self, settings: Settings, metrics: Metrics) -> None:
        self._metrics = metrics
        self._places = settings.proxy.max_label_pairs
        self._apps = {DEFAULT_APP, *settings.proxy.apps}
        self._models = {canary.model for canary in settings.canaries.values()}
        self._claimed: set[tuple[str, str]] = set()
        self._series: dict[tuple[str, str, str], Series] = {}
        for name, upstream in settings.upstreams.items():
            for model in upstream.models or ():
                if "*" not in model:
                    self._models.add(model)
                    for app in self._apps:
                        self._series_of(name, model, app)

    def series(self, seen: Observation, app: str, outcome: Outcome) -> Series:
        model = seen.model or NO_MODEL
        if known := self._series.get((seen.upstream, model, app)):
            return known
        configured = model in self._models and app in self._apps
        if not configured and (model, app) not in self._claimed:
            worked = outcome in JUDGED or (outcome is Outcome.UNKNOWN and 200 <= seen.status < 300)
            if worked and len(self._claimed) < self._places:
                self._claimed.add((model, app))
            else:
                model = model if model in self._models else OTHER
                app = app if app in self._apps else OTHER
        return self._series_of(seen.upstream, model, app)

    def _series_of(self, upstream: str, model: str, app: str) -> Series:
        key = upstream, model, app
        if key not in self._series:
            route = Route(upstream, printable(model), printable(app))
            self._series[key] = Series(self._metrics, route)
        return self._series[key]
