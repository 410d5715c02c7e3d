"""Keeps a canary from running twice at once, across all processes that share the store."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from refusals.errors import RefusalwatchError
from refusals.store.database import Database
from refusals.store.engine import Lock

# Long enough to outwait someone who took the lock only to see whether it was free.
_TRIES, _PAUSE_SECONDS = 10, 0.05


class AlreadyRunning(RefusalwatchError):
    exit_code = 3


def try_lock(database: Database, canary: str) -> Lock | None:
    return database.try_lock(f"canary:{canary}")


@asynccontextmanager
async def holding_lock(database: Database, canary: str) -> AsyncIterator[Lock]:
    for _ in range(_TRIES):
        if lock := await asyncio.to_thread(try_lock, database, canary):
            break
        await asyncio.sleep(_PAUSE_SECONDS)
    else:
        raise AlreadyRunning(f"the canary {canary} is already running; see `canary list`")
    try:
        yield lock
    finally:
        await asyncio.to_thread(lock.release)


def is_running(database: Database, canary: str) -> bool:
    """Tells a run that is under way from one whose process died."""
    if lock := try_lock(database, canary):
        lock.release()
    return lock is None
