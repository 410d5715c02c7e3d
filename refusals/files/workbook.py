"""Reads an Excel workbook."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

import openpyxl
from openpyxl.utils.cell import column_index_from_string
from openpyxl.utils.escape import unescape

from refusals.errors import InputError
from refusals.files.grid import (
    HEADER_WITHIN,
    NumberedCells,
    find_header,
    is_blank,
    read_grid,
    read_lines,
)
from refusals.files.rows import MAX_BYTES, MAX_VALUES, Layout, Table, over_limit

_EXCEL_ROWS = 1_048_576
_MERGE = re.compile(rb'mergeCell ref="([A-Z]+)(\d+):[A-Z]+(\d+)"')


def read_workbook(data: bytes, layout: Layout, table: Table) -> None:
    try:
        _check_size(data, table.name)
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            _read_sheets(book.worksheets, layout, table)
    except InputError:
        raise
    except Exception as error:
        # openpyxl has no error of its own: a damaged part raises whatever its parser meets.
        raise InputError(f"{table.name}: not a readable xlsx workbook: {error}") from error


def _check_size(data: bytes, name: str) -> None:
    """zipfile never unpacks more than a part declares, so the declared sizes can be trusted."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_BYTES:
            raise over_limit(name, MAX_BYTES, "bytes when unpacked")
        if not any(part.startswith("xl/") for part in archive.namelist()):
            raise InputError(f"{name}: a zip file, but no xlsx workbook; unpack it or save as xlsx")
        tags = rows = 0
        for part in archive.infolist():
            with archive.open(part) as file:
                while chunk := file.read(1 << 20):
                    tags += chunk.count(b"<") - chunk.count(b"</")
                    rows += chunk.count(b"<row ") + chunk.count(b"<row>")
        if rows > _EXCEL_ROWS:
            raise over_limit(name, _EXCEL_ROWS, "rows")
        if tags > MAX_VALUES:
            raise over_limit(name, MAX_VALUES, "values")


def _read_sheets(sheets: list[Any], layout: Layout, table: Table) -> None:
    headless = []
    for sheet in sheets:
        place = table.name if len(sheets) == 1 else f"{table.name}, sheet {sheet.title!r}"
        rows = _rows(sheet, place)
        opening = list(islice(rows, HEADER_WITHIN))
        if opening and sheet.sheet_state != "visible":
            table.notes.append(f"{place}: skipped, as it is hidden")
        elif header := find_header(opening, layout):
            if table.rows:
                table.notes.append(f"{place}: added to the rows of the sheets before it")
            read_grid(chain(opening, rows), header, layout, table, place)
        elif opening:
            headless.append((place, opening, rows))
    if table.rows or not headless:
        table.notes += [f"{place}: skipped, as it has no header" for place, _, _ in headless]
        return
    place, opening, rows = headless[0]
    number, widest = max(opening, key=lambda row: sum(cell is not None for cell in row[1]))
    if not layout.lines or len(headless) > 1 or sum(cell is not None for cell in widest) > 1:
        raise layout.missing(widest, f"{place}, row {number}")
    read_lines(chain(opening, rows), layout.lines, table, place)


def _rows(sheet: Any, place: str) -> Iterator[NumberedCells]:
    # Some writers declare a wrong size, which would hide rows.
    sheet.reset_dimensions()
    merges = _merged_downwards(sheet)
    carried: dict[int, tuple[int, Any]] = {}
    seen = 0
    for number, cells in enumerate(sheet.iter_rows(values_only=True), 1):
        seen += len(cells)
        if number > _EXCEL_ROWS:
            raise over_limit(place, _EXCEL_ROWS, "rows")
        if seen > MAX_VALUES:
            raise over_limit(place, MAX_VALUES, "cells")
        if is_blank(cells):
            continue
        row = [_plain(cell) if isinstance(cell, str) else cell for cell in cells]
        carried = {at: merge for at, merge in carried.items() if merge[0] >= number}
        for at, (_, value) in carried.items():
            row += [None] * (at + 1 - len(row))
            row[at] = value
        carried |= {at: (last, row[at]) for at, last in merges.get(number, ()) if at < len(row)}
        seen += len(row) - len(cells)
        yield number, row


def _merged_downwards(sheet: Any) -> dict[int, list[tuple[int, int]]]:
    """By first row: the column index and last row. A streamed openpyxl sheet does not tell."""
    merges: dict[int, list[tuple[int, int]]] = {}
    with sheet._get_source() as source:
        for column, first, last in _MERGE.findall(source.read()):
            at = column_index_from_string(column.decode()) - 1
            merges.setdefault(int(first), []).append((at, int(last)))
    return merges


def _plain(cell: str) -> str:
    return unescape(cell).replace("\r\n", "\n").replace("\r", "\n")
