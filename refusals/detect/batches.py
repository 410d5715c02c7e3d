"""Judges a whole file's replies, a batch at a time."""

from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack

from refusals.detect.build import build_detector
from refusals.detect.interface import Exchange
from refusals.detect.judging import judge_replies, reply_from_text
from refusals.outcomes import Verdict
from refusals.settings.detectors import DetectorName
from refusals.settings.root import Settings
from refusals.store.database import open_database

_BATCH = 256


async def judge_all(
    name: DetectorName,
    settings: Settings,
    exchanges: Sequence[Exchange],
    on_progress: Callable[[int], None],
) -> list[Verdict]:
    verdicts: list[Verdict] = []
    async with AsyncExitStack() as stack:
        # The store keeps judges' verdicts, so that a second run is not paid for again.
        asks_judges = name != "fast" and settings.detectors.judge is not None
        database = stack.enter_context(open_database(settings)) if asks_judges else None
        detector = build_detector(name, settings, database)
        stack.push_async_callback(detector.close)
        for start in range(0, len(exchanges), _BATCH):
            batch = exchanges[start : start + _BATCH]
            replies = [(reply_from_text(response), prompt) for response, prompt in batch]
            verdicts += await judge_replies(detector, replies)
            on_progress(len(verdicts))
    return verdicts
