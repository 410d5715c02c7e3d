"""Decodes a text file, however it was saved."""

import codecs
import gzip
import io
import re
import sys
import zlib
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

from refusals.errors import InputError

# UTF-32 comes first: its little-endian mark starts with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_SAMPLE_BYTES = 200_000
_PIECE_BYTES = 1 << 20


class Decoded(NamedTuple):
    text: str
    guessed_encoding: str | None
    """The code page, when the file was not Unicode."""


def read_text(path: Path, max_bytes: int) -> str:
    """The file's text, with `\\n` line ends and no byte-order mark."""
    return decode(read_bytes(path, max_bytes), str(path)).text


def read_bytes(path: Path, max_bytes: int) -> bytes:
    """The file's content, or for `-` standard input's. The limit also holds once unzipped."""
    too_large = InputError(f"{path}: larger than the limit of {max_bytes:,} bytes")
    is_stdin = str(path) == "-"
    try:
        if not is_stdin and path.stat().st_size > max_bytes:
            raise too_large
        # In pieces, since one read would reserve the whole limit. A pipe has no size to go by.
        buffer = io.BytesIO()
        with nullcontext(sys.stdin.buffer) if is_stdin else path.open("rb") as file:
            while buffer.tell() <= max_bytes and (piece := file.read(_PIECE_BYTES)):
                buffer.write(piece)
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from error
    data = buffer.getvalue()
    if len(data) > max_bytes:
        raise too_large
    if not data.startswith(b"\x1f\x8b"):
        return data
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as packed:
            # Seeking measures the content without keeping it.
            if (size := packed.seek(max_bytes + 1)) > max_bytes:
                raise too_large
            packed.rewind()
            return packed.read(size)
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{path}: a damaged gzip file: {error}") from error


def decode(data: bytes, name: str) -> Decoded:
    declared = _declared_encoding(data)
    guessed = None
    try:
        text = data.decode(declared or "utf-8")
    except UnicodeDecodeError as error:
        if b"\0" in data and not declared:
            raise InputError(f"{name}: not a text file, or a damaged one") from None
        guessed = None if declared or _is_mostly_utf8(data) else _guess_code_page(data)
        if not guessed:
            line = data[: error.start].decode(declared or "utf-8", "replace").count("\n") + 1
            raise InputError(
                f"{name}, line {line}: damaged text or mixed encodings; save the file as UTF-8"
            ) from None
        text = data.decode(guessed)
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise InputError(f"{name}, line {line}: holds a NUL character, which text files do not")
    # Joined files have a mark on later lines too, and DOS tools end a file with Ctrl-Z.
    text = re.sub("\r\r?\n|\r", "\n", text).replace("\n\ufeff", "\n")
    return Decoded(text.lstrip("\ufeff").removesuffix("\x1a"), guessed)


def _declared_encoding(data: bytes) -> str | None:
    """What a byte-order mark says, or else the zero bytes that UTF-16 puts beside ASCII."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[0:4096:2].count(0), data[1:4096:2].count(0)
    if max(even, odd) > 4 * min(even, odd) + len(data[:4096]) // 100:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _is_mostly_utf8(data: bytes) -> bool:
    """Reading such a file in a code page would garble every character that is intact."""
    text = data.decode("utf-8", "replace")
    damaged = text.count("\ufffd")
    intact = len(text) - len(text.encode("ascii", "ignore")) - damaged
    return intact >= damaged


def _guess_code_page(data: bytes) -> str | None:
    from refusals.files.code_pages import likeliest_code_page

    lines = (line for line in io.BytesIO(data) if not line.isascii())
    sample = bytearray()
    for line in lines:
        sample += line
        if len(sample) > _SAMPLE_BYTES:
            break
    code_page = likeliest_code_page(bytes(sample))
    try:
        return code_page if code_page and data.decode(code_page) else None
    except UnicodeDecodeError:
        return None
