"""The log of live replies that were refused, partial or blocked."""

import os
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from refusals.outcomes import Outcome
from refusals.store.database import Database
from refusals.store.engine import Value

LOGGED = (Outcome.REFUSED, Outcome.PARTIAL, Outcome.BLOCKED)
MAX_SEARCH_WORDS = 32
_PAGE = 5000


@dataclass(frozen=True, slots=True)
class Entry:
    """A row of `refusal_log`, whose migration explains the fields."""

    id: str
    time: float
    upstream: str
    model: str
    app: str
    outcome: str
    signal: str
    detail: str = ""
    score: float | None = None
    detector: str = ""
    prompt: str | None = None
    response: str | None = None
    capture: str = "redacted"
    api: str = "chat"
    status: int = 200
    streamed: bool = False
    duration_seconds: float = 0.0
    served_model: str = ""
    fingerprint: str = ""
    system_prompt_hash: str = ""
    response_id: str = ""
    trace_id: str = ""
    stored_at: float = 0.0
    group_key: int = 0


def new_id(at: float) -> str:
    """Ids sort by time, so the primary key also orders and pages the log."""
    return f"{int(at * 1e6):014x}{os.urandom(5).hex()}"


@dataclass(frozen=True, slots=True)
class Filter:
    """An entry must meet every condition that is set."""

    since: float | None = None
    until: float | None = None
    upstream: str | None = None
    model: str | None = None
    app: str | None = None
    outcomes: Sequence[str] = ()
    signal: str | None = None
    detector: str | None = None
    trace_id: str | None = None
    ids: Sequence[str] = ()
    group_keys: Sequence[int] = ()
    text: str | None = None
    """Words that must all occur in the prompt or the reply, in any case."""
    before_id: str | None = None
    """The last id of the previous page."""
    stored_since: float | None = None

    def where(self) -> tuple[str, list[Value]]:
        """An SQL condition on `refusal_log`, and its parameters."""
        comparisons: dict[str, Value] = {
            "time >= ?": self.since,
            "time < ?": self.until,
            "upstream = ?": self.upstream,
            "model = ?": self.model,
            "app = ?": self.app,
            "signal = ?": self.signal,
            "detector = ?": self.detector,
            "trace_id = ?": self.trace_id,
            "refusal_log.id < ?": self.before_id,
            "stored_at >= ?": self.stored_since,
        }
        conditions = [sql for sql, value in comparisons.items() if value is not None]
        params: list[Value] = [value for value in comparisons.values() if value is not None]
        lists: dict[str, Sequence[Value]] = {
            "outcome": [str(outcome) for outcome in self.outcomes],
            "refusal_log.id": self.ids,
            "group_key": self.group_keys,
        }
        for column, choices in lists.items():
            if choices:
                conditions.append(f"{column} IN ({', '.join('?' * len(choices))})")
                params += choices
        for word in (self.text or "").split(maxsplit=MAX_SEARCH_WORDS - 1):
            conditions.append(
                "(strpos(lower(prompt), lower(?)) > 0 OR strpos(lower(response), lower(?)) > 0)"
            )
            params += [word, word]
        return " AND ".join(conditions) or "TRUE", params


EVERYTHING = Filter()


def add(database: Database, entries: Sequence[Entry]) -> None:
    """Safe to repeat: an entry that is already there stays as it is."""
    from refusals.similarity import group_key  # it loads numpy, which reading does not need

    now = time.time()
    rows = [replace(entry, stored_at=now, group_key=group_key(entry.prompt)) for entry in entries]
    database.insert("refusal_log", rows)


def get(database: Database, entry_id: str) -> Entry | None:
    found = database.select(Entry, "SELECT * FROM refusal_log WHERE id = ?", entry_id)
    return found[0] if found else None


def search(database: Database, wanted: Filter = EVERYTHING, limit: int = 50) -> list[Entry]:
    """One page, newest first."""
    where, params = wanted.where()
    sql = "SELECT {} FROM refusal_log WHERE {} ORDER BY id DESC LIMIT ?"
    if wanted.group_keys:
        # A group is spread thinly. With a floor, DuckDB reads no text below the page.
        ids = database.query(sql.format("id", where), *params, limit)
        if len(ids) == limit:
            above = sql.format("*", f"{where} AND id >= ?")
            page = database.select(Entry, above, *params, ids[-1]["id"], limit)
            if len(page) == limit:  # else some were deleted meanwhile
                return page
    return database.select(Entry, sql.format("*", where), *params, limit)


def scan(database: Database, wanted: Filter = EVERYTHING) -> Iterator[Entry]:
    """Every match, newest first, with one page in memory at a time."""
    while page := search(database, wanted, _PAGE):
        yield from page
        if len(page) < _PAGE:
            return
        wanted = replace(wanted, before_id=page[-1].id)


def count(database: Database, wanted: Filter = EVERYTHING) -> int:
    where, params = wanted.where()
    rows = database.query(f"SELECT count(*) AS n FROM refusal_log WHERE {where}", *params)
    return int(rows[0]["n"])
