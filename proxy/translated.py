"""A reply that litellm translates, readable as a Connection is."""

from proxy.connection import UpstreamFailure
from refusals.upstream.http import UpstreamResponse


class TranslatedReply:
    def __init__(self, response: UpstreamResponse) -> None:
        self.status = response.status
        self.headers = [
            (name.encode(), value.encode(errors="replace"))
            for name, value in response.headers.items()
        ]
        self.exhausted = False
        self._body = response.body

    async def read(self) -> bytes:
        try:
            return await anext(self._body)
        except StopAsyncIteration:
            self.exhausted = True
            return b""
        except ConnectionError:
            raise UpstreamFailure("broke off its reply") from None
