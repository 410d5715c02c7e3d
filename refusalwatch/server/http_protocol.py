"""uvicorn's HTTP/1.1, mended in two places."""

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MAX_HEAD_BYTES = 1_000_000


class HttpProtocol(HttpToolsProtocol):
    """Limits the size of a request's head, and declines upgrades without losing the body.

    Java's HttpClient offers `Upgrade: h2c` on every plain-HTTP request. The parser takes that
    for the end of HTTP and skips the body, so such a request is parsed again without the offer.
    """

    _head_bytes = 0

    def data_received(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        try:
            self.parser.feed_data(data)
        except httptools.HttpParserError:
            self.send_400_response("Invalid HTTP request received.")
        except httptools.HttpParserUpgrade as upgrade:
            self._parse_again_without_upgrade(data[upgrade.args[0] :])
        else:
            head_is_complete = self.scope and "method" in self.scope
            self._head_bytes = 0 if head_is_complete else self._head_bytes + len(data)
            if self._head_bytes > MAX_HEAD_BYTES:
                self.send_400_response(f"Headers are limited to {MAX_HEAD_BYTES:,} bytes.")

    def _should_upgrade(self) -> bool:
        return True  # keeps the first parse from starting the request

    def _parse_again_without_upgrade(self, rest: bytes) -> None:
        method = self.scope["method"].encode()
        if method in (b"CONNECT", b"PRI"):
            self.send_400_response("Invalid HTTP request received.")
            return
        dropped = (b"connection", b"proxy-connection", b"http2-settings")
        lines = [b"%s %s HTTP/1.1" % (method, self.url)]
        lines += [b"%s: %s" % header for header in self.headers if header[0] not in dropped]
        self.parser = httptools.HttpRequestParser(self)
        self.data_received(b"\r\n".join([*lines, b"", rest]))
