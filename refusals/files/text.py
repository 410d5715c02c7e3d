"""Decodes a text file."""

from pathlib import Path

from refusals.errors import InputError


def read_text(path: Path, max_bytes: int) -> str:
    """The file's text, with `\\n` line ends and no byte-order mark."""
    try:
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from error
    if len(data) > max_bytes:
        raise InputError(f"{path}: larger than the limit of {max_bytes:,} bytes")
    return data.decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
