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

_HEADINGS = {422: "This request is not valid", 503: "The store cannot be read"}
# By the start of the validator's name for the fault. The first that fits is used.
_FAULTS = {
    "missing": "is required",
    "extra_forbidden": "is not something that this request takes",
    "literal_error": "must be {expected}",
    "enum": "must be {expected}",
    "less_than_equal": "must be at most {le:,}",
    "less_than": "is too large",
    "greater_than_equal": "must be at least {ge:,}",
    "int_": "must be a whole number",
    "bool_": "must be true or false",
    "datetime_": "must be a time, such as 2026-01-31T12:00:00Z",
    "string_too_short": "must not be blank",
    "string_too_long": "may hold at most {max_length:,} characters",
    "string_": "must be text",
    "too_long": "may be given at most {max_length:,} times",
    "json_invalid": "must be JSON",
    "model_": "must be a JSON object",
}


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
    heading = _HEADINGS.get(status) or HTTPStatus(status).phrase
    return page(request, "problem.html", status, heading=heading, code=code, message=message)


def handle_problems(app: FastAPI) -> None:
    @app.exception_handler(HTTPException)
    async def refused(request: Request, error: HTTPException) -> Response:
        status = HTTPStatus(error.status_code)
        code = "invalid_request" if status == 422 else status.name.lower()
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
    fault = faults[0]
    names = [part for part in fault["loc"] if isinstance(part, str)] or ["body"]
    fitting = (words for kind, words in _FAULTS.items() if fault["type"].startswith(kind))
    subject = "The body" if names == ["body"] else f"“{names[-1]}”"
    return f"{subject} {next(fitting, 'is not valid').format_map(fault.get('ctx', {}))}."
