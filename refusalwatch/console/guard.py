"""What every request to the console passes first: the access rules, limits and headers."""

from urllib.parse import quote, urlencode

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from refusalwatch.console.problems import problem
from refusalwatch.server.access import NOT_SIGNED_IN, Access, Denial

MAX_BODY_BYTES = 2_000_000
_TOO_LARGE = Denial(413, "body_too_large", f"A request may hold {MAX_BODY_BYTES:,} bytes.")
_NO_LENGTH = Denial(411, "length_required", "Send the body with a Content-Length.")
_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
    "cross-origin-resource-policy": "same-origin",
    # Under `no-referrer` a browser would post our own forms with `Origin: null`.
    "referrer-policy": "same-origin",
}


class Guard:
    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._app = app
        self._access = access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        static = scope["path"].startswith("/static/")

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                caching = {"cache-control": "no-cache" if static else "no-store"}
                MutableHeaders(scope=message).update(_HEADERS | caching)
            await send(message)

        request = Request(scope)
        denial = self._access.deny_admin(scope, before_sign_in=static or scope["path"] == "/login")
        if denial := denial or _deny_body(request):
            await _turn_away(request, denial)(scope, receive, send_with_headers)
        else:
            await self._app(_as_routed(scope), receive, send_with_headers)


def _deny_body(request: Request) -> Denial | None:
    if "transfer-encoding" in request.headers:
        return _NO_LENGTH
    return _TOO_LARGE if int(request.headers.get("content-length", 0)) > MAX_BODY_BYTES else None


def _as_routed(scope: Scope) -> Scope:
    """HEAD is GET, and a parameter left blank in a form or an alert's link is one not given."""
    given = [pair for pair in scope["query_string"].split(b"&") if pair.partition(b"=")[2]]
    method = "GET" if scope["method"] == "HEAD" else scope["method"]
    return {**scope, "method": method, "query_string": b"&".join(given)}


def _turn_away(request: Request, denial: Denial) -> Response:
    path, query = quote(request.scope["path"]), request.scope["query_string"].decode("latin-1")
    if denial == NOT_SIGNED_IN and not path.startswith("/api/"):
        asked = f"{path}?{query}" if query else path
        back_to = "/" if request.method == "POST" else asked
        return RedirectResponse(f"/login?{urlencode({'next': back_to})}", 303)
    response = problem(request, *denial)
    if denial == NOT_SIGNED_IN:
        response.headers["www-authenticate"] = "Bearer"
    return response
