"""The `proxy` section."""

from typing import Self

from pydantic import Field, model_validator

from refusals.errors import ConfigError
from refusals.settings.base import Section, VariableName, read_secret

_MEGABYTE = 1_000_000


class ProxySettings(Section):
    client_keys_env: VariableName | None = None
    """The environment variable that holds the keys that clients must send, split by commas."""
    allow_anonymous: bool = False
    """Beyond loopback, let anyone who can connect spend the provider keys that the proxy holds."""
    default_upstream: str | None = None
    """Takes requests that name no model. Left out: the first with no `models`, else the first."""
    apps: tuple[str, ...] = ()
    """App names that keep their metric label when `max_label_pairs` is reached."""
    max_label_pairs: int = Field(default=100, ge=0)
    """How many unconfigured pairs of model and app get metric labels. The rest are `(other)`."""
    max_open_requests: int = Field(default=20_000, gt=0)
    """Requests in flight. One more gets status 503."""
    max_request_bytes: int = Field(default=100 * _MEGABYTE, gt=0)
    """The largest request that is read to be routed or judged. File uploads have no limit."""
    max_buffered_bytes: int = Field(default=1000 * _MEGABYTE, gt=0)
    """The memory for all such requests in flight. Past it, a request gets status 503."""
    max_inspected_bytes: int = Field(default=16 * _MEGABYTE, gt=0)
    """The largest reply to judge, decompressed. A larger one is forwarded, and is `unknown`."""
    connect_timeout_seconds: float = Field(default=10, gt=0, le=3600)
    """How long connecting to an upstream may take."""
    read_timeout_seconds: float = Field(default=1800, gt=0, le=86_400)
    """How long an upstream may stay silent, before its reply or within it."""
    client_timeout_seconds: float = Field(default=300, gt=0, le=86_400)
    """How long a client may stall while it sends its request or reads the reply."""
    max_queued_replies: int = Field(default=50_000, gt=0)
    """Replies waiting to be judged, and likewise refusals waiting for the store."""
    max_queued_bytes: int = Field(default=256 * _MEGABYTE, gt=0)
    """The memory for each of those two queues. What does not fit is dropped and counted."""
    max_logged_characters: int = Field(default=20_000, ge=100)
    """The longest prompt or reply in the refusal log. A longer one loses its middle."""

    @model_validator(mode="after")
    def _agrees(self) -> Self:
        if self.client_keys_env and self.allow_anonymous:
            raise ValueError("set client_keys_env or allow_anonymous, not both")
        if self.max_request_bytes > self.max_buffered_bytes:
            raise ValueError("max_request_bytes must not be above max_buffered_bytes")
        return self

    def client_keys(self) -> list[str]:
        if not self.client_keys_env:
            return []
        keys = read_secret(self.client_keys_env, "proxy.client_keys_env").replace(",", " ").split()
        if not keys:
            raise ConfigError(f"proxy.client_keys_env: {self.client_keys_env} holds no key")
        return keys
