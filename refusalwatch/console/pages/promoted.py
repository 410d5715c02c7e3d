"""The page of promoted cases."""

from typing import Annotated

from fastapi import APIRouter, Request, Response

from refusalwatch.console.api import promoted
from refusalwatch.console.api.promoted import NewCase
from refusalwatch.console.context import Console, Offset, form
from refusalwatch.console.rendering import go_to, page

router = APIRouter(include_in_schema=False)


@router.get("/promoted")
def promoted_page(request: Request, console: Console, offset: Offset = 0) -> Response:
    cases = promoted.list_promoted(console, offset=offset)
    guards = promoted.guarding_canaries(console)
    return page(request, "promoted.html", cases=cases, guards=guards, offset=offset)


@router.post("/promoted")
def promote(console: Console, new: Annotated[NewCase, form(NewCase)]) -> Response:
    promoted.promote(console, new)
    return go_to("/promoted")


@router.post("/promoted/{case_id}/remove")
def remove(console: Console, case_id: str) -> Response:
    promoted.remove_promoted(console, case_id)
    return go_to("/promoted")
