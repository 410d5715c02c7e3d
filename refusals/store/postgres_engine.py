"""PostgreSQL, for processes on several machines."""

import hashlib
import re
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import psycopg
from psycopg.abc import Buffer
from psycopg.adapt import Loader
from psycopg.conninfo import conninfo_to_dict
from psycopg.pq import TransactionStatus
from psycopg.rows import dict_row

from refusals.errors import ConfigError, StoreError
from refusals.store.engine import Lock, Row, TransientStoreError, Value

# A silent server must become an error within seconds. The URL can override each of these.
_DEFAULTS = {
    "application_name": "refusalwatch",
    "client_encoding": "UTF8",
    "connect_timeout": 5,
    "keepalives_idle": 10,
    "keepalives_interval": 5,
    "tcp_user_timeout": 20_000,
}
_MAX_IDLE_CONNECTIONS = 4
_CONFLICTS = (
    psycopg.errors.DeadlockDetected,
    psycopg.errors.DuplicateObject,
    psycopg.errors.DuplicateTable,
    psycopg.errors.SerializationFailure,
    psycopg.errors.UniqueViolation,
)


class _NumberLoader(Loader):
    """Sums and averages as the int or float that DuckDB would give."""

    def load(self, data: Buffer) -> int | float:
        text = bytes(data)
        return int(text) if text.lstrip(b"-").isdigit() else float(text)


class PostgresEngine:
    def __init__(self, url: str) -> None:
        try:
            # With a bare / or @ in it, part of the password would be taken for the host.
            if not re.fullmatch(r"postgres(ql)?://([^/@]*@)?[^@?]*(\?.*)?", url):
                raise ValueError
            self._options: dict[str, Any] = _DEFAULTS | conninfo_to_dict(url)
        except (ValueError, psycopg.Error):
            # The parser's own message would quote the password.
            raise ConfigError(
                "database_url: must look like postgresql://USER:PASSWORD@HOST:5432/DATABASE, "
                "with special characters in the password percent-encoded"
            ) from None
        host = self._options.get("host", "localhost")
        self.description = f"PostgreSQL at {host}/{self._options.get('dbname', '')}"
        self.idle: deque[psycopg.Connection[Row]] = deque()

    def connect(self) -> "PostgresConnection":
        try:
            link = self.idle.pop()
        except IndexError:
            link = self._dial()
        return PostgresConnection(self, link)

    def try_lock(self, name: str) -> Lock | None:
        key = int.from_bytes(hashlib.sha256(name.encode()).digest()[:8], signed=True)
        link = self._dial()
        taken = False
        try:
            with self.translated_errors(link):
                # So that the server frees the lock of a machine that vanished.
                link.execute("SET tcp_keepalives_idle = 20; SET tcp_keepalives_interval = 5")
                taken = bool(
                    link.execute("SELECT 1 WHERE pg_try_advisory_lock(%s)", [key]).fetchall()
                )
        finally:
            if not taken:
                link.close()
        return _AdvisoryLock(link) if taken else None

    def close(self) -> None:
        with suppress(IndexError):
            while True:
                self.idle.pop().close()

    @contextmanager
    def translated_errors(self, link: psycopg.Connection[Row]) -> Iterator[None]:
        try:
            yield
        except psycopg.Error as error:
            # A data error quotes the value, which may be a user's text.
            quotes_data = isinstance(error, psycopg.DataError)
            cause = type(error).__name__ if quotes_data else str(error).partition("\n")[0]
            transient = link.broken or isinstance(error, _CONFLICTS)
            raise (TransientStoreError if transient else StoreError)(
                f"{self.description}: {cause}"
            ) from None

    def _dial(self) -> psycopg.Connection[Row]:
        try:
            link = psycopg.connect(autocommit=True, row_factory=dict_row, **self._options)
        except psycopg.Error as error:
            cause = str(error).partition("\n")[0]
            raise StoreError(f"{self.description} cannot be reached: {cause}") from None
        link.adapters.register_loader("numeric", _NumberLoader)
        return link


class PostgresConnection:
    def __init__(self, engine: PostgresEngine, link: psycopg.Connection[Row]) -> None:
        self._engine = engine
        self._link = link

    def execute(self, sql: str, params: Sequence[Value]) -> list[Row]:
        if params:
            sql = sql.replace("%", "%%").replace("?", "%s")
        with self._engine.translated_errors(self._link):
            cursor = self._link.execute(sql.encode(), params or None, prepare=False)
            return cursor.fetchall() if cursor.description else []

    def insert(self, table: str, columns: Sequence[str], json_rows: str) -> None:
        names = ", ".join(f'"{column}"' for column in columns)
        self.execute(
            f"INSERT INTO {table} ({names}) SELECT {names} "
            f"FROM json_populate_recordset(NULL::{table}, ?::json) ON CONFLICT DO NOTHING",
            [json_rows],
        )

    def close(self) -> None:
        reusable = self._link.info.transaction_status == TransactionStatus.IDLE
        if reusable and len(self._engine.idle) < _MAX_IDLE_CONNECTIONS:
            self._engine.idle.append(self._link)
        else:
            self._link.close()


class _AdvisoryLock:
    def __init__(self, link: psycopg.Connection[Row]) -> None:
        self._link = link

    def held(self) -> bool:
        try:
            self._link.execute("SELECT 1")
        except psycopg.Error:
            return False
        return True

    def release(self) -> None:
        # Closing alone frees it a moment later, too late for a caller that locks again at once.
        with suppress(psycopg.Error):
            self._link.execute("SELECT pg_advisory_unlock_all()")
        self._link.close()
