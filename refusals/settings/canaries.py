"""The `canaries` and `webhook` sections."""

from refusals.settings.base import Section, VariableName
from refusals.settings.detectors import DetectorName


class CanarySettings(Section):
    upstream: str
    """The upstream to ask."""
    model: str
    """The model to ask."""
    detector: DetectorName = "fast"
    """The detector that judges the replies."""


class WebhookSettings(Section):
    url_env: VariableName | None = None
    """The environment variable that holds the URL."""
