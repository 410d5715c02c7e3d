"""Makes the detector that the config names."""

from refusals.detect.fast import FastDetector
from refusals.detect.interface import Detector
from refusals.settings.detectors import DetectorName
from refusals.settings.root import Settings
from refusals.store.database import Database


def build_detector(
    name: DetectorName,
    settings: Settings,
    database: Database | None = None,
    *,
    guess_past_budget: bool = True,
) -> Detector:
    """Raises ConfigError for a missing judge or key. `database` keeps judges' verdicts."""
    if name == "fast":
        return FastDetector.load(settings.detectors.fast.weights)
    # `fast` is the default, and should not pay for importing an HTTP client.
    from refusals.detect.cascade import CascadeDetector
    from refusals.detect.judge import JudgeDetector

    judge = JudgeDetector(settings, database)
    if name == "judge":
        return judge
    fast, limits = build_detector("fast", settings), settings.detectors.cascade
    return CascadeDetector(fast, judge, limits, guess_past_budget=guess_past_budget)
