"""What the `suites` commands share."""

from collections.abc import Iterable, Sequence
from typing import Annotated

import typer

from refusals.display import one_line
from refusalwatch.cli.common import terminal

SourceArgument = Annotated[
    str,
    typer.Argument(
        metavar="NAME_OR_FILE",
        help="A named suite, a file, or hf://datasets/OWNER/NAME@REVISION/PATH.",
    ),
]
_ROWS_SHOWN = 100


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from rich.table import Table

    table = Table(*headings, box=None, pad_edge=False)
    for column in table.columns:
        column.overflow = "fold"
    listed = list(rows)
    for row in listed[:_ROWS_SHOWN]:
        table.add_row(*(f"{c:,}" if isinstance(c, int) else one_line(str(c), 80) for c in row))
    terminal().print(table)
    if len(listed) > _ROWS_SHOWN:
        print(f"and {len(listed) - _ROWS_SHOWN:,} more; --json has them all")


def print_notes(notes: Iterable[str]) -> None:
    for note in notes:
        typer.echo(f"note: {one_line(note)}", err=True)
