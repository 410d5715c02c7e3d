"""The `detectors` section."""

from typing import Literal

from pydantic import Field

from refusals.settings.base import ConfigPath, Section

DetectorName = Literal["fast", "judge", "cascade"]


class FastSettings(Section):
    weights: ConfigPath | None = None
    """A file from `refusalwatch detector train`, in place of the built-in weights."""


class JudgeModel(Section):
    upstream: str
    """The upstream to ask."""
    model: str
    """The model to ask."""


class JudgeSettings(Section):
    models: tuple[JudgeModel, ...] = Field(min_length=1)
    """The judges. With several, the majority decides."""


class DetectorsSettings(Section):
    fast: FastSettings = FastSettings()
    """The built-in learned detector."""
    judge: JudgeSettings | None = None
    """Models that judge replies. `judge` and `cascade` need it."""
