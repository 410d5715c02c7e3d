"""Who may reach what.

The address that we listen on decides, never the peer's: behind a sidecar every caller looks local.
"""

import hmac
import time
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.types import Scope

from refusals.errors import ConfigError
from refusals.settings.base import read_secret
from refusals.settings.root import Settings, is_loopback

SESSION_COOKIE = "refusalwatch_session"
SESSION_SECONDS = 7 * 24 * 3600
MIN_TOKEN_LENGTH = 8
_MAX_REMEMBERED_HOSTS = 64


class Denial(NamedTuple):
    status: int
    code: str
    message: str


FOREIGN_HOST = Denial(403, "foreign_host", "This Host is not allowed; add it to allowed_hosts.")
FOREIGN_ORIGIN = Denial(
    403, "foreign_origin", "Requests from this Origin are not allowed; add it to allowed_origins."
)
LOCKED = Denial(
    403,
    "console_locked",
    "Beyond loopback the console and /api/ are locked until admin_token_env is set in the config.",
)
NOT_SIGNED_IN = Denial(401, "admin_token_required", "Send the admin token as a bearer token.")


def check_access(settings: Settings) -> None:
    """Raise ConfigError as `serve` would."""
    Access(settings)


class Access:
    def __init__(self, settings: Settings, clock: Callable[[], float] = time.time) -> None:
        self._on_loopback = settings.listens_on_loopback
        self._token = _admin_token(settings)
        self._clock = clock
        public = [settings.public_url] if settings.public_url else []
        hosts = [*settings.allowed_hosts, *(urlsplit(url).netloc for url in public)]
        self._host_names = {_host_name(host) for host in hosts}
        self._origins = {_origin(url) for url in (*settings.allowed_origins, *public)}
        self._accepted_hosts: set[bytes] = set()

    @property
    def needs_sign_in(self) -> bool:
        return self._token is not None

    def deny_foreign(self, scope: Scope) -> Denial | None:
        """Keep web pages away from a loopback server. This runs for every proxied request."""
        if not self._on_loopback:
            return None
        for name, value in scope["headers"]:
            if name == b"host":
                if value not in self._accepted_hosts and not self._accept_host(value):
                    return FOREIGN_HOST
            elif name == b"origin" and self._from_another_site(HTTPConnection(scope)):
                return FOREIGN_ORIGIN
        return None

    def deny_admin(self, scope: Scope, *, before_sign_in: bool = False) -> Denial | None:
        """The rules for the console and `/api/`. The sign-in page needs no token."""
        if denial := self.deny_foreign(scope):
            return denial
        if not self._on_loopback and not self._token:
            return LOCKED
        request = HTTPConnection(scope)
        if scope["method"] not in ("GET", "HEAD") and self._from_another_site(request):
            return FOREIGN_ORIGIN
        if self._token and not before_sign_in and not self._is_signed_in(request):
            return NOT_SIGNED_IN
        return None

    def sign_in(self, token: str) -> str | None:
        """The value for the session cookie, or None if this is not the admin token."""
        if not self._is_token(token):
            return None
        return self._session(int(self._clock()) + SESSION_SECONDS)

    def _accept_host(self, host: bytes) -> bool:
        name = _host_name(host.decode("latin-1"))
        accepted = is_loopback(name) or name in self._host_names
        if accepted and len(self._accepted_hosts) < _MAX_REMEMBERED_HOSTS:
            self._accepted_hosts.add(host)
        return accepted

    def _from_another_site(self, request: HTTPConnection) -> bool:
        origin = request.headers.get("origin")
        if origin is None:
            return request.headers.get("sec-fetch-site") in ("cross-site", "same-site")
        own = origin.partition("://")[2] == request.headers.get("host")
        return not own and origin.lower() not in self._origins

    def _is_token(self, token: str) -> bool:
        return self._token is not None and _same(token.strip(), self._token)

    def _is_signed_in(self, request: HTTPConnection) -> bool:
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer" and self._is_token(token):
            return True
        cookie = request.cookies.get(SESSION_COOKIE, "")
        expiry = cookie.partition(".")[0]
        if not expiry.isdecimal() or len(expiry) > 12:
            return False
        return int(expiry) > self._clock() and _same(cookie, self._session(int(expiry)))

    def _session(self, expiry: int) -> str:
        """Signed with the token, so every replica accepts it and a new token ends it."""
        signature = hmac.digest(str(self._token).encode(), b"session %d" % expiry, "sha256")
        return f"{expiry}.{signature.hex()}"


def _admin_token(settings: Settings) -> str | None:
    if not settings.admin_token_env:
        return None
    token = read_secret(settings.admin_token_env, "admin_token_env")
    if len(token) < MIN_TOKEN_LENGTH:
        raise ConfigError(f"admin_token_env: the token needs {MIN_TOKEN_LENGTH} characters or more")
    if token in settings.proxy.client_keys():
        raise ConfigError("admin_token_env: the admin token must not also be a client key")
    return token


def _same(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), expected.encode())


def _host_name(host: str) -> str:
    name, colon, port = host.lower().rpartition(":")
    return (name if colon and port.isdecimal() else host.lower()).strip("[]")


def _origin(url: str) -> str:
    parts = urlsplit(url.lower())
    default_port = ":443" if parts.scheme == "https" else ":80"
    return f"{parts.scheme}://{parts.netloc.removesuffix(default_port)}"
