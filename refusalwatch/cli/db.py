"""`refusalwatch db`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from refusals.errors import ConfigError, InputError
from refusalwatch.cli.common import ConfigOption, JsonOption, print_json, progress_bar

app = typer.Typer(help="Look after the database.", no_args_is_help=True)


@app.command()
def status(config: ConfigOption = None, as_json: JsonOption = False) -> None:
    """Show where the store is, its size and what it holds."""
    from rich.filesize import decimal

    from refusals.settings.load import load_settings
    from refusals.store.database import open_database
    from refusals.store.maintenance import store_status

    with open_database(load_settings(config)) as database:
        found = store_status(database)
    if as_json:
        print_json(found)
        return
    print(f"{found.location}: {decimal(found.size_bytes)}, store format {found.format_version}")
    for table, rows in found.rows.items():
        print(f"{rows:>12,}  {table}")


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(help="The DuckDB file to create.")],
    config: ConfigOption = None,
) -> None:
    """Copy the store, as it is at this moment, to a new DuckDB file."""
    from refusals.settings.load import load_settings
    from refusals.store.database import open_database
    from refusals.store.maintenance import back_up

    with open_database(load_settings(config)) as database, _counting_rows() as on_rows:
        copied = back_up(database, file, on_rows)
    print(f"Copied {sum(copied.values()):,} rows to {file}.")


@app.command()
def copy(
    source: Annotated[
        Path | None,
        typer.Option("--from", metavar="FILE", help="A DuckDB file. By default that in data_dir."),
    ] = None,
    target_url: Annotated[
        str | None,
        typer.Option("--to", metavar="URL", help="A PostgreSQL URL. By default database_url."),
    ] = None,
    config: ConfigOption = None,
) -> None:
    """Copy a DuckDB history to PostgreSQL. The file, and rows already there, stay as they are."""
    from refusals.settings.load import load_settings
    from refusals.store.database import Database
    from refusals.store.duckdb_engine import FILE_NAME, DuckDbEngine
    from refusals.store.maintenance import copy_store
    from refusals.store.postgres_engine import PostgresEngine

    settings = load_settings(config)
    source = source or settings.data_dir / FILE_NAME
    if not (target_url := target_url or settings.postgres_url()):
        raise ConfigError("there is nowhere to copy to: set database_url, or pass --to URL")
    if not source.is_file():
        raise InputError(f"{source}: there is no such file")
    with (
        Database(DuckDbEngine(source)) as history,
        Database(PostgresEngine(target_url)) as target,
        _counting_rows() as on_rows,
    ):
        copied = copy_store(history, target, on_rows)
    print(f"Copied {sum(copied.values()):,} rows to {target.engine.description}.")


@contextmanager
def _counting_rows() -> Iterator[Callable[[int], None]]:
    with progress_bar() as bar:
        task = bar.add_task("Copying rows", total=None)
        yield lambda rows: bar.advance(task, rows)
