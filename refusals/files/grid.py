"""Finds the header in rows of cells, and reads the rows under it."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from refusals.errors import InputError
from refusals.files.rows import Layout, Row, Table, as_text

HEADER_WITHIN = 50
"""How many rows may stand above the header, not counting empty ones."""

_ONE_SYNONYM = (1, 0)

NumberedCells = tuple[int, Sequence[Any]]


class Header(NamedTuple):
    fit: tuple[int, int]
    number: int
    cells: Sequence[Any]


def is_blank(cells: Sequence[Any]) -> bool:
    return all(cell is None or (isinstance(cell, str) and not cell.strip()) for cell in cells)


def find_header(opening: Iterable[NumberedCells], layout: Layout) -> Header | None:
    headers = []
    after_a_question = False
    for number, cells in opening:
        texts = [as_text(cell).strip() for cell in cells]
        prose = after_a_question or any(text.endswith(("?", ".", "!")) for text in texts)
        # In a list of prompts, a lone word such as "text" or "question" is no heading.
        if (fit := layout.fit(cells)) and not (prose and fit == _ONE_SYNONYM):
            headers.append(Header(fit, number, cells))
        after_a_question |= any(text.endswith("?") for text in texts)
    return max(headers, key=lambda header: header.fit, default=None)


def read_grid(
    rows: Iterable[NumberedCells],
    header: Header,
    layout: Layout,
    table: Table,
    place: str,
    *,
    delimiter: str = "",
) -> None:
    """Add the rows under `header`. With a `delimiter`, a row wider than the header is a fault."""
    positions = layout.positions(header.cells, f"{place}, row {header.number}")
    headings = {name: header.cells[index].strip() for name, index in positions.items()}
    width = len(header.cells)
    above = repeats = 0
    short = []
    for number, cells in rows:
        if number <= header.number:
            above += number < header.number
        elif cells == header.cells or (delimiter == "|" and not "".join(cells).strip("-: ")):
            repeats += 1
        elif delimiter and not is_blank(cells[width:]):
            raise InputError(
                f"{place}, row {number}, column {width + 1}: more cells than the header has; "
                f"put quotes around text that holds {delimiter!r}"
            )
        else:
            if delimiter and len(cells) <= max(positions.values()):
                short.append(number)
            values = {name: cells[at] if at < len(cells) else "" for name, at in positions.items()}
            table.add(Row(values, f"{place}, row {number}", headings))
    if above:
        table.notes.append(f"{place}: skipped {above} row(s) above the header, row {header.number}")
    if short:
        table.notes.append(f"{place}: {len(short)} row(s) lack cells; the first is row {short[0]}")
    if repeats:
        table.notes.append(f"{place}: skipped {repeats} row(s) that repeat or underline the header")


def read_lines(rows: Iterable[NumberedCells], column: str, table: Table, place: str) -> None:
    """Add rows of one cell each, with no header."""
    for number, cells in rows:
        texts = [text for cell in cells if (text := as_text(cell).strip())]
        if len(texts) > 1:
            raise InputError(f"{place}, row {number}: several cells, but no header names them")
        table.add(Row({column: texts[0]}, f"{place}, row {number}"))
