"""A DuckDB file with the journal that a kill leaves beside it."""

import pytest

from refusals.errors import StoreError
from refusals.store.database import Database
from refusals.store.duckdb_engine import FILE_NAME, DuckDbEngine

SPOT = "a place to damage"


@pytest.fixture
def killed(tmp_path):
    path = tmp_path / FILE_NAME
    with Database(DuckDbEngine(path)) as database:
        database.query("CREATE TABLE notes AS SELECT repeat(?, 5000) AS text", SPOT)
        database.query("CHECKPOINT")
        database.insert("canaries", [{"name": "night", "first_seen_at": 1}])
        left = {file: file.read_bytes() for file in (path, tmp_path / f"{FILE_NAME}.wal")}
    for file, data in left.items():
        file.write_bytes(data)
    return path


def read_notes(path):
    with Database(DuckDbEngine(path)) as database:
        return database.query("SELECT * FROM notes")


def test_the_journal_is_not_written_into_a_damaged_file(killed):
    damaged = killed.read_bytes().replace(SPOT.encode(), SPOT.upper().encode())
    killed.write_bytes(damaged)
    with pytest.raises(StoreError, match="is damaged"):
        read_notes(killed)
    assert killed.read_bytes() == damaged


def test_a_journal_that_was_left_behind_is_named(killed):
    killed.unlink()
    with pytest.raises(StoreError, match=r"\.wal belongs to a database that was moved"):
        read_notes(killed)
    assert not killed.exists()
