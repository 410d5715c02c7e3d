"""Deletes what is older than `retention_days`."""

import asyncio
import logging
import math
import time

from refusals.errors import StoreError
from refusals.settings.root import Settings
from refusals.store import traffic
from refusals.store.database import Database
from refusals.store.refusal_log import Filter
from refusals.store.refusal_log_purge import delete, erase_deleted

logger = logging.getLogger("refusalwatch.proxy")

_HOUR, _DAY = 3600, 86_400
_RETRY_SECONDS = 60


async def keep_expiring(settings: Settings, database: Database) -> None:
    """Delete hourly and erase daily, or more often if entries live for a short time."""
    retention = settings.retention_days * _DAY
    # PostgreSQL's own vacuum reuses the space, with no lock for every replica to wait behind.
    erases = not (settings.database_url or settings.database_url_env)
    erased_at, unerased = -math.inf, 0
    while True:
        pause = min(max(retention / 10, 1), _HOUR)
        cutoff = time.time() - retention
        try:
            unerased += await asyncio.to_thread(delete, database, Filter(until=cutoff))
            await asyncio.to_thread(traffic.forget, database, cutoff)
            if erases and unerased and time.monotonic() - erased_at > min(retention / 10, _DAY):
                erased_at = time.monotonic()
                await asyncio.to_thread(erase_deleted, database)
                unerased = 0
        except StoreError as error:
            logger.warning("Expired refusals could not be removed yet: %s", error)
            pause = min(pause, _RETRY_SECONDS)
        await asyncio.sleep(pause)
