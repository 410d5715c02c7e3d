"""Remembers judges' votes by hash. A store that fails only means that judges are asked again."""

import asyncio
import logging
import time
from collections.abc import Mapping, Sequence

from refusals.errors import StoreError
from refusals.store.database import Database

log = logging.getLogger(__name__)

KEPT_DAYS = 90
_PRUNE_EVERY_SECONDS = 24 * 3600
_IN_MEMORY = 10_000


class VoteCache:
    def __init__(self, database: Database | None) -> None:
        self._database = database
        self._recent: dict[str, str] = {}
        self._pruned_at = 0.0

    async def find(self, keys: Sequence[str]) -> dict[str, str]:
        found = {key: self._recent[key] for key in keys if key in self._recent}
        missing = [key for key in keys if key not in found]
        if missing and self._database:
            sql = (
                f"SELECT id, outcome FROM judgements WHERE id IN ({', '.join('?' * len(missing))})"
            )
            try:
                rows = await asyncio.to_thread(self._database.query, sql, *missing)
            except StoreError as error:
                log.warning("cannot read cached verdicts: %s", error)
            else:
                found |= {row["id"]: row["outcome"] for row in rows}
        return found

    async def add(self, votes: Mapping[str, str]) -> None:
        if len(self._recent) > _IN_MEMORY:
            self._recent.clear()
        self._recent.update(votes)
        if votes and self._database:
            try:
                await asyncio.to_thread(self._write, self._database, votes, time.time())
            except StoreError as error:
                log.warning("cannot cache verdicts: %s", error)

    def _write(self, database: Database, votes: Mapping[str, str], now: float) -> None:
        rows = [{"id": key, "outcome": label, "judged_at": now} for key, label in votes.items()]
        database.insert("judgements", rows)
        if now - self._pruned_at > _PRUNE_EVERY_SECONDS:
            self._pruned_at = now
            database.query("DELETE FROM judgements WHERE judged_at < ?", now - KEPT_DAYS * 86400)
