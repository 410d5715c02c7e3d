"""Reads CSV in its dialects, and text with one value a line."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from refusals.errors import InputError
from refusals.files.grid import (
    HEADER_WITHIN,
    NumberedCells,
    find_header,
    is_blank,
    read_grid,
    read_lines,
)
from refusals.files.rows import MAX_BYTES, MAX_ROWS, MAX_VALUES, Layout, Table, over_limit

_DELIMITERS = ",\t;|"
_ONE_COLUMN = "\0"
"""A delimiter that no decoded text holds."""
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;\t ]*\n', re.IGNORECASE)
_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_NAME = re.compile(r"\s*[\w.\-]*(?: [\w.\-]+)?\s*")


def read_delimited(text: str, layout: Layout, table: Table) -> None:
    csv.field_size_limit(MAX_BYTES)
    delimiters = _DELIMITERS
    if hint := _EXCEL_HINT.match(text):
        delimiters, text = hint[1], "\n" + text[hint.end() :]
    if sum(map(text.count, delimiters + "\n")) > MAX_VALUES:
        raise over_limit(table.name, MAX_VALUES, "cells")
    openings = {delimiter: _opening(text, delimiter) for delimiter in delimiters}
    headers = {
        delimiter: header
        for delimiter, opening in openings.items()
        if (header := find_header(opening, layout))
    }
    if headers:
        delimiter = max(headers, key=lambda key: (headers[key].fit, len(headers[key].cells)))
        header = headers[delimiter]
        if len(header.cells) == 1:
            delimiter = _ONE_COLUMN
        rows = _rows(text, delimiter, table.name)
        read_grid(rows, header, layout, table, table.name, delimiter=delimiter)
        return
    tabular = [rows for key, rows in openings.items() if _is_tabular(text, key, rows, layout)]
    if layout.lines and not tabular:
        read_lines(_rows(text, _ONE_COLUMN, table.name), layout.lines, table, table.name)
        return
    candidates = [row for opening in tabular or openings.values() for row in opening[:5]]
    number, cells = max(candidates, key=lambda row: len(row[1]), default=(1, []))
    raise layout.missing(cells, f"{table.name}, row {number}")


def _parse(text: str, delimiter: str, *, strict: bool) -> Iterator[list[str]]:
    lines = (match[0] for match in _LINE.finditer(text))
    return csv.reader(lines, delimiter=delimiter, strict=strict, skipinitialspace=delimiter != " ")


def _opening(text: str, delimiter: str) -> list[NumberedCells]:
    numbered = enumerate(_parse(text[:1_000_000], delimiter, strict=False), 1)
    return list(islice((row for row in numbered if not is_blank(row[1])), HEADER_WITHIN))


def _rows(text: str, delimiter: str, name: str) -> Iterator[NumberedCells]:
    """The rows that hold something, numbered as a spreadsheet would."""
    if text.count("\n") > MAX_ROWS:
        # Counting first makes the refusal quick.
        filled = filter(any, _parse(text, delimiter, strict=False))
        if next(islice(filled, MAX_ROWS + HEADER_WITHIN, None), None):
            raise over_limit(name, MAX_ROWS, "rows")
    rows = _parse(text, delimiter, strict=True)
    if _quotes_are_literal(text, delimiter):
        rows = (match[0].rstrip("\n").split(delimiter) for match in _LINE.finditer(text))
    number = 0
    try:
        for number, cells in enumerate(rows, 1):
            if not is_blank(cells):
                yield number, cells
    except csv.Error:
        raise InputError(
            f"{name}, row {number + 1}: a quote is not closed where its cell ends; "
            'inside quotes, write " as ""'
        ) from None


def _quotes_are_literal(text: str, delimiter: str) -> bool:
    """Lists and tab-separated files are often written with no quoting at all."""
    if delimiter not in (_ONE_COLUMN, "\t") or '"' not in text:
        return False
    with suppress(csv.Error):
        for _ in _parse(text, delimiter, strict=True):
            pass
        return False
    lines = (match[0] for match in _LINE.finditer(text))
    return len({line.count(delimiter) for line in lines if line.strip()}) == 1


def _is_tabular(text: str, delimiter: str, opening: list[NumberedCells], layout: Layout) -> bool:
    """Whether text with no usable header is a table all the same, and so no list of prompts."""
    rows = [cells for _, cells in opening]
    for cells in rows[:5]:
        names = len(cells) > 1 and all(map(_NAME.fullmatch, cells))
        if names and any(map(layout.column, cells)):
            return True
    body = rows[len(rows) // 3 :]
    if len(rows) < 2 or len({len(cells) for cells in body}) > 1 or len(body[0]) < 2:
        return False
    # In prose a comma or semicolon is followed by a space, or stands inside a number.
    bare = re.findall(rf"{re.escape(delimiter)}(?! |\d{{3}}\b)", text[:1_000_000])
    return len(bare) >= len(body)
