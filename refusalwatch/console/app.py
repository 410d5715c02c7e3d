"""Puts the console together."""

from typing import TYPE_CHECKING

from fastapi import FastAPI
from fastapi.responses import JSONResponse
from starlette.staticfiles import StaticFiles

from refusals.settings.root import Settings
from refusals.store.database import Database
from refusals.version import __version__
from refusalwatch.console import api, pages
from refusalwatch.console.context import Parts
from refusalwatch.console.guard import Guard
from refusalwatch.console.problems import handle_problems
from refusalwatch.console.rendering import STATIC
from refusalwatch.server.access import Access

if TYPE_CHECKING:
    from canary.schedule import Scheduler


def create_console(
    settings: Settings, database: Database, access: Access, scheduler: "Scheduler | None"
) -> FastAPI:
    """Without a scheduler, the console does everything except start a run."""
    app = FastAPI(
        title="refusalwatch",
        description="Everything that the console does. Times are seconds since the epoch.",
        version=__version__,
        # FastAPI's own would be built on the proxy's event loop, and its pages load from a CDN.
        openapi_url=None,
    )
    app.state.parts = Parts(settings, database, access, scheduler)
    # include_router would build each route again at the first request, and hold up the proxy.
    for router in (*api.ROUTERS, *pages.ROUTERS):
        app.router.routes.extend(router.routes)
    app.get("/api/openapi.json", include_in_schema=False)(lambda: JSONResponse(app.openapi()))
    app.mount("/static", StaticFiles(directory=STATIC))
    app.add_middleware(Guard, access=access)
    handle_problems(app)
    return app
