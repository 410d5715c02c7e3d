"""Makes the detector that the config names."""

from refusals.detect.fast import FastDetector
from refusals.detect.interface import Detector
from refusals.settings.detectors import DetectorName
from refusals.settings.root import Settings
from refusals.store.database import Database


def build_detector(
    name: DetectorName, settings: Settings, database: Database | None = None
) -> Detector:
    return FastDetector.load(settings.detectors.fast.weights)
