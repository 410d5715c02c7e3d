"""Writes a DuckDB file afresh. Deleted rows stay readable in the file until that is done."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import duckdb

from refusals.errors import StoreError

_WAIT_SECONDS = 30


class Gate:
    """Counts the open connections, so that a rewrite can have the file to itself."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._inside = 0
        self._shut = False

    def enter(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not self._shut)
            self._inside += 1

    def leave(self) -> None:
        with self._changed:
            self._inside -= 1
            self._changed.notify_all()

    @contextmanager
    def shut(self, path: Path) -> Iterator[None]:
        with self._changed:
            self._changed.wait_for(lambda: not self._shut)
            self._shut = True
            alone = self._changed.wait_for(lambda: not self._inside, _WAIT_SECONDS)
        try:
            if not alone:
                raise StoreError(f"{path} is busy with a long query")
            yield
        finally:
            with self._changed:
                self._shut = False
                self._changed.notify_all()


def rewrite(path: Path, config: dict[str, Any]) -> None:
    """`path` must be closed and checkpointed. It is replaced in one step, or not at all."""
    path = path.resolve()
    draft = path.with_name(path.name + ".new")
    _remove(draft)
    try:
        with duckdb.connect(draft, config=config | {"enable_external_access": True}) as fresh:
            draft.chmod(0o600)
            [(name,)] = fresh.execute("SELECT current_database()").fetchall()
            fresh.execute(f"ATTACH {quoted(path)} AS before_rewrite (READ_ONLY)")
            fresh.execute(f'COPY FROM DATABASE before_rewrite TO "{name}"')
            fresh.execute("CHECKPOINT")
        _journal(path).unlink(missing_ok=True)
        draft.rename(path)
    finally:
        _remove(draft)


def quoted(path: Path) -> str:
    """As an SQL string, since ATTACH takes no parameter."""
    return "'{}'".format(str(path).replace("'", "''"))


def _journal(path: Path) -> Path:
    return path.with_name(path.name + ".wal")


def _remove(draft: Path) -> None:
    draft.unlink(missing_ok=True)
    _journal(draft).unlink(missing_ok=True)
