"""Which headers cross the proxy."""

import re

from proxy.asgi import Headers
from refusals.wire.encodings import READABLE_ENCODINGS

DEFAULT_APP = "default"
CLIENT_KEY_HEADER = b"x-refusalwatch-key"
MAX_NAME_CHARACTERS = 200

_HOP_BY_HOP = frozenset(
    b"connection keep-alive proxy-authenticate proxy-authorization proxy-connection te trailer "
    b"transfer-encoding upgrade".split()
)
_CREDENTIALS = frozenset(
    [CLIENT_KEY_HEADER, *b"authorization x-api-key api-key x-goog-api-key cookie".split()]
)
# Some servers let these replace the method, path or host that the proxy checked.
_OVERRIDES = frozenset(
    b"x-http-method-override x-http-method x-method-override x-original-url x-rewrite-url "
    b"x-forwarded-host".split()
)
_REWRITTEN = frozenset(
    b"host expect content-length accept-encoding traceparent x-refusalwatch-app "
    b"x-refusalwatch-canary".split()
)
_WITHHELD = _HOP_BY_HOP | _CREDENTIALS | _OVERRIDES | _REWRITTEN
_READABLE_ENCODINGS = (b"identity", *(name.encode() for name in READABLE_ENCODINGS))
_CONSOLE_COOKIE = re.compile(rb"(^|;)\s*refusalwatch_session=[^;]*")


class RequestHeaders:
    __slots__ = ("credentials", "end_to_end", "values")

    def __init__(self, headers: Headers) -> None:
        self.values = dict(headers)
        withheld = _and_those_named_by_connection(_WITHHELD, self.values)
        self.end_to_end = [header for header in headers if header[0] not in withheld]
        self.credentials = [header for header in headers if header[0] in _CREDENTIALS]

    @property
    def app(self) -> str:
        name = self.values.get(b"x-refusalwatch-app")
        return name.decode(errors="replace")[:MAX_NAME_CHARACTERS] if name else DEFAULT_APP

    @property
    def keys(self) -> list[bytes]:
        """Every key that the caller presented."""
        values = (value for name, value in self.credentials if name != b"cookie")
        return [value.rpartition(b" ")[2] for value in values]

    def callers_credentials(self, client_keys: list[bytes]) -> Headers:
        """The caller's own credentials for the provider, without those that are for us."""
        kept = []
        for name, value in self.credentials:
            if name == b"cookie":
                value = _CONSOLE_COOKIE.sub(b"", value).lstrip(b"; ")
            ours = name == CLIENT_KEY_HEADER or value.rpartition(b" ")[2] in client_keys
            if value and not ours:
                kept.append((name, value))
        return kept

    def accept_encoding(self, *, readable: bool) -> Headers:
        """What the client accepts, and if `readable`, what the proxy can decode too."""
        offer = self.values.get(b"accept-encoding")
        if offer is None:
            return []
        if readable:
            offers = (part.strip() for part in offer.split(b","))
            kept = [part for part in offers if part.lower().startswith(_READABLE_ENCODINGS)]
            offer = b", ".join(kept) or b"identity"
        return [(b"accept-encoding", offer)]


def reply_headers(status: int, headers: Headers, values: dict[bytes, bytes]) -> Headers:
    """The end-to-end headers of an upstream's reply, in their order."""
    withheld = _and_those_named_by_connection(_HOP_BY_HOP, values)
    if status in (204, 304):  # the server would wait for a body of that length
        withheld |= {b"content-length"}
    return [header for header in headers if header[0] not in withheld]


def header_lines(headers: Headers) -> bytes:
    return b"".join([b"%b: %b\r\n" % header for header in headers])


def _and_those_named_by_connection(
    names: frozenset[bytes], values: dict[bytes, bytes]
) -> frozenset[bytes]:
    named = values.get(b"connection", b"keep-alive")
    return (
        names
        if named == b"keep-alive"
        else names.union(named.lower().replace(b" ", b"").split(b","))
    )
