"""Keeps untrusted text as text in a terminal or a spreadsheet."""

import re
from datetime import UTC, datetime

# Control characters, line separators, bidirectional overrides and lone surrogates.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
)
_SPELLED_OUT = re.compile(r"\\(?:r|x[0-9a-f]{2}|u[0-9a-f]{4})")
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")


def printable(text: str) -> str:
    """Spell out every character that could move a cursor or reorder a line."""
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text)


def from_printable(shown: str) -> str:
    """Undo `printable`. Text that held such an escape to begin with comes out changed."""

    def character(match: re.Match[str]) -> str:
        meant = match[0].encode().decode("unicode_escape")
        return meant if printable(meant) == match[0] else match[0]

    return _SPELLED_OUT.sub(character, shown)


def one_line(text: str, width: int | None = None) -> str:
    line = printable(" ".join(text.split()))
    return line if width is None or len(line) <= width else line[: width - 1] + "…"


def spreadsheet_cell(text: str) -> str:
    return "'" + text if _FORMULA.match(text) else text


def iso_time(epoch_seconds: float) -> str:
    return datetime.fromtimestamp(epoch_seconds, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
