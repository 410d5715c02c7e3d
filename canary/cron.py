"""When a canary is due."""

from collections.abc import Iterator
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from cronsim import CronSim

from refusals.settings.canaries import CanarySettings


def times_after(canary: CanarySettings, moment: float) -> Iterator[float]:
    """The scheduled moments after this one. None for a canary that runs only on demand."""
    if canary.schedule:
        start = datetime.fromtimestamp(moment, ZoneInfo(canary.timezone))
        times = (due.timestamp() for due in CronSim(canary.schedule, start))
        # In the hour that autumn repeats, a fixed time names its first occurrence, which is past.
        yield from (due for due in times if due > moment)


def next_time(canary: CanarySettings, moment: float) -> float | None:
    return next(times_after(canary, moment), None)


def runs_per_day(canary: CanarySettings) -> int:
    """On a day when it runs at all."""
    if not canary.schedule:
        return 0
    line = CronSim(canary.schedule, datetime.now(UTC))
    return len(line.hours) * len(line.minutes) * len(line.seconds)
