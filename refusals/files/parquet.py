"""Reads a Parquet file."""

import tempfile
from pathlib import Path

import duckdb

from refusals.errors import InputError
from refusals.files.rows import MAX_BYTES, MAX_ROWS, Layout, Row, Table, over_limit

_OPTIONS: dict[str, str | bool | int | float | list[str]] = {
    "autoinstall_known_extensions": False,
    "memory_limit": "2GB",
    "temp_directory": "",
    "threads": 1,
}


def read_parquet(data: bytes, layout: Layout, table: Table) -> None:
    # A copy, because DuckDB would take the user's file name as a pattern or a URL.
    with tempfile.TemporaryDirectory() as folder, duckdb.connect(config=_OPTIONS) as connection:
        copy = Path(folder, "table.parquet")
        copy.write_bytes(data)
        try:
            _read(connection, str(copy), layout, table)
        except duckdb.Error as error:
            reason = str(error).splitlines()[0].replace(str(copy), table.name)
            raise InputError(f"{table.name}: not a readable Parquet file: {reason}") from error


def _read(connection: duckdb.DuckDBPyConnection, file: str, layout: Layout, table: Table) -> None:
    def select(what: str) -> duckdb.DuckDBPyConnection:
        return connection.execute(f"SELECT {what} FROM read_parquet(?)", [file])

    if select("count(*)").fetchall()[0][0] > MAX_ROWS:
        raise over_limit(table.name, MAX_ROWS, "rows")
    described = connection.execute("DESCRIBE FROM read_parquet(?)", [file]).fetchall()
    names = [column[0] for column in described]
    positions = layout.positions(names, table.name)
    headings = {name: names[at] for name, at in positions.items()}
    columns = [f"#{at + 1}" for at in positions.values()]
    # Measured, since a dictionary can repeat one long value on every row at no cost in size.
    sizes = select(", ".join(f"sum(strlen({column}::VARCHAR))" for column in columns))
    if sum(size or 0 for size in sizes.fetchall()[0]) > MAX_BYTES:
        raise over_limit(table.name, MAX_BYTES, "bytes when unpacked")
    for number, cells in enumerate(select(", ".join(columns)).fetchall(), 1):
        if any(cell is not None for cell in cells):
            values = dict(zip(positions, cells, strict=True))
            table.add(Row(values, f"{table.name}, row {number}", headings))
