"""Keeps the store open, and says in the log and the metrics when it cannot be used."""

import asyncio
import logging
from contextlib import suppress

from prometheus_client import CollectorRegistry, Gauge

from refusals.errors import StoreError
from refusals.store.database import Database

logger = logging.getLogger(__name__)
CHECK_SECONDS = 2


class StoreWatch:
    def __init__(self, database: Database, registry: CollectorRegistry) -> None:
        self._database = database
        self._up = Gauge(
            "refusalwatch_store_up",
            "1 if every recent use of the database worked. Traffic flows either way.",
            registry=registry,
        )
        self._seen: StoreError | None = None
        self._reported: str | None = None

    def check(self) -> None:
        with suppress(StoreError):
            self._database.query("SELECT 1")
        # Anyone's failure counts: on a full disk, reads go on working.
        failure = self._database.last_failure
        problem = None if failure is self._seen else str(failure)
        self._seen = failure
        self._up.set(problem is None)
        if problem and problem != self._reported:
            logger.error("the store cannot be used; still forwarding, and retrying: %s", problem)
        elif self._reported and not problem:
            logger.info("the store can be used again")
        self._reported = problem

    async def keep_checking(self) -> None:
        while True:
            await asyncio.sleep(CHECK_SECONDS)
            await asyncio.to_thread(self.check)
