"""Hourly counts of live replies, summed over every proxy that shares the store."""

from collections.abc import Mapping
from dataclasses import dataclass

from refusals.store.database import Database
from refusals.store.engine import Session

HOUR = 3600
_KEY = ("upstream", "model", "app", "outcome")

Counts = Mapping[tuple[str, str, str, str], int]
"""Replies by upstream, model, app and outcome."""


@dataclass(frozen=True, slots=True)
class Total:
    app: str
    model: str
    outcome: str
    count: int


def hour_of(time: float) -> int:
    return int(time // HOUR * HOUR)


def save(database: Database, writer: str, hour: int, counts: Counts) -> None:
    """Replace one writer's running totals for an hour, which makes a repeat harmless."""
    rows = [
        dict(zip(_KEY, key, strict=True), writer=writer, hour=hour, replies=replies)
        for key, replies in counts.items()
    ]

    def replace(session: Session) -> None:
        session.query("DELETE FROM traffic_counts WHERE writer = ? AND hour = ?", writer, hour)
        session.insert("traffic_counts", rows)

    database.transact(replace)


def totals(database: Database, since: float) -> list[Total]:
    """From the start of the hour that holds `since`."""
    return database.select(
        Total,
        "SELECT app, model, outcome, sum(replies) AS count FROM traffic_counts WHERE hour >= ? "
        "GROUP BY app, model, outcome ORDER BY app, model, outcome",
        hour_of(since),
    )


def forget(database: Database, before: float) -> None:
    database.query("DELETE FROM traffic_counts WHERE hour < ?", hour_of(before))
