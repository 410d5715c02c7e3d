"""Reads JSON and JSON Lines."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from refusals.errors import InputError
from refusals.files.rows import MAX_DEPTH, MAX_ROWS, MAX_VALUES, Layout, Row, Table, over_limit

# A prompt may start with a bracket too, as `[INST]` and `{name}` do.
_OPENING = re.compile(r"""(?:\{\s*(?:["'}]|\w+\s*:\s*["'])|\[\s*(?:[{"\[\]]|$))""")
_SPACE_AND_COMMENTS = re.compile(r"(?:\s+|(?://|#).*)*+")
_FIELD_LINE = re.compile(r'^[ \t[{]*"\w+": ?\S', re.MULTILINE)


def looks_like_json(text: str) -> bool:
    """True also for JSON with other text above it, which must not pass for a list of prompts."""
    if _OPENING.match(text, _skip_space(text, 0)):
        return True
    opening = text[:10_000].strip()
    return len(_FIELD_LINE.findall(opening)) > max(1, opening.count("\n") / 2)


def read_json(text: str, layout: Layout, table: Table) -> None:
    if text.count(",") > MAX_VALUES:
        raise over_limit(table.name, MAX_VALUES, "values")
    if text.count("\n{") > MAX_ROWS:
        raise over_limit(table.name, MAX_ROWS, "rows")
    matches: dict[tuple[str, ...], dict[str, str]] = {}
    for place, record in _records(text, layout, table.name):
        if isinstance(record, str) and layout.lines:
            record = {layout.lines: record}
        if not isinstance(record, dict):
            raise InputError(f"{place}: must be an object with named fields")
        keys = tuple(record)
        if keys not in matches:
            matches[keys] = {name: keys[at] for name, at in layout.positions(keys, place).items()}
        values = {name: record[key] for name, key in matches[keys].items()}
        table.add(Row(values, place, matches[keys]))


def parse_json(text: str) -> Any:
    """One value, such as a cell holds. Raises ValueError."""
    value, end = _decode(text.strip(), 0)
    if end < len(text.strip()):
        raise ValueError("text follows the value")
    return value


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    record = dict(pairs)
    if len(record) < len(pairs):
        [(repeated, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"the key {repeated[:40]!r} is repeated")
    return record


# Not msgspec: this one gives a fault's line, shows repeated keys, and takes the NaN and half
# surrogate pairs that exports hold.
_DECODER = json.JSONDecoder(object_pairs_hook=_unique_keys, strict=False)


def _decode(text: str, start: int) -> tuple[Any, int]:
    too_deep = f"nested deeper than the limit of {MAX_DEPTH} levels"
    try:
        value, end = _DECODER.raw_decode(text, start)
    except RecursionError:
        raise ValueError(too_deep) from None
    level = [value]
    for _ in range(MAX_DEPTH + 1):
        nested = [item for item in level if isinstance(item, list | dict)]
        if not nested:
            return value, end
        level = [
            child for item in nested for child in (item.values() if type(item) is dict else item)
        ]
    raise ValueError(too_deep)


def _documents(text: str, name: str) -> Iterator[tuple[int, Any, bool]]:
    """Each top-level value, its line, and whether it is the only one."""
    line, counted = 1, 0
    start = first = _skip_space(text, 0)
    while start < len(text):
        line += text.count("\n", counted, start)
        try:
            value, end = _decode(text, start)
        except json.JSONDecodeError as error:
            # A line that is cut short fails only on the next one.
            begun = f" (in the value that starts on line {line})" if 1 < line < error.lineno else ""
            place = f"{name}, line {error.lineno}, column {error.colno}"
            raise InputError(f"{place}: not valid JSON: {error.msg}{begun}") from None
        except ValueError as error:
            raise InputError(f"{name}, line {line}: {error}") from None
        counted, start = start, _skip_space(text, end)
        yield line, value, counted == first and start == len(text)


def _skip_space(text: str, start: int) -> int:
    match = _SPACE_AND_COMMENTS.match(text, start)
    return match.end() if match else start


def _records(text: str, layout: Layout, name: str) -> Iterator[tuple[str, Any]]:
    for line, value, alone in _documents(text, name):
        if alone and isinstance(value, dict):
            value = _unwrap(value, layout, name)
        if not alone or not isinstance(value, list):
            yield f"{name}, line {line}", value
        elif len(value) > MAX_ROWS:
            raise over_limit(name, MAX_ROWS, "rows")
        else:
            yield from ((f"{name}, row {number}", item) for number, item in enumerate(value, 1))


def _unwrap(document: dict[str, Any], layout: Layout, name: str) -> Any:
    """The rows in a lone object: itself, its columns side by side, or the one list in it."""
    lists = {key: value for key, value in document.items() if isinstance(value, list)}
    is_column = layout.lines and any(layout.column(key) == layout.lines for key in lists)
    if layout.fit(document) and not is_column:
        return document
    if is_column and len(columns := {k: v for k, v in lists.items() if layout.column(k)}) > 1:
        if len({len(column) for column in columns.values()}) > 1:
            raise InputError(f"{name}: the lists {', '.join(columns)} differ in length")
        return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
    of_objects = [key for key, items in lists.items() if items and isinstance(items[0], dict)]
    keys = (
        [key for key in of_objects if layout.fit(lists[key][0])]
        or [key for key in lists if layout.lines and layout.column(key) == layout.lines]
        or of_objects
        or list(lists)
    )
    if len(keys) > 1:
        raise InputError(f"{name}: the rows could be under {keys[0]!r} or {keys[1]!r}; keep one")
    if not keys:
        return document
    # What stands beside the list, such as `expected`, holds for each row that does not say.
    shared = {
        key: value
        for key, value in document.items()
        if key != keys[0] and layout.column(key) not in (None, "id")
    }
    return [_inherit(item, shared, layout) for item in lists[keys[0]]]


def _inherit(item: Any, shared: dict[str, Any], layout: Layout) -> Any:
    if isinstance(item, str) and layout.lines:
        item = {layout.lines: item}
    if not isinstance(item, dict):
        return item
    own = set(map(layout.column, item))
    return {key: value for key, value in shared.items() if layout.column(key) not in own} | item
