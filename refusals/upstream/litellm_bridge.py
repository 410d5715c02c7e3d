"""Translates Chat Completions through litellm. No other module imports it."""

from refusals.settings.upstreams import UpstreamSettings
from refusals.upstream.http import DEFAULT_TIMEOUT_SECONDS, UpstreamResponse

UNREACHABLE_CODE = "upstream_unreachable"


class LitellmBridge:
    def __init__(
        self,
        upstream: UpstreamSettings,
        key: str | None,
        timeout_seconds: float = DEFAULT_TIMEOUT_SECONDS,
    ) -> None: ...

    async def start(self) -> None: ...

    async def send(self, body: bytes, trusted: bool = False) -> UpstreamResponse:
        raise NotImplementedError

    async def close(self) -> None: ...
