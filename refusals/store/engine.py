"""What a database engine must offer, and the session that the rest of the code uses.

SQL is written once for both engines: `?` marks a parameter, and columns are TEXT, BIGINT,
DOUBLE PRECISION or BOOLEAN. Times are seconds since the epoch.
"""

import re
from collections.abc import Iterable, Sequence
from typing import Any, Protocol, TypeVar

import msgspec

from refusals.errors import StoreError

Row = dict[str, Any]
Value = str | int | float | bool | None
Record = TypeVar("Record")

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


class TransientStoreError(StoreError):
    """A write conflict or a lost connection: the transaction can be tried again."""


class Connection(Protocol):
    def execute(self, sql: str, params: Sequence[Value]) -> list[Row]: ...

    def insert(self, table: str, columns: Sequence[str], json_rows: str) -> None: ...

    def close(self) -> None:
        """Roll back what is open, and let go."""


class Lock(Protocol):
    """Held by one process at a time, and free the moment that process dies."""

    def held(self) -> bool: ...

    def release(self) -> None: ...


class Engine(Protocol):
    description: str
    """Where the data is, with no password."""

    def connect(self) -> Connection: ...

    def try_lock(self, name: str) -> Lock | None: ...

    def close(self) -> None: ...


def _storable(value: Any) -> Any:
    """Text without what a database cannot hold: NUL and lone surrogates."""
    return _UNSTORABLE.sub("\ufffd", value) if isinstance(value, str) else value


class Session:
    """Statements on one connection."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def query(self, sql: str, *params: Value) -> list[Row]:
        """Run any statement. Only SELECT and RETURNING give the same rows on both engines."""
        return self._connection.execute(sql, [_storable(param) for param in params])

    def select(self, record: type[Record], sql: str, *params: Value) -> list[Record]:
        """Rows as dataclasses, matched by column name."""
        return [msgspec.convert(row, record) for row in self.query(sql, *params)]

    def insert(self, table: str, records: Iterable[Any]) -> None:
        """Add dataclasses or dicts in bulk. A key that is already there is left as it is."""
        rows = msgspec.to_builtins(list(records))
        if not rows:
            return
        try:
            encoded = msgspec.json.encode(rows)
            clean = b"\\u0000" not in encoded
        except UnicodeEncodeError:
            clean = False
        if not clean:
            rows = [{column: _storable(value) for column, value in row.items()} for row in rows]
            encoded = msgspec.json.encode(rows)
        self._connection.insert(table, list(rows[0]), encoded.decode())
