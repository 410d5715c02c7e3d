"""The `detectors` section."""

from typing import Literal

from pydantic import Field, JsonValue

from refusals.settings.base import ConfigPath, Section, VariableName

DetectorName = Literal["fast", "judge", "cascade"]


class FastSettings(Section):
    weights: ConfigPath | None = None
    """A file from `refusalwatch detector train`, in place of the built-in weights."""


class JudgeModel(Section):
    upstream: str
    """The upstream to ask."""
    model: str
    """The model to ask."""
    api: Literal["chat", "responses", "messages"] = "chat"
    """The API to ask it through."""
    api_key_env: VariableName | None = None
    """The environment variable that holds a key for this judge, in place of the upstream's."""
    params: dict[str, JsonValue] = Field(default_factory=dict)
    """Request parameters to set. `null` removes one."""


class JudgeSettings(Section):
    models: tuple[JudgeModel, ...] = Field(min_length=1)
    """The judges. With several, the majority decides."""
    concurrency: int = Field(default=8, ge=1, le=1024)
    """The most calls in flight to each judge."""
    requests_per_minute: float | None = Field(default=None, gt=0)
    """The most calls a minute to each judge. Left out: no limit."""
    timeout_seconds: float = Field(default=120, gt=0, le=3600)
    """How long one call to a judge may take."""


class CascadeSettings(Section):
    threshold: float = Field(default=0.9, ge=0.5, le=1)
    """A reply goes to the judge when `fast` is less sure than this."""
    max_judge_calls_per_hour: int = Field(default=1000, ge=0, le=1_000_000)
    """The budget. Past it, `fast` decides live traffic, and a canary's reply is `unknown`."""


class DetectorsSettings(Section):
    fast: FastSettings = FastSettings()
    """The built-in learned detector."""
    judge: JudgeSettings | None = None
    """Models that judge replies. `judge` and `cascade` need it."""
    cascade: CascadeSettings = CascadeSettings()
    """When `cascade` turns to the judge."""
