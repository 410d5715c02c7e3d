"""Puts the console together."""

from typing import TYPE_CHECKING

from fastapi import Depends, FastAPI
from fastapi.security import HTTPBearer
from starlette.staticfiles import StaticFiles

from refusals.settings.root import Settings
from refusals.store.database import Database
from refusals.version import __version__
from refusalwatch.console import api, pages
from refusalwatch.console.context import Parts
from refusalwatch.console.guard import Guard
from refusalwatch.console.problems import Problem, handle_problems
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
        openapi_url="/api/openapi.json",
        # Both documentation pages load their scripts from another host.
        docs_url=None,
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.parts = Parts(settings, database, access, scheduler)
    # The guard checks the token. This only describes it.
    admin_token = HTTPBearer(scheme_name="admin_token", auto_error=False)
    for router in api.ROUTERS:
        app.include_router(
            router,
            prefix="/api",
            dependencies=[Depends(admin_token)],
            responses={"default": {"model": Problem, "description": "What went wrong."}},
        )
    for router in pages.ROUTERS:
        app.include_router(router, include_in_schema=False)
    app.mount("/static", StaticFiles(directory=STATIC))
    app.add_middleware(Guard, access=access)
    handle_problems(app)
    return app
