"""Looks at a whole store, and copies one."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from refusals.errors import InputError, StoreError
from refusals.store.database import Database
from refusals.store.duckdb_engine import FILE_NAME, DuckDbEngine
from refusals.store.engine import Row, Session
from refusals.store.migrate import table_names

_PAGE_ROWS = 5_000


@dataclass(frozen=True)
class StoreStatus:
    location: str
    format_version: int
    size_bytes: int
    rows: dict[str, int]


def store_status(database: Database) -> StoreStatus:
    version = database.query("SELECT max(version) AS version FROM schema_migrations")[0]["version"]
    if isinstance(database.engine, DuckDbEngine):
        path = database.engine.path
        files = (path, path.with_name(path.name + ".wal"))
        size = sum(file.stat().st_size for file in files if file.exists())
    else:
        size = database.query("SELECT pg_database_size(current_database()) AS size")[0]["size"]
    rows = {table: _count(database, table) for table in table_names()}
    return StoreStatus(database.engine.description, version, size, rows)


def copy_store(
    source: Database, target: Database, on_rows: Callable[[int], None] = lambda rows: None
) -> dict[str, int]:
    """Copy every table as it was at one moment. Rows that the target already has stay."""

    def copy(session: Session) -> dict[str, int]:
        if not isinstance(source.engine, DuckDbEngine):  # DuckDB always reads from a snapshot
            session.query("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        copied = dict.fromkeys(table_names(), 0)
        for table in copied:
            for page in _pages(session, table):
                target.insert(table, page)
                copied[table] += len(page)
                on_rows(len(page))
            if _count(target, table) < copied[table]:
                raise StoreError(f"{target.engine.description} did not take all of {table}")
        return copied

    target.query("SELECT 1")  # fail now if it cannot be reached, even with nothing to copy
    return source.transact(copy)


def back_up(
    source: Database, path: Path, on_rows: Callable[[int], None] = lambda rows: None
) -> dict[str, int]:
    """Write a DuckDB file that appears only once it is whole."""
    if path.exists():
        raise InputError(f"{path} already exists; a backup never overwrites a file")
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=path.parent, prefix=".backup-") as folder:
        draft = Path(folder, FILE_NAME)
        with Database(DuckDbEngine(draft)) as target:
            copied = copy_store(source, target, on_rows)
            target.query("CHECKPOINT")
        draft.rename(path)
    return copied


def _count(database: Database, table: str) -> int:
    return int(database.query(f"SELECT count(*) AS n FROM {table}")[0]["n"])


def _pages(session: Session, table: str) -> Iterator[list[Row]]:
    key = _primary_key(session, table)
    columns = ", ".join(f'"{column}"' for column in key)
    order = f"ORDER BY {columns} LIMIT {_PAGE_ROWS}"
    # The test on the first column is redundant, but lets DuckDB skip blocks.
    after = f'"{key[0]}" >= ? AND ({columns}) > ({", ".join("?" * len(key))})'
    page = session.query(f"SELECT * FROM {table} {order}")
    while page:
        yield page
        last = [page[-1][column] for column in key]
        page = session.query(f"SELECT * FROM {table} WHERE {after} {order}", last[0], *last)


def _primary_key(session: Session, table: str) -> list[str]:
    rows = session.query(
        """
        SELECT column_name FROM information_schema.key_column_usage
        JOIN information_schema.table_constraints USING (table_schema, table_name, constraint_name)
        WHERE constraint_type = 'PRIMARY KEY' AND table_schema = current_schema() AND table_name = ?
        ORDER BY ordinal_position
        """,
        table,
    )
    return [row["column_name"] for row in rows]
