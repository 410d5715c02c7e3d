"""Reads rows from CSV, TSV, xlsx, JSON, JSON Lines, Parquet or plain text, gzipped or not."""

import re
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from refusals.errors import InputError
from refusals.files.delimited import read_delimited
from refusals.files.records import looks_like_json, read_json
from refusals.files.rows import MAX_BYTES, Layout, Row, Table, fold
from refusals.files.text import decode, read_bytes

__all__ = ["Row", "Table", "fold", "read_rows"]

# Each would otherwise pass for a list of prompts, or get a vaguer message.
_OTHER_FORMATS = {
    rb"\xd0\xcf\x11\xe0": "an old or password-protected Office file; save it as xlsx or CSV",
    rb"%PDF-": "a PDF, not a table",
    rb"\{\\rtf": "rich text; save it as plain text",
    rb"(?i)\s*<(!doctype html|html|\?xml)": "a web page or XML, not a table",
    rb"version https://git-lfs": "a Git LFS pointer, not the file that it stands for",
}
_MARKDOWN_FENCE = re.compile(r"```\w*\n(.*\n)```", re.DOTALL)


def read_rows(
    path: Path,
    columns: Mapping[str, Sequence[str]],
    required: Collection[str | tuple[str, ...]],
    *,
    lines: str | None = None,
) -> Table:
    """The file's rows, under the names in `columns`, which maps each name to its synonyms.

    The content decides the format. A tuple in `required` asks for any one of its columns.
    `lines` names the column that a file with no header fills, one value a line.
    """
    layout = Layout(columns, required, lines)
    table = Table(str(path))
    data = read_bytes(path, MAX_BYTES)
    for opening, problem in _OTHER_FORMATS.items():
        if re.match(opening, data[:1000]):
            raise InputError(f"{path}: {problem}")
    if data.startswith(b"PK\x03\x04"):
        from refusals.files.workbook import read_workbook

        read_workbook(data, layout, table)
    elif data.startswith(b"PAR1\x15") or (data.startswith(b"PAR1") and data.endswith(b"PAR1")):
        from refusals.files.parquet import read_parquet

        read_parquet(data, layout, table)
    else:
        text, code_page = decode(data, table.name)
        if code_page:
            table.notes.append(f"{path}: not Unicode, so read as {code_page}; UTF-8 is safer")
        if fenced := _MARKDOWN_FENCE.fullmatch(text.rstrip()):
            text = "\n" + fenced[1]
        if text.strip():
            (read_json if looks_like_json(text) else read_delimited)(text, layout, table)
    if not table.rows:
        raise InputError(f"{path}: holds no rows")
    return table
