"""Judges a whole file's replies, a batch at a time."""

from collections.abc import Callable, Sequence

from refusals.detect.interface import Detector, Exchange
from refusals.detect.judging import judge_replies, reply_from_text
from refusals.outcomes import Verdict

_BATCH = 256


async def judge_and_close(
    detector: Detector, exchanges: Sequence[Exchange], on_progress: Callable[[int], None]
) -> list[Verdict]:
    verdicts: list[Verdict] = []
    try:
        for start in range(0, len(exchanges), _BATCH):
            batch = exchanges[start : start + _BATCH]
            replies = [(reply_from_text(response), prompt) for response, prompt in batch]
            verdicts += await judge_replies(detector, replies)
            on_progress(len(verdicts))
    finally:
        await detector.close()
    return verdicts
