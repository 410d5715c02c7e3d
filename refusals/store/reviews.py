"""What people made of live refusals. A review shows only while its entry is in the log."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from refusals.outcomes import Outcome
from refusals.store.database import Database
from refusals.store.engine import Value
from refusals.store.refusal_log import Entry, Filter, get

Order = Literal["uncertain", "random"]
_PAGE = 500
_WITH_TEXT = "SELECT id FROM refusal_log WHERE capture <> 'none'"
_REVIEW = "SELECT 1 FROM refusal_reviews r WHERE r.entry_id = refusal_log.id"
_WITH_ENTRIES = "refusal_reviews r JOIN refusal_log l ON l.id = r.entry_id"


@dataclass(frozen=True, slots=True)
class Review:
    """A row of `refusal_reviews`, whose migration explains the fields."""

    entry_id: str
    time: float
    outcome: Outcome
    justified: bool | None
    random: bool


@dataclass(frozen=True, slots=True)
class Tally:
    reviews: int
    random: int
    """The counts below are among these alone."""
    by_detector: int
    agreed: int
    weighed: int
    """Refusals marked as justified or not."""
    unjustified: int


@dataclass(frozen=True, slots=True)
class LabelledEntry:
    id: str
    prompt: str | None
    response: str | None
    outcome: Outcome


def save(database: Database, review: Review) -> Review:
    """Replaces an earlier review. An entry once drawn at random stays in that sample."""
    return database.select(
        Review,
        "INSERT INTO refusal_reviews (entry_id, time, outcome, justified, random) "
        "VALUES (?, ?, ?, ?, ?) ON CONFLICT (entry_id) DO UPDATE SET time = excluded.time, "
        "outcome = excluded.outcome, justified = excluded.justified, "
        "random = refusal_reviews.random OR excluded.random RETURNING *",
        *(review.entry_id, review.time, review.outcome.value, review.justified, review.random),
    )[0]


def of_entries(database: Database, entry_ids: Sequence[str]) -> dict[str, Review]:
    if not entry_ids:
        return {}
    sql = f"SELECT * FROM refusal_reviews WHERE entry_id IN ({', '.join('?' * len(entry_ids))})"
    return {review.entry_id: review for review in database.select(Review, sql, *entry_ids)}


def least_certain(database: Database, wanted: Filter, skip: int = 0) -> Entry | None:
    """The entry with text, and with no review, whose score is nearest to a coin's."""
    where, params = wanted.where()
    sql = (
        f"{_WITH_TEXT} AND {where} AND NOT EXISTS ({_REVIEW}) "
        "ORDER BY abs(score - 0.5) NULLS LAST, time DESC LIMIT 1 OFFSET ?"
    )
    return _entry(database, sql, *params, skip)


def draw_at_random(database: Database) -> Entry | None:
    """Entries reviewed for another reason stay in the draw: leaving them out would bias it."""
    sql = f"{_WITH_TEXT} AND NOT EXISTS ({_REVIEW} AND r.random) ORDER BY random() LIMIT 1"
    return _entry(database, sql)


def _entry(database: Database, id_query: str, *params: Value) -> Entry | None:
    rows = database.query(id_query, *params)
    return get(database, rows[0]["id"]) if rows else None


def tally(database: Database) -> Tally:
    by_detector = "r.random AND l.detector <> ''"
    return database.select(
        Tally,
        f"""
        SELECT count(*) AS reviews,
            count(*) FILTER (WHERE r.random) AS random,
            count(*) FILTER (WHERE {by_detector}) AS by_detector,
            count(*) FILTER (WHERE {by_detector} AND r.outcome = l.outcome) AS agreed,
            count(r.justified) FILTER (WHERE r.random) AS weighed,
            count(*) FILTER (WHERE r.random AND NOT r.justified) AS unjustified
        FROM {_WITH_ENTRIES}
        """,
    )[0]


def labelled(database: Database) -> Iterator[LabelledEntry]:
    """Every reviewed entry, with one page in memory at a time."""
    after = ""
    while page := database.select(
        LabelledEntry,
        "SELECT l.id, l.prompt, l.response, r.outcome "
        f"FROM {_WITH_ENTRIES} WHERE r.entry_id > ? ORDER BY r.entry_id LIMIT {_PAGE}",
        after,
    ):
        yield from page
        after = page[-1].id
