"""The `upstreams` section."""

from typing import Literal, Self

from pydantic import Field, model_validator

from refusals.settings.base import HttpUrl, Section, VariableName, read_secret


class Price(Section):
    input_per_million: float = Field(ge=0)
    """US dollars for a million input tokens."""
    output_per_million: float = Field(ge=0)
    """US dollars for a million output tokens."""


class UpstreamSettings(Section):
    base_url: HttpUrl | None = None
    """Where the API is, as an OpenAI SDK takes it. Beside `litellm`, overrides its address."""
    litellm: str | None = None
    """A litellm model, such as `anthropic/claude-sonnet-4-5`, to translate Chat Completions for."""
    api_key_env: VariableName | None = None
    """The environment variable that holds the provider's key."""
    auth_header: Literal["authorization", "x-api-key", "api-key"] | None = None
    """The header that carries that key. Left out, the API and the address decide."""
    models: tuple[str, ...] | None = None
    """Model names or `*` patterns. Left out: every model that no other upstream takes."""
    pass_client_key: bool | None = None
    """Send the caller's own key. Left out: only for a lone `base_url` upstream with no key."""
    allow_account_paths: bool = False
    """With the proxy's key, also forward paths that manage the account's data, such as files."""
    prices: dict[str, Price] = Field(default_factory=dict)
    """Prices by model name. They take the place of litellm's table."""

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        if not self.base_url and not self.litellm:
            raise ValueError("needs base_url or litellm")
        if self.pass_client_key and self.holds_key:
            raise ValueError("pass_client_key cannot go with api_key_env or litellm")
        return self

    @property
    def holds_key(self) -> bool:
        return bool(self.api_key_env or self.litellm)

    def api_key(self, name: str) -> str | None:
        if not self.api_key_env:
            return None
        return read_secret(self.api_key_env, f"upstreams.{name}.api_key_env")
