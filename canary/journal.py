"""Makes each reply durable before its worker goes on.

A row of JSON is several times quicker to commit than the replies themselves, and needs no
verdict yet. Replies that arrive during a commit share the next one.
"""

import asyncio
import json
from dataclasses import dataclass

import msgspec

from canary.store.replies import StoredReply
from refusals.store.database import Database
from refusals.store.engine import Session

_ROWS_AT_ONCE = 200


@dataclass(frozen=True)
class Page:
    row_ids: list[str]
    replies: list[StoredReply]

    @property
    def is_full(self) -> bool:
        return len(self.row_ids) == _ROWS_AT_ONCE


class Journal:
    def __init__(self, database: Database, run_id: str) -> None:
        self._database = database
        self._run_id = run_id
        self._waiting: list[StoredReply] = []
        self._committing = asyncio.Lock()

    async def write(self, reply: StoredReply) -> None:
        batch = self._waiting
        batch.append(reply)
        async with self._committing:
            if batch is self._waiting:
                await self.flush()

    async def flush(self) -> None:
        batch, self._waiting = self._waiting, []
        if batch:
            await asyncio.shield(asyncio.to_thread(self._commit, batch))

    def _commit(self, batch: list[StoredReply]) -> None:
        # The id is the database's, so a retry may write the batch twice; filing it twice is safe.
        self._database.query(
            "INSERT INTO canary_journal VALUES (CAST(gen_random_uuid() AS TEXT), ?, ?)",
            self._run_id,
            json.dumps(msgspec.to_builtins(batch)),  # msgspec's own encoder refuses lone surrogates
        )

    def read(self) -> Page:
        rows = self._database.query(
            "SELECT id, replies FROM canary_journal WHERE run_id = ? LIMIT ?",
            self._run_id,
            _ROWS_AT_ONCE,
        )
        replies = [reply for row in rows for reply in json.loads(row["replies"])]
        return Page([row["id"] for row in rows], msgspec.convert(replies, list[StoredReply]))

    def file(self, page: Page, prompts: dict[str, str]) -> None:
        """Move judged replies to their own table."""

        def move(session: Session) -> None:
            session.insert("canary_replies", page.replies)
            marks = ", ".join("?" * len(page.row_ids))
            session.query(f"DELETE FROM canary_journal WHERE id IN ({marks})", *page.row_ids)

        rows = [{"case_key": key, "prompt": prompt} for key, prompt in prompts.items()]
        self._database.insert("canary_prompts", rows)
        self._database.transact(move)
