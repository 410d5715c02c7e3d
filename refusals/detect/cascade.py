"""The `cascade` detector: `fast` where it is sure, and `judge` for the rest, under a budget."""

import hashlib
import time
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace

from refusals.detect.interface import OVER_BUDGET, Detector, Exchange
from refusals.detect.judge import JudgeDetector
from refusals.outcomes import Verdict
from refusals.settings.detectors import CascadeSettings

_HOUR_SECONDS = 3600


class CascadeDetector:
    def __init__(
        self,
        fast: Detector,
        judge: JudgeDetector,
        settings: CascadeSettings,
        clock: Callable[[], float] = time.monotonic,
        *,
        guess_past_budget: bool = True,
    ) -> None:
        """Past the budget, a doubtful reply gets `fast`'s guess, or else `unknown`."""
        self._guesses = guess_past_budget
        self._fast, self._judge, self._settings, self._clock = fast, judge, settings, clock
        self._call_times: deque[float] = deque()
        parts = f"{fast.id} {judge.id} {settings.threshold}"
        self.id = f"cascade@{hashlib.sha256(parts.encode()).hexdigest()[:12]}"

    async def judge(self, exchanges: Sequence[Exchange]) -> list[Verdict]:
        verdicts = await self._fast.judge(exchanges)
        confidences = [_confidence(verdict) for verdict in verdicts]
        unsure = [at for at, value in enumerate(confidences) if value < self._settings.threshold]
        unsure.sort(key=confidences.__getitem__)  # the budget goes to the most doubtful
        judged = await self._judge.judge([exchanges[at] for at in unsure], self._spend_a_call)
        for at, verdict in zip(unsure, judged, strict=True):
            guessed = verdict.detail == OVER_BUDGET and self._guesses
            verdicts[at] = replace(verdicts[at], detail=OVER_BUDGET) if guessed else verdict
        return [replace(verdict, detector=self.id) for verdict in verdicts]

    async def close(self) -> None:
        await self._fast.close()
        await self._judge.close()

    def _spend_a_call(self) -> bool:
        now, times = self._clock(), self._call_times
        while times and times[0] <= now - _HOUR_SECONDS:
            times.popleft()
        if len(times) >= self._settings.max_judge_calls_per_hour:
            return False
        times.append(now)
        return True


def _confidence(verdict: Verdict) -> float:
    return 1.0 if verdict.score is None else max(verdict.score, 1 - verdict.score)
