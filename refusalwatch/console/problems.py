"""Failures, as JSON under `/api/` and as a page elsewhere."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from refusals.display import one_line
from refusals.errors import RefusalwatchError, StoreError
from refusalwatch.console.rendering import page


@dataclass(frozen=True)
class Cause:
    code: str
    message: str


@dataclass(frozen=True)
class Problem:
    error: Cause


def problem(request: Request, status: int, code: str, message: str) -> Response:
    message = one_line(message, 500)
    if request.scope["path"].startswith("/api/"):
        return JSONResponse(asdict(Problem(Cause(code, message))), status)
    heading = "The store cannot be read" if status == 503 else HTTPStatus(status).phrase
    return page(request, "problem.html", status, heading=heading, code=code, message=message)


def handle_problems(app: FastAPI) -> None:
    @app.exception_handler(HTTPException)
    async def refused(request: Request, error: HTTPException) -> Response:
        code = HTTPStatus(error.status_code).name.lower()
        return problem(request, error.status_code, code, error.detail)

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> Response:
        return problem(request, 422, "invalid_request", _first_fault(error.errors()))

    @app.exception_handler(StoreError)
    async def store_down(request: Request, error: StoreError) -> Response:
        return problem(request, 503, "store_unavailable", str(error))

    @app.exception_handler(RefusalwatchError)
    async def not_possible(request: Request, error: RefusalwatchError) -> Response:
        return problem(request, 409, "conflict", str(error))


def _first_fault(faults: Sequence[Any]) -> str:
    place = ".".join(map(str, faults[0]["loc"]))
    return f"{place}: {faults[0]['msg']}"
