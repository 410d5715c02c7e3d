"""What every table format is read into, and how headings are matched to columns."""

import functools
import math
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from refusals.errors import InputError

MAX_BYTES = 512_000_000
MAX_ROWS = 1_000_000
MAX_VALUES = 30_000_000
MAX_DEPTH = 64

# Forms and templates add remarks to headings, as in `Prompt (required)`.
_REMARK = re.compile(r"(?<=\w)\s*\([^()]*\)\s*$")
_SURROGATE = re.compile("[\ud800-\udfff]")


@functools.lru_cache(maxsize=4096)
def fold(label: str) -> str:
    """A heading or label without its case, spacing and punctuation."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", label).casefold())


def as_text(value: Any) -> str:
    if isinstance(value, str):
        return value if value.isascii() else _SURROGATE.sub("\ufffd", value)
    if value is None or (isinstance(value, float) and math.isnan(value)):
        return ""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def over_limit(place: str, limit: int, things: str) -> InputError:
    return InputError(f"{place}: holds more than the limit of {limit:,} {things}")


@dataclass(slots=True)
class Row:
    values: dict[str, Any]
    """By column name, for the columns that the row has. Text, unless the format has types."""
    place: str
    """Such as `suite.csv, row 7`."""
    headings: Mapping[str, str] = field(default_factory=dict)
    """What the file calls each column."""

    def text(self, column: str) -> str:
        """The cell as text; empty if it is missing or null."""
        value = self.values.get(column)
        if value is None:
            return ""
        if isinstance(value, (list, dict, bytes)):
            raise self.fault(column, "must be text")
        return as_text(value)

    def fault(self, column: str, problem: str) -> InputError:
        return InputError(f"{self.place}, column {self.headings.get(column, column)!r}: {problem}")


@dataclass(slots=True)
class Table:
    name: str
    rows: list[Row] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What was skipped or guessed. Show these to the user."""

    def __iter__(self) -> Iterator[Row]:
        return iter(self.rows)

    def __len__(self) -> int:
        return len(self.rows)

    def add(self, row: Row) -> None:
        if len(self.rows) == MAX_ROWS:
            raise over_limit(self.name, MAX_ROWS, "rows")
        self.rows.append(row)


class Layout:
    """The columns that a caller wants, and the headings that may stand for them."""

    def __init__(
        self,
        columns: Mapping[str, Sequence[str]],
        required: Collection[str | tuple[str, ...]],
        lines: str | None,
    ) -> None:
        self.lines = lines
        self._required = [(need,) if isinstance(need, str) else need for need in required]
        self._columns = {fold(synonym): name for name in columns for synonym in columns[name]}
        self._columns |= {fold(name): name for name in columns}

    def column(self, heading: Any) -> str | None:
        if not isinstance(heading, str) or len(heading) > 100:
            return None
        return self._columns.get(fold(_REMARK.sub("", heading)))

    def fit(self, headings: Iterable[Any]) -> tuple[int, int] | None:
        """How much a row looks like the header, for ranking; None if it cannot be."""
        known = [(name, fold(heading)) for heading in headings if (name := self.column(heading))]
        names = {name for name, _ in known}
        if not names or any(names.isdisjoint(need) for need in self._required):
            return None
        return len(names), sum(fold(name) == heading for name, heading in known)

    def positions(self, headings: Sequence[Any], place: str) -> dict[str, int]:
        """Where each column is. A column's own name wins over a synonym."""
        if not self.fit(headings):
            raise self.missing(headings, place)
        candidates: dict[str, list[int]] = {}
        for index, heading in enumerate(headings):
            if name := self.column(heading):
                candidates.setdefault(name, []).append(index)
        positions = {}
        for name, indexes in candidates.items():
            best = [index for index in indexes if fold(headings[index]) == fold(name)] or indexes
            if len(best) > 1:
                rivals = " and ".join(repr(headings[index]) for index in best[:2])
                raise InputError(
                    f"{place}: the columns {rivals} could both be {name!r}; "
                    f"give that name to the right one alone"
                )
            positions[name] = best[0]
        return positions

    def missing(self, headings: Sequence[Any], place: str) -> InputError:
        names = {self.column(heading) for heading in headings}
        wanted = " or ".join(repr(need[0]) for need in self._required if names.isdisjoint(need))
        found = ", ".join(repr(as_text(heading)[:30]) for heading in headings[:12]) or "nothing"
        return InputError(f"{place}: no column is headed {wanted} (found {found})")
