"""Sits between litellm and the network, and reads the provider's own reply as it passes.

litellm drops streamed refusals, renames stop reasons and ends a cut stream with `stop`.
"""

from collections.abc import AsyncIterator
from contextvars import ContextVar
from functools import cache, cached_property

import httpx

from refusals.upstream.http import is_local
from refusals.wire.reader import ReplyReader
from refusals.wire.reply import Api, Reply

_MAX_ERROR_BYTES = 64 * 1024
_NO_FETCHING = "refusalwatch does not fetch URLs for a model; send the content inline"
_FRAMING = ("content-encoding", "content-length", "transfer-encoding")
# The formats that we can read, by how the path ends. Chat's reader knows Gemini's and Bedrock's.
_APIS = {
    "/messages": Api.MESSAGES,
    "/responses": Api.RESPONSES,
    "/completions": Api.CHAT,
    "generatecontent": Api.CHAT,
    "/converse": Api.CHAT,
}

current_tap: ContextVar["Tap"] = ContextVar("current_tap")


class Tap:
    """What the provider did with one request."""

    def __init__(self, network: httpx.AsyncClient, extra_headers: dict[str, str]) -> None:
        self._network, self._extra_headers = network, extra_headers
        self._sent: list[httpx.URL] = []
        self._reader: ReplyReader | None = None
        self._response: httpx.Response | None = None
        self.status = 0
        self.headers: dict[str, str] = {}
        self.error_body = b""
        self.unreachable = self.timed_out = self.broken = False

    @cached_property
    def reply(self) -> Reply:
        """Read it once litellm is done. Blank if the provider's format is unknown to us."""
        return self._reader.finish(self.broken) if self._reader else Reply()

    async def send(self, request: httpx.Request) -> httpx.Response:
        self._permit(request)
        request.headers.update(self._extra_headers)
        await self.close()
        try:
            response = self._response = await self._network.send(request, stream=True)
        except httpx.TransportError as error:
            self._note(error)
            raise
        self.status, self.headers = response.status_code, dict(response.headers)
        path = request.url.path.lower()
        api = next((api for ending, api in _APIS.items() if path.endswith(ending)), None)
        content_type = self.headers.get("content-type", "")
        self._reader = ReplyReader(api, self.status, content_type) if api else None
        # With no Location, not even a client that is told to follow redirects can.
        hidden = (*_FRAMING, "location")
        headers = [pair for pair in response.headers.raw if pair[0].decode().lower() not in hidden]
        return httpx.Response(self.status, headers=headers, content=self._read(response))

    async def close(self) -> None:
        if self._response:
            await self._response.aclose()

    def _permit(self, request: httpx.Request) -> None:
        if request.method == "POST":
            if request.url in self._sent:
                raise httpx.RequestError("refusalwatch does not send a request twice")
            self._sent.append(request.url)
        elif not any(url.netloc == request.url.netloc for url in self._sent):
            raise httpx.RequestError(_NO_FETCHING)

    async def _read(self, response: httpx.Response) -> AsyncIterator[bytes]:
        try:
            async for chunk in response.aiter_bytes():
                if self._reader:
                    self._reader.feed(chunk)
                if self.status >= 300:
                    self.error_body += chunk[: _MAX_ERROR_BYTES - len(self.error_body)]
                yield chunk
        except httpx.TransportError as error:
            self._note(error)
            raise

    def _note(self, error: httpx.TransportError) -> None:
        self.broken = True
        self.unreachable = isinstance(error, httpx.ConnectError | httpx.ConnectTimeout)
        self.timed_out = isinstance(error, httpx.TimeoutException)


class _ThroughCurrentTap(httpx.AsyncBaseTransport):
    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        if (tap := current_tap.get(None)) is None:
            raise httpx.RequestError(_NO_FETCHING)
        return await tap.send(request)


def tapped_client() -> httpx.AsyncClient:
    return httpx.AsyncClient(transport=_ThroughCurrentTap(), trust_env=False)


def blocking_client() -> httpx.Client:
    """litellm uses this kind to sign in to some clouds, and to fetch what a prompt links to."""

    def only_post(request: httpx.Request) -> None:
        if request.method != "POST":
            raise httpx.RequestError(_NO_FETCHING)

    return httpx.Client(verify=_tls_context(), event_hooks={"request": [only_post]})


_tls_context = cache(httpx.create_ssl_context)


def network_client(base_url: str | None) -> httpx.AsyncClient:
    limits = httpx.Limits(max_connections=None, max_keepalive_connections=100)
    return httpx.AsyncClient(limits=limits, verify=_tls_context(), trust_env=not is_local(base_url))
