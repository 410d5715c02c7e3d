"""A DuckDB file that this process has open."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import duckdb

from refusals.errors import StoreError
from refusals.store.duckdb_rewrite import Gate, quoted, rewrite
from refusals.store.engine import Row, TransientStoreError, Value

_CONFIG: dict[str, str | bool | int | float | list[str]] = {
    "autoinstall_known_extensions": False,
    "enable_external_access": False,
    # The proxy shares this process: a large query must leave it memory and a core.
    "memory_limit": "1GB",
    "threads": 2,
}
# A checkpoint holds a whole row group in memory, and the default is 122,880 rows of long texts.
_ROW_GROUP_SIZE = 8192
_DAMAGE = re.compile("(?i)corrupt|checksum|could not read (enough|all)|deserialize")


class DuckDbFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.broken = False
        """DuckDB gave the file up, as on a full disk. It has to be opened again."""
        self._damaged = False
        self.column_types: dict[str, dict[str, str]] = {}
        self.gate = Gate()
        if "?" in str(path.resolve()):  # it would take the rest for a URL's query
            raise StoreError(f"{path}: DuckDB cannot use a path with a `?`; choose another")
        with self.translated_errors():
            if not path.exists():
                if path.with_name(path.name + ".wal").exists():
                    raise StoreError(_stray_journal(path))
                _create(path)
            # Given any other kind of file, DuckDB would open a view on it, in memory.
            with path.open("rb") as file:
                if file.read(12)[8:] != b"DUCK":
                    raise StoreError(_damaged(path, "it is not a DuckDB file"))
            self._database = _open(path)

    def connect(self) -> "DuckDbConnection":
        self.gate.enter()
        try:
            with self.translated_errors():
                return DuckDbConnection(self, self._database.cursor())
        except StoreError:
            self.gate.leave()
            raise

    def rewrite(self) -> None:
        with self.gate.shut(self.path), self.translated_errors():
            self._database.execute("CHECKPOINT")
            self._database.close()
            self.broken = True
            try:
                rewrite(self.path, _CONFIG)
            finally:
                self._database = _open(self.path)
                self.broken = False

    def close(self) -> None:
        self.gate.enter()  # not in the middle of a rewrite
        if self._damaged:  # closing would write the journal into it
            with suppress(duckdb.Error):
                self._database.execute("PRAGMA disable_checkpoint_on_shutdown")
        with suppress(duckdb.Error):
            self._database.close()
        self.gate.leave()

    @contextmanager
    def translated_errors(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise StoreError(f"{self.path}: {error.strerror}") from error
        except duckdb.Error as error:
            self.broken |= isinstance(error, duckdb.FatalException)
            self._damaged |= bool(_DAMAGE.search(str(error).partition("\n")[0]))
            raise _translate(self.path, error) from None


class DuckDbConnection:
    def __init__(self, file: DuckDbFile, cursor: duckdb.DuckDBPyConnection) -> None:
        self._file = file
        self._cursor = cursor
        self._in_transaction = False
        self._closed = False

    def execute(self, sql: str, params: Sequence[Value]) -> list[Row]:
        if sql.startswith("VACUUM FULL"):  # DuckDB has none. It ends this connection.
            self.close()
            self._file.rewrite()
            return []
        with self._file.translated_errors():
            rows = self._cursor.execute(sql, params or None).fetchall()
            names = [column[0] for column in self._cursor.description or ()]
        if sql in ("BEGIN", "COMMIT"):
            self._in_transaction = sql == "BEGIN"
        return [dict(zip(names, row, strict=True)) for row in rows]

    def insert(self, table: str, columns: Sequence[str], json_rows: str) -> None:
        if table not in self._file.column_types:
            described = self.execute(f"DESCRIBE {table}", ())
            self._file.column_types[table] = {
                row["column_name"]: row["column_type"] for row in described
            }
        types = self._file.column_types[table]
        shape = json.dumps([{column: types[column] for column in columns}])
        # Through VALUES, or the planner would parse the JSON, at several times the cost.
        rows = f"SELECT unnest(from_json(j, '{shape}'), recursive := true) FROM (VALUES (?)) v(j)"
        # Without the conflict clause it takes half the CPU, but a failure ends a transaction.
        if not self._in_transaction:
            with suppress(TransientStoreError):
                self.execute(f"INSERT INTO {table} BY NAME {rows}", [json_rows])
                return
        self.execute(f"INSERT INTO {table} BY NAME {rows} ON CONFLICT DO NOTHING", [json_rows])

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            with suppress(duckdb.Error):
                self._cursor.close()
            self._file.gate.leave()


def _open(path: Path) -> duckdb.DuckDBPyConnection:
    # Only ATTACH takes a row group size.
    config = {**_CONFIG, "enable_external_access": True, "temp_directory": f"{path}.tmp"}
    database = duckdb.connect(config=config)
    try:
        database.execute(
            f"ATTACH {quoted(path)} AS store (TYPE duckdb, ROW_GROUP_SIZE {_ROW_GROUP_SIZE});"
            "USE store; DETACH memory; SET enable_external_access = false"
        )
    except duckdb.Error:
        database.close()
        raise
    return database


def _create(path: Path) -> None:
    # Under another name first, so that a kill cannot leave half a header behind.
    draft = path.with_name(path.name + ".new")
    draft.unlink(missing_ok=True)
    duckdb.connect(draft, config=_CONFIG).close()
    draft.chmod(0o600)
    draft.rename(path)


def _damaged(path: Path, cause: str) -> str:
    advice = "move it and any .wal file beside it away, then restore a backup or start afresh"
    return f"{path} is damaged, and was left as it is; {advice} ({cause})"


def _stray_journal(path: Path) -> str:
    return f"{path}.wal belongs to a database that was moved or replaced; move it away too"


def _translate(path: Path, error: duckdb.Error) -> StoreError:
    cause = str(error).partition("\n")[0]
    if isinstance(error, duckdb.ConversionException | duckdb.InvalidInputException):
        # These quote the value, which may be a user's text.
        return StoreError(f"{path}: a value was rejected ({type(error).__name__})")
    if "No space left" in cause or "File too large" in cause:
        return StoreError(f"{path}: the disk is full")
    if "Could not set lock" in cause:
        return StoreError(f"{path} is locked by another program; close it ({cause})")
    if "newer version" in cause or "version number" in cause:
        return StoreError(f"{path} was written by a newer version: upgrade refusalwatch ({cause})")
    if re.search("WAL (checkpoint iteration )?does not match", cause):
        return StoreError(_stray_journal(path))
    if _DAMAGE.search(cause):
        return StoreError(_damaged(path, cause))
    if isinstance(error, duckdb.TransactionException | duckdb.ConnectionException) or (
        "duplicate key" in cause.lower()
    ):
        return TransientStoreError(f"{path}: {cause}")
    return StoreError(f"{path}: {cause}")
