"""Runs canaries when they are due, and finishes runs whose process died.

The store says what is due, so any number of schedulers can share it. Timers only prompt a look.
"""

import asyncio
import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from datetime import UTC, datetime

from apscheduler.schedulers.asyncio import AsyncIOScheduler
from apscheduler.triggers.base import BaseTrigger
from prometheus_client import CollectorRegistry, Counter

from canary import cron
from canary.endings import record_failure
from canary.locking import try_lock
from canary.plan import canary_named, make_plan
from canary.preflight import check_canaries
from canary.report import RunReport
from canary.runner import Runner
from canary.store import runs
from canary.store.runs import State
from canary.webhook import notify, run_url
from refusals.display import iso_time, one_line
from refusals.errors import RefusalwatchError, StoreError
from refusals.settings.canaries import CanarySettings
from refusals.settings.root import Settings
from refusals.store.database import Database
from refusals.store.engine import Lock

logger = logging.getLogger(__name__)
SWEEP_SECONDS = 5


class _CronTrigger(BaseTrigger):  # type: ignore[misc]
    """APScheduler's own numbers the weekdays differently from cron, and joins the day fields."""

    def __init__(self, canary: CanarySettings) -> None:
        self._canary = canary

    def get_next_fire_time(self, previous: datetime | None, now: datetime) -> datetime | None:
        moment = cron.next_time(self._canary, (previous or now).timestamp())
        return None if moment is None else datetime.fromtimestamp(moment, UTC)


class Scheduler:
    """It has a thread and an event loop of its own, so that a run never holds up live traffic."""

    def __init__(
        self,
        settings: Settings,
        database: Database,
        registry: CollectorRegistry,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self._settings, self._database, self._clock = settings, database, clock
        self._failures = Counter(
            "refusalwatch_canary_scheduler_failures",
            "Times that this process could not start or finish a run, as with the store down.",
            ["canary"],
            registry=registry,
        )
        check_canaries(settings)
        for name in settings.canaries:
            self._failures.labels(name)
        self._started_at = clock()
        self._seen: set[str] = set()
        self._requested: set[str] = set()
        self._last_failure: dict[str, str] = {}
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._stopping = asyncio.Event()
        self._loop: Future[asyncio.AbstractEventLoop] = Future()
        self._thread = threading.Thread(
            target=lambda: asyncio.run(self._serve()), name="canaries", daemon=True
        )

    async def start(self) -> None:
        self._thread.start()
        await asyncio.wrap_future(self._loop)

    async def stop(self) -> None:
        """A run that is under way is left for the next scheduler to resume."""
        if self._thread.is_alive():
            self._loop.result().call_soon_threadsafe(self._stopping.set)
            await asyncio.to_thread(self._thread.join)

    def run_now(self, name: str) -> None:
        """Start a run, unless one is under way. It returns at once, and any thread may call it."""
        canary_named(self._settings, name)
        self._requested.add(name)
        asyncio.run_coroutine_threadsafe(self._wake(name), self._loop.result())

    async def _serve(self) -> None:
        self._loop.set_result(asyncio.get_running_loop())
        timers = AsyncIOScheduler(timezone=UTC, job_defaults={"misfire_grace_time": None})
        for name, canary in self._settings.canaries.items():
            timers.add_job(self._wake, "interval", [name], seconds=SWEEP_SECONDS)
            if (moment := cron.next_time(canary, self._clock())) is not None:
                timers.add_job(self._wake, _CronTrigger(canary), [name])
                logger.info("canary %s: next run at %s", name, iso_time(moment))
            await self._wake(name)
        timers.start()
        await self._stopping.wait()
        timers.shutdown()  # asyncio.run then cancels the runs, and waits for them

    async def _wake(self, name: str) -> None:
        if not self._stopping.is_set() and (name not in self._tasks or self._tasks[name].done()):
            self._tasks[name] = asyncio.create_task(self._attend(name))

    async def _attend(self, name: str) -> None:
        try:
            await self._run_if_wanted(name)
            self._last_failure.pop(name, None)
        except RefusalwatchError as error:
            self._failures.labels(name).inc()
            if self._last_failure.get(name) != str(error):
                logger.error("canary %s: will try again: %s", name, one_line(str(error)))
            self._last_failure[name] = str(error)

    async def _run_if_wanted(self, name: str) -> None:
        if not await asyncio.to_thread(self._is_wanted, name):
            return
        if not (lock := await asyncio.to_thread(try_lock, self._database, name)):
            if await asyncio.to_thread(runs.latest, self._database, name, State.RUNNING):
                self._requested.discard(name)
            return
        try:
            # Another scheduler may have done the run between the look and the lock.
            if await asyncio.to_thread(self._is_wanted, name):
                report = await self._run(name, lock)
                self._requested.discard(name)
                level = logging.WARNING if report.exit_code else logging.INFO
                link = run_url(self._settings, report.run_id)
                logger.log(level, "canary %s: %s %s", name, one_line(report.verdict), link)
        finally:
            await asyncio.to_thread(lock.release)

    def _is_wanted(self, name: str) -> bool:
        if name not in self._seen:
            runs.note_seen(self._database, name, self._started_at)
            self._seen.add(name)
        newest = next(iter(runs.recent(self._database, name, 1)), None)
        if name in self._requested or (newest and newest.state == State.RUNNING):
            return True
        since = newest.finished_at if newest else runs.first_seen(self._database, name)
        due = cron.next_time(self._settings.canaries[name], since or self._started_at)
        return due is not None and due <= self._clock()

    async def _run(self, name: str, lock: Lock) -> RunReport:
        settings, database = self._settings, self._database
        try:
            plan = await asyncio.to_thread(make_plan, settings, database, name)
            return await Runner(settings, database, plan, lock, self._clock).run()
        except StoreError:
            raise
        except RefusalwatchError as error:
            reason = str(error)
        except Exception as error:
            logger.exception("canary %s: the run failed", name)
            reason = f"an internal error ({type(error).__name__}); see the log"
        # Recorded, so that it alerts, and is not tried again until it is next due.
        report = await asyncio.to_thread(record_failure, database, name, reason, self._clock())
        await notify(settings, report)
        return report
