"""Writes the refusal log in batches, and waits out a store that is down."""

import asyncio
import logging
import os
import time
from collections import Counter, deque
from contextlib import suppress
from itertools import islice

from proxy.metrics import Metrics
from refusals.errors import StoreError
from refusals.settings.root import Settings
from refusals.store import events, refusal_log, traffic
from refusals.store.database import Database

logger = logging.getLogger("refusalwatch.proxy")

FLUSH_SECONDS = 0.5
_TRAFFIC_FLUSH_SECONDS = 5
_BATCH = 500
_ENTRY_OVERHEAD_BYTES = 1500
_MAX_WAITING_EVENTS = 10_000


def _size(entry: refusal_log.Entry) -> int:
    return _ENTRY_OVERHEAD_BYTES + entry.prompt.__sizeof__() + entry.response.__sizeof__()


class Writer:
    def __init__(self, settings: Settings, database: Database, metrics: Metrics) -> None:
        self._limits = settings.proxy
        self._database = database
        self._metrics = metrics
        self._entries: deque[refusal_log.Entry] = deque()
        self._events: list[events.ChangeEvent] = []
        self._bytes = 0
        self._id = os.urandom(8).hex()
        self._traffic: dict[int, Counter[tuple[str, str, str, str]]] = {}
        self._unsaved_hours: set[int] = set()
        self._failing = False
        self._stopping = asyncio.Event()

    @property
    def waiting(self) -> int:
        return len(self._entries)

    def start(self) -> None:
        self._writing = asyncio.create_task(self._keep_writing())

    async def stop(self, timeout: float) -> None:
        self._stopping.set()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._writing, timeout)
        if self._entries:
            logger.error("%d refusals could not be written before the stop", len(self._entries))
            self._metrics.dropped.labels("shutdown").inc(len(self._entries))

    def add(self, entry: refusal_log.Entry) -> None:
        size = _size(entry)
        if (
            len(self._entries) >= self._limits.max_queued_replies
            or self._bytes + size > self._limits.max_queued_bytes
        ):
            self._metrics.dropped.labels("log_full").inc()
            return
        self._entries.append(entry)
        self._bytes += size

    def add_event(self, event: events.ChangeEvent) -> None:
        if len(self._events) < _MAX_WAITING_EVENTS:
            self._events.append(event)

    def count(self, route: tuple[str, str, str], outcome: str) -> None:
        hour = traffic.hour_of(time.time())
        if hour not in self._traffic:
            self._traffic[hour] = Counter()
        self._traffic[hour][*route, outcome] += 1
        self._unsaved_hours.add(hour)

    async def _keep_writing(self) -> None:
        traffic_due = 0.0
        while not self._stopping.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stopping.wait(), FLUSH_SECONDS)
            await self._flush()
            if self._unsaved_hours and time.monotonic() > traffic_due:
                traffic_due = time.monotonic() + _TRAFFIC_FLUSH_SECONDS
                await self._save_traffic()
        await self._flush()
        await self._save_traffic()

    async def _save_traffic(self) -> None:
        for hour in sorted(self._unsaved_hours):
            self._unsaved_hours.remove(hour)
            counts = dict(self._traffic[hour])
            try:
                await asyncio.to_thread(traffic.save, self._database, self._id, hour, counts)
            except StoreError:
                self._unsaved_hours.add(hour)
                return
        for hour in sorted(self._traffic.keys() - self._unsaved_hours)[:-2]:
            del self._traffic[hour]

    async def _flush(self) -> None:
        while self._entries or self._events:
            # They stay queued until the store has confirmed them. Their ids make a repeat harmless.
            entries, changes = list(islice(self._entries, _BATCH)), self._events[:]
            try:
                await asyncio.to_thread(self._write, entries, changes)
            except StoreError as error:
                if not self._failing:
                    logger.error("Refusals are queued until the store works again: %s", error)
                self._failing = True
                return
            except Exception as error:
                logger.error("A batch of refusals was lost to a %s", type(error).__name__)
                self._metrics.dropped.labels("internal_error").inc(len(entries))
            else:
                self._metrics.logged.inc(len(entries))
                if self._failing:
                    logger.info("The store works again, and queued refusals are being written")
                self._failing = False
            del self._events[: len(changes)]
            for _ in entries:
                self._bytes -= _size(self._entries.popleft())
            if len(entries) < _BATCH:
                return

    def _write(self, entries: list[refusal_log.Entry], changes: list[events.ChangeEvent]) -> None:
        if changes:
            events.add(self._database, changes)
        if entries:
            refusal_log.add(self._database, entries)
