"""Reads log entries as they are written."""

import time
from dataclasses import replace

from refusals.store import refusal_log
from refusals.store.database import Database
from refusals.store.refusal_log import Entry, Filter

# Writers commit out of order, and their clocks differ, so each look reaches back this far.
_OVERLAP_SECONDS = 10


class Follower:
    """It goes by when entries were stored, so those that waited out an outage are not missed."""

    def __init__(self, wanted: Filter, backlog: int) -> None:
        self._wanted = wanted
        self._backlog: int | None = backlog
        self._newest = time.time()
        self._seen: set[str] = set()

    def news(self, database: Database) -> list[Entry]:
        """Oldest first: the last `backlog` entries at the first call, and then what is new."""
        latest = replace(self._wanted, stored_since=self._newest - _OVERLAP_SECONDS)
        recent = list(refusal_log.scan(database, latest))
        if self._backlog is None:
            news = [entry for entry in recent if entry.id not in self._seen]
        else:
            news, self._backlog = refusal_log.search(database, self._wanted, self._backlog), None
        self._seen = {entry.id for entry in recent + news}
        self._newest = max([self._newest, *(entry.stored_at for entry in recent)])
        return news[::-1]
