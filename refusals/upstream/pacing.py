"""When the next call may go out."""

import random
import time
from collections.abc import Awaitable, Callable, Mapping
from email.utils import parsedate_to_datetime

Clock = Callable[[], float]
Sleep = Callable[[float], Awaitable[object]]

_FIRST_BACKOFF_SECONDS = 0.5
_MAX_BACKOFF_SECONDS = 30


class Pacer:
    """Spaces calls evenly, and holds all of them back while the provider asks for a pause."""

    def __init__(self, requests_per_minute: float | None, clock: Clock, sleep: Sleep) -> None:
        self._interval = 60 / requests_per_minute if requests_per_minute else 0.0
        self._clock, self._sleep = clock, sleep
        self._next_turn = self._paused_until = float("-inf")

    async def wait(self) -> None:
        while True:
            now = self._clock()
            turn = max(now, self._next_turn, self._paused_until)
            self._next_turn = turn + self._interval
            if turn > now:
                await self._sleep(turn - now)
            if self._paused_until <= turn:
                return

    def pause(self, seconds: float) -> None:
        self._paused_until = max(self._paused_until, self._clock() + seconds)


def backoff(failures: int) -> float:
    return min(_FIRST_BACKOFF_SECONDS * 2.0 ** (failures - 1), _MAX_BACKOFF_SECONDS) * jitter()


def jitter() -> float:
    return random.uniform(0.5, 1)


def retry_after(headers: Mapping[str, str]) -> float | None:
    """The seconds that the provider asks us to wait, if it says."""
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1)):
        try:
            if 0 <= (seconds := float(headers.get(name, "")) * unit) < float("inf"):
                return seconds
        except ValueError:
            continue
    try:
        moment = parsedate_to_datetime(headers.get("retry-after", ""))
        return max(0.0, moment.timestamp() - time.time())
    except (ValueError, OverflowError):
        return None
