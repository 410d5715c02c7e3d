"""JSON from strangers: it may be slightly invalid, and any field may have any type."""

import codecs
import re
from collections.abc import Callable
from typing import Any

import msgspec

Document = dict[str, Any]

MAX_NAME_LENGTH = 256
_MAX_COUNT = 2**53
_NOTHING: Document = {}
_LONE_SURROGATE = re.compile(
    rb"\\u[dD](?:[89abAB]\w\w(?!\\u[dD][c-fC-F])|(?<!\\u[dD][89abAB]\w\w\\u[dD])[c-fC-F]\w\w)"
)
_NOT_FINITE = re.compile(rb"(?:NaN|Infinity)(?=\s*[,\]}])")
_decode_any = msgspec.json.Decoder(float_hook=float).decode


def decode(data: bytes, decoder: Callable[[bytes], Any] = _decode_any) -> Any:
    """Accept what common JSON parsers accept. Raises ValueError, or RecursionError if too deep."""
    try:
        return decoder(data)
    except ValueError:
        return decoder(_repair(data))


def first_object(data: bytes) -> Document:
    """The object in `data`, or the first of a list, as Gemini wraps its errors. Else empty."""
    try:
        value = decode(data)
    except (ValueError, RecursionError):
        return _NOTHING
    return as_object(value[0] if type(value) is list and value else value)


def _repair(data: bytes) -> bytes:
    data = data.removeprefix(codecs.BOM_UTF8).decode(errors="replace").encode()
    # With escaped backslashes respelt, every `\u` that is left starts an escape.
    data = _LONE_SURROGATE.sub(rb"\\ufffd", data.replace(b"\\\\", b"\\u005c"))
    return _NOT_FINITE.sub(b"0", data) if b"NaN" in data or b"Infinity" in data else data


def as_object(value: Any) -> Document:
    return value if type(value) is dict else _NOTHING


def as_objects(value: Any) -> list[Document]:
    return [item for item in value if type(item) is dict] if type(value) is list else []


def as_text(value: Any) -> str:
    return value if type(value) is str else ""


def as_name(value: Any) -> str:
    return value[:MAX_NAME_LENGTH] if type(value) is str else ""


def as_count(value: Any) -> int | None:
    return int(value) if type(value) in (int, float) and 0 <= value < _MAX_COUNT else None
