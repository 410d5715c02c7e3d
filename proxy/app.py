"""The proxy as a plain ASGI app: no framework stands between a request and its upstream."""

import asyncio
import logging
import math
import os
import time
from typing import TYPE_CHECKING

from prometheus_client import CollectorRegistry

from proxy.asgi import SEND_NOW, Reason, Receive, Rejection, Scope, Send, send_error
from proxy.client import Client, Stop
from proxy.connection import UpstreamFailure
from proxy.expiry import keep_expiring
from proxy.forwarder import Forwarder
from proxy.metrics import Metrics
from proxy.observer import Observer
from proxy.paths import forwards
from proxy.routing import Router
from refusals.detect.interface import Detector
from refusals.errors import ConfigError
from refusals.settings.root import Settings
from refusals.store.database import Database

if TYPE_CHECKING:
    from proxy.tracing import Tracing

__all__ = ["Proxy", "check_proxy", "forwards"]

logger = logging.getLogger("refusalwatch.proxy")

_SWEEP_SECONDS = 0.5
_QUIET_SECONDS = 10
_SPAN_FLUSH_SECONDS = 5


def check_proxy(settings: Settings) -> None:
    """Raise ConfigError as starting the proxy would."""
    _checked_router(settings)


class Proxy:
    def __init__(
        self,
        settings: Settings,
        database: Database,
        detector: Detector,
        registry: CollectorRegistry,
    ) -> None:
        self._settings = settings
        self._database = database
        self._limits = settings.proxy
        self._router = _checked_router(settings)
        self._metrics = Metrics(registry)
        self._tracing = _tracing(self._metrics)
        keys = [upstream.key for upstream in self._router.upstreams]
        keys += [key.encode() for key in settings.proxy.client_keys()]
        self._observer = Observer(settings, database, detector, self._metrics, keys, self._tracing)
        self._forwarder = Forwarder(settings.proxy, self._router, self._observer, self._tracing)
        self._open: set[Client] = set()
        self._metrics.in_flight.set_function(lambda: len(self._open))
        self._warned_at: dict[str, float] = {}

    async def start(self) -> None:
        for upstream in self._router.upstreams:
            if upstream.bridge:
                await upstream.bridge.start()
        await self._observer.start()
        chores = self._sweep(), keep_expiring(self._settings, self._database)
        self._chores = [asyncio.create_task(chore) for chore in chores]

    async def stop(self) -> None:
        """Call it when the server has stopped serving. It judges and writes what is queued."""
        for chore in self._chores:
            chore.cancel()
        await self._observer.stop()
        for upstream in self._router.upstreams:
            if upstream.pool:
                upstream.pool.close_idle(math.inf)
            if upstream.bridge:
                await upstream.bridge.close()
        if self._tracing:
            await asyncio.to_thread(self._tracing.close, _SPAN_FLUSH_SECONDS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        client = Client(receive, send, scope.get(SEND_NOW), self._limits)
        try:
            if len(self._open) >= self._limits.max_open_requests:
                raise Rejection(Reason.OVERLOADED, "proxy.max_open_requests has been reached.")
            self._open.add(client)
            try:
                await self._forwarder.forward(scope, client)
            finally:
                self._open.remove(client)
        except Rejection as rejection:
            await self._reject(client, rejection.reason, str(rejection))
        except UpstreamFailure as failure:
            await self._fail(client, 502, "upstream_unavailable", str(failure))
        except asyncio.CancelledError:
            if not client.stopped or client.task.uncancel():
                raise
            if client.stopped is Stop.UPSTREAM_SILENT:
                why = f"was silent for {self._limits.read_timeout_seconds:g} s"
                await self._fail(client, 504, "upstream_timeout", why)
            elif client.stopped is Stop.CLIENT_STALLED and not client.replying:
                await self._reject(client, Reason.CLIENT_TIMEOUT, "The request's body stalled.")

    async def _reject(self, client: Client, reason: Reason, message: str) -> None:
        self._metrics.rejected.labels(reason.code).inc()
        await send_error(client.send, reason.status, reason.code, message)

    async def _fail(self, client: Client, status: int, code: str, why: str) -> None:
        message = f"The upstream {client.upstream_name} {why}."
        now = time.monotonic()
        if now - self._warned_at.get(client.upstream_name, -math.inf) > _QUIET_SECONDS:
            self._warned_at[client.upstream_name] = now
            logger.warning("%s", message)
        # A reply that has begun is left unfinished: the server then drops the connection, and
        # the client sees the break.
        if not client.replying:
            await send_error(client.send, status, code, message)

    async def _sweep(self) -> None:
        """One clock for every time-out costs less than a timer for every chunk."""
        while True:
            await asyncio.sleep(_SWEEP_SECONDS)
            now = time.monotonic()
            for client in self._open:
                client.stop_if_overdue(now)
            for upstream in self._router.upstreams:
                if upstream.pool:
                    upstream.pool.close_idle(now)


def _checked_router(settings: Settings) -> Router:
    router = Router(settings)
    guarded = settings.proxy.client_keys() or settings.proxy.allow_anonymous
    holder = next((each.name for each in router.upstreams if each.settings.holds_key), None)
    if holder and not guarded and not settings.listens_on_loopback:
        raise ConfigError(
            f"listen: anyone who reaches {settings.listen} could spend the key of the upstream "
            f"{holder}; set proxy.client_keys_env, or proxy.allow_anonymous: true"
        )
    return router


def _tracing(metrics: Metrics) -> "Tracing | None":
    def variable(name: str) -> str:
        return os.environ.get(f"OTEL_{name}", "").strip().lower()

    endpoint = variable("EXPORTER_OTLP_TRACES_ENDPOINT") or variable("EXPORTER_OTLP_ENDPOINT")
    exporter = variable("TRACES_EXPORTER") or ("otlp" if endpoint else "none")
    if exporter == "none" or variable("SDK_DISABLED") == "true":
        return None
    protocol = variable("EXPORTER_OTLP_TRACES_PROTOCOL") or variable("EXPORTER_OTLP_PROTOCOL")
    if exporter != "console" and ("otlp" not in exporter or protocol == "grpc"):
        logger.warning("Tracing is off: spans go only to the console, or by OTLP over HTTP")
        return None
    from proxy.tracing import Tracing

    return Tracing(exporter, metrics.dropped.labels("span_export"))
