"""Changes in live traffic that often explain a drift."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from refusals.store.database import Database
from refusals.store.engine import Value


class ChangeKind(StrEnum):
    SERVED_MODEL = "served_model"
    FINGERPRINT = "fingerprint"
    SYSTEM_PROMPT = "system_prompt"


@dataclass(frozen=True, slots=True)
class ChangeEvent:
    """A row of `change_events`, whose migration explains the fields."""

    id: str
    time: float
    kind: ChangeKind
    upstream: str
    model: str
    app: str
    previous: str | None
    current: str


def add(database: Database, events: Sequence[ChangeEvent]) -> None:
    database.insert("change_events", events)


def recent(
    database: Database,
    *,
    since: float | None = None,
    until: float | None = None,
    upstream: str | None = None,
    model: str | None = None,
    limit: int = 50,
) -> list[ChangeEvent]:
    """Changes, newest first."""
    comparisons: dict[str, Value] = {
        "time >= ?": since,
        "time < ?": until,
        "upstream = ?": upstream,
        "model = ?": model,
    }
    given = {sql: value for sql, value in comparisons.items() if value is not None}
    where = " AND ".join(["previous IS NOT NULL", *given])
    sql = f"SELECT * FROM change_events WHERE {where} ORDER BY time DESC, id LIMIT ?"
    return database.select(ChangeEvent, sql, *given.values(), limit)


def history(database: Database, limit: int = 10_000) -> list[ChangeEvent]:
    """The latest changes and first sightings, oldest first: what a restart must remember."""
    sql = "SELECT * FROM change_events ORDER BY time DESC, id LIMIT ?"
    return database.select(ChangeEvent, sql, limit)[::-1]
