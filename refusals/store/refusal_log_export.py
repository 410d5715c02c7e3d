"""Log entries as JSON Lines, CSV and Parquet."""

import csv
import io
import json
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import fields
from pathlib import Path
from typing import Any

from refusals.display import iso_time, spreadsheet_cell
from refusals.errors import InputError
from refusals.store.refusal_log import Entry

COLUMNS = [field.name for field in fields(Entry) if field.name not in ("stored_at", "group_key")]
_PARQUET_TYPES = {
    "time": "TIMESTAMPTZ",
    "score": "DOUBLE",
    "status": "INTEGER",
    "streamed": "BOOLEAN",
    "duration_seconds": "DOUBLE",
}


def as_record(entry: Entry) -> dict[str, Any]:
    return {column: getattr(entry, column) for column in COLUMNS} | {"time": iso_time(entry.time)}


def json_lines(entries: Iterable[Entry]) -> Iterator[str]:
    """In ASCII, so that no text can act on a terminal or end a line."""
    return (json.dumps(as_record(entry)) + "\n" for entry in entries)


def csv_lines(entries: Iterable[Entry]) -> Iterator[str]:
    """With a byte-order mark, which Excel needs to read UTF-8. No cell can be a formula."""
    yield "\ufeff" + _csv_line(COLUMNS)
    for entry in entries:
        yield _csv_line(as_record(entry).values())


def _csv_line(values: Iterable[object]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(spreadsheet_cell(v) if isinstance(v, str) else v for v in values)
    return line.getvalue()


def write_parquet(entries: Iterable[Entry], path: Path) -> None:
    import duckdb

    types = {column: _PARQUET_TYPES.get(column, "VARCHAR") for column in COLUMNS}
    with tempfile.TemporaryDirectory(prefix="refusalwatch-") as folder:
        rows, table = Path(folder, "log.jsonl"), Path(folder, "log.parquet")
        with rows.open("w") as file:
            file.writelines(json_lines(entries))
        try:
            with duckdb.connect(config={"autoinstall_known_extensions": False}) as engine:
                read = f"read_json($rows, format = 'newline_delimited', columns = {types})"
                places = {"rows": str(rows), "table": str(table)}
                engine.execute(f"COPY (FROM {read}) TO $table (FORMAT parquet)", places)
        except duckdb.Error as error:  # its message could quote a user's text
            raise InputError(f"{path}: could not be written ({type(error).__name__})") from None
        with table.open("rb") as source, path.open("wb") as target:
            shutil.copyfileobj(source, target)


def export(entries: Iterable[Entry], path: Path, file_format: str) -> int:
    """Write a file that only its owner can read, whole or not at all. Gives the row count."""
    written = 0

    def counted() -> Iterator[Entry]:
        nonlocal written
        for entry in entries:
            written += 1
            yield entry

    if not path.parent.is_dir() or (path.exists() and not path.is_file()):
        raise InputError(f"{path}: must be a file in a folder that exists")
    with tempfile.TemporaryDirectory(prefix=".refusalwatch-", dir=path.parent) as folder:
        draft = Path(folder, path.name)
        draft.touch(0o600)
        if file_format == "parquet":
            write_parquet(counted(), draft)
        else:
            with draft.open("w", encoding="utf-8", newline="") as file:
                file.writelines((csv_lines if file_format == "csv" else json_lines)(counted()))
        draft.replace(path)
    return written
