"""The one way in to the store."""

import random
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import closing
from typing import Any, Self, TypeVar

from refusals.errors import StoreError
from refusals.settings.root import Settings
from refusals.store.engine import Engine, Lock, Record, Row, Session, TransientStoreError, Value
from refusals.store.migrate import migrate

Result = TypeVar("Result")
_ATTEMPTS = 8


class Database:
    """Opens on first use, and again after a failure. Safe to share between threads.

    Every call blocks, so keep it off the event loop. Every failure is a StoreError.
    """

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.last_failure: StoreError | None = None
        self._migrated = False
        self._migrating = threading.Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def transact(self, work: Callable[[Session], Result]) -> Result:
        """Run `work` in one transaction. It may run again, so it must be safe to repeat."""

        def in_transaction(session: Session) -> Result:
            session.query("BEGIN")
            result = work(session)
            session.query("COMMIT")
            return result

        return self._run(in_transaction)

    def query(self, sql: str, *params: Value) -> list[Row]:
        return self._run(lambda session: session.query(sql, *params))

    def select(self, record: type[Record], sql: str, *params: Value) -> list[Record]:
        return self._run(lambda session: session.select(record, sql, *params))

    def insert(self, table: str, records: Iterable[Any]) -> None:
        batch = list(records)
        self._run(lambda session: session.insert(table, batch))

    def try_lock(self, name: str) -> Lock | None:
        """A lock across all processes that share the store, or None if another has it."""
        return self.engine.try_lock(name)

    def close(self) -> None:
        self.engine.close()

    def _run(self, work: Callable[[Session], Result]) -> Result:
        attempt = 1
        while True:
            try:
                with closing(self.engine.connect()) as connection:
                    session = Session(connection)
                    self._migrate_once(session)
                    return work(session)
            except StoreError as error:
                if not isinstance(error, TransientStoreError) or attempt == _ATTEMPTS:
                    self.last_failure = error
                    raise
                time.sleep(random.uniform(0, 0.005 * 2**attempt))
                attempt += 1

    def _migrate_once(self, session: Session) -> None:
        if self._migrated:
            return
        with self._migrating:
            if not self._migrated:
                migrate(session, self.engine.description)
                self._migrated = True


def open_database(settings: Settings) -> Database:
    if url := settings.postgres_url():
        from refusals.store.postgres_engine import PostgresEngine

        return Database(PostgresEngine(url))
    from refusals.store.duckdb_engine import FILE_NAME, DuckDbEngine

    return Database(DuckDbEngine(settings.data_dir / FILE_NAME))
