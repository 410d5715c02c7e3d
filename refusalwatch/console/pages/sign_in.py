"""Trades the admin token for a session cookie."""

from typing import Annotated

from fastapi import APIRouter, Request, Response

from refusalwatch.console.context import Body, Console, form
from refusalwatch.console.rendering import go_to, page
from refusalwatch.server.access import SESSION_COOKIE, SESSION_SECONDS

router = APIRouter(include_in_schema=False)


class Credentials(Body):
    token: str = ""


@router.get("/login")
def login_page(request: Request, console: Console, next: str = "/") -> Response:
    if not console.access.needs_sign_in:
        return go_to(next)
    return page(request, "login.html", wrong=False)


@router.post("/login")
def log_in(
    request: Request,
    console: Console,
    credentials: Annotated[Credentials, form(Credentials)],
    next: str = "/",
) -> Response:
    session = console.access.sign_in(credentials.token)
    if not session:
        return page(request, "login.html", 401, wrong=True)
    # Behind an ingress that ends TLS, only the browser's Origin tells which scheme it used.
    origin = request.headers.get("origin") or console.settings.console_url
    response = go_to(next)
    response.set_cookie(
        SESSION_COOKIE,
        session,
        max_age=SESSION_SECONDS,
        httponly=True,
        secure=origin.startswith("https:"),
        samesite="lax",  # `strict` would sign people out whenever they follow an alert's link
    )
    return response


@router.post("/logout")
def log_out() -> Response:
    response = go_to("/login")
    response.delete_cookie(SESSION_COOKIE)
    return response
