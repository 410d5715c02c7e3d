"""What all of the API's routes share."""

from collections.abc import Iterator

from fastapi import APIRouter, Depends, HTTPException, Request
from fastapi.dependencies.models import Dependant
from fastapi.security import HTTPBearer

from refusalwatch.console.problems import Problem


def api_router(tag: str) -> APIRouter:
    return APIRouter(
        prefix="/api",
        tags=[tag],
        dependencies=[
            # The guard checks the token. This only describes it.
            Depends(HTTPBearer(scheme_name="admin_token", auto_error=False)),
            Depends(_refuse_unknown_parameters),
        ],
        responses={"default": {"model": Problem, "description": "What went wrong."}},
        generate_unique_id_function=lambda route: route.name,
    )


async def _refuse_unknown_parameters(request: Request) -> None:
    """A misspelt filter would otherwise give everything, and look like an answer."""
    known = sorted(_parameters(request.scope["route"].dependant))
    for name in request.query_params:
        if name not in known:
            takes = ", ".join(known) or "none"
            raise HTTPException(422, f"There is no parameter “{name[:80]}”. This takes {takes}.")


def _parameters(dependant: Dependant) -> Iterator[str]:
    yield from (parameter.alias for parameter in dependant.query_params)
    for dependency in dependant.dependencies:
        yield from _parameters(dependency)
