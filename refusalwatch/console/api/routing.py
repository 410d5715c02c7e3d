"""What all of the API's routes share."""

from fastapi import APIRouter, Depends
from fastapi.security import HTTPBearer

from refusalwatch.console.problems import Problem


def api_router(tag: str) -> APIRouter:
    return APIRouter(
        prefix="/api",
        tags=[tag],
        # The guard checks the token. This only describes it.
        dependencies=[Depends(HTTPBearer(scheme_name="admin_token", auto_error=False))],
        responses={"default": {"model": Problem, "description": "What went wrong."}},
        generate_unique_id_function=lambda route: route.name,
    )
