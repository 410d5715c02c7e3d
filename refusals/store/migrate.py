"""Brings a store up to date with the numbered files in `migrations/`.

A released file never changes. A change of schema is a new file with the next number.
"""

import re
import time
from importlib import resources

from refusals.errors import StoreError
from refusals.store.engine import Session


def migrations() -> dict[int, str]:
    files = resources.files("refusals.store").joinpath("migrations").iterdir()
    return {
        int(file.name.partition("_")[0]): file.read_text(encoding="utf-8")
        for file in sorted(files, key=lambda file: file.name)
        if file.name.endswith(".sql")
    }


def table_names() -> list[str]:
    """Our own tables. A PostgreSQL schema may hold others."""
    return re.findall(r"(?m)^CREATE TABLE (\w+)", "\n".join(migrations().values()))


def migrate(session: Session, description: str) -> None:
    known = migrations()
    applied = _applied_versions(session)
    if unknown := applied - known.keys():
        raise StoreError(
            f"{description} was written by a newer refusalwatch (store format {max(unknown)}; "
            f"this one reads up to {max(known)}): upgrade refusalwatch. It was left as it is"
        )
    for version in sorted(known.keys() - applied):
        session.query("BEGIN")
        session.query(
            "CREATE TABLE IF NOT EXISTS schema_migrations "
            "(version BIGINT PRIMARY KEY, applied_at DOUBLE PRECISION NOT NULL)"
        )
        # The row comes first: of two processes that start together, its key admits one.
        session.query("INSERT INTO schema_migrations VALUES (?, ?)", version, time.time())
        session.query(known[version])
        session.query("COMMIT")


def _applied_versions(session: Session) -> set[int]:
    if not session.query(
        "SELECT 1 FROM information_schema.tables "
        "WHERE table_name = 'schema_migrations' AND table_schema = current_schema()"
    ):
        return set()
    return {row["version"] for row in session.query("SELECT version FROM schema_migrations")}
