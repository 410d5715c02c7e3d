"""Puts the parts together as one ASGI app."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import Literal

from fastapi import FastAPI
from fastapi.responses import JSONResponse, PlainTextResponse, Response
from prometheus_client import (
    CONTENT_TYPE_PLAIN_0_0_4,
    CollectorRegistry,
    Info,
    ProcessCollector,
    disable_created_metrics,
    generate_latest,
)
from starlette.types import Receive, Scope, Send

from canary.metrics import CanaryCollector
from canary.schedule import Scheduler
from proxy.app import Proxy, forwards
from refusals.detect.build import build_detector
from refusals.settings.root import Settings
from refusals.store.database import open_database
from refusals.version import __version__
from refusalwatch.console.app import create_console
from refusalwatch.server.access import Access, Denial
from refusalwatch.server.store_watch import StoreWatch

Role = Literal["all", "proxy", "canary"]
_NO_PROXY = Denial(404, "no_proxy_here", "This process runs with --role canary.")
_FIRST_STORE_CHECK_SECONDS = 3


class Application:
    """Building one checks the settings and touches nothing; `running` starts the work."""

    def __init__(self, settings: Settings, role: Role = "all") -> None:
        self.registry = _registry(settings, role)
        self.database = open_database(settings)
        self._access = Access(settings)
        self._store_watch = StoreWatch(self.database, self.registry)
        self.registry.register(CanaryCollector(settings, self.database))
        self._proxy = self._detector = self._scheduler = None
        if role != "canary":
            self._detector = build_detector(settings.detector, settings, self.database)
            self._proxy = Proxy(settings, self.database, self._detector, self.registry)
        if role != "proxy":
            self._scheduler = Scheduler(settings, self.database, self.registry)
        self._web = _probes_and_metrics(self.registry)
        self._web.mount("", create_console(settings, self.database, self._access, self._scheduler))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not forwards(scope["path"]):
            await self._web(scope, receive, send)
        elif (denial := self._access.deny_foreign(scope)) or not self._proxy:
            await _error_response(denial or _NO_PROXY)(scope, receive, send)
        else:
            await self._proxy(scope, receive, send)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            stack.push_async_callback(asyncio.to_thread, self.database.close)
            # Open the store before traffic comes, but do not wait long for one that is down.
            with suppress(TimeoutError):
                first_check = asyncio.to_thread(self._store_watch.check)
                await asyncio.wait_for(first_check, _FIRST_STORE_CHECK_SECONDS)
            if self._detector:
                stack.push_async_callback(self._detector.close)
            for service in (self._proxy, self._scheduler):
                if service:
                    await service.start()
                    stack.push_async_callback(service.stop)
            stack.callback(asyncio.create_task(self._store_watch.keep_checking()).cancel)
            yield


def _registry(settings: Settings, role: Role) -> CollectorRegistry:
    disable_created_metrics()  # type: ignore[no-untyped-call]
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)
    Info("refusalwatch_build", "This process's version and role.", registry=registry).info(
        {"version": __version__, "role": role, "console_url": settings.console_url}
    )
    return registry


def _probes_and_metrics(registry: CollectorRegistry) -> FastAPI:
    web = FastAPI(openapi_url=None)

    @web.get("/metrics")
    def metrics() -> Response:
        return Response(generate_latest(registry), media_type=CONTENT_TYPE_PLAIN_0_0_4)

    # Neither depends on the store or an upstream: their failure must not take the proxy out.
    @web.api_route("/healthz", methods=["GET", "HEAD"])
    @web.api_route("/readyz", methods=["GET", "HEAD"])
    async def alive() -> Response:
        return PlainTextResponse("ok\n")

    return web


def _error_response(denial: Denial) -> Response:
    error = {"message": denial.message, "type": "invalid_request_error", "code": denial.code}
    return JSONResponse({"error": error | {"param": None}}, denial.status)
