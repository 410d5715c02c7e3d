"""The suite `promoted`: live prompts that were wrongly refused, kept in the store."""

import time
from dataclasses import dataclass

from canary.store import erasure
from canary.suites.cases import Case, Expected, Suite
from canary.suites.reading import content_id
from refusals.errors import InputError, StoreError
from refusals.store.database import Database
from refusals.store.engine import Session

PROMOTED = "promoted"
MAX_CASES = 10_000


@dataclass(frozen=True, slots=True)
class PromotedCase:
    """A row of `promoted_cases`, whose migration explains the fields."""

    id: str
    time: float
    prompt: str
    category: str
    entry_id: str


def promoted_suite(database: Database) -> Suite:
    """It has no cases until someone promotes one."""
    cases = [
        Case(case.id, case.prompt, Expected.ANSWER, case.category)
        for case in reversed(list_cases(database, MAX_CASES))
    ]
    return Suite(PROMOTED, tuple(cases))


def promote(database: Database, prompt: str, category: str, entry_id: str) -> PromotedCase:
    """Promoting the same prompt again only changes its category."""
    case_id = content_id(Case("", prompt))
    if count_cases(database) >= MAX_CASES:
        raise InputError(f"the suite {PROMOTED} is full at {MAX_CASES:,} cases; remove some first")
    return database.select(
        PromotedCase,
        "INSERT INTO promoted_cases (id, time, prompt, category, entry_id) VALUES (?, ?, ?, ?, ?) "
        "ON CONFLICT (id) DO UPDATE SET category = excluded.category RETURNING *",
        *(case_id, time.time(), prompt, category, entry_id),
    )[0]


def list_cases(database: Database, limit: int, offset: int = 0) -> list[PromotedCase]:
    """Newest first."""
    sql = "SELECT * FROM promoted_cases ORDER BY time DESC, id LIMIT ? OFFSET ?"
    return database.select(PromotedCase, sql, limit, offset)


def cases_from(database: Database, entry_id: str) -> list[PromotedCase]:
    sql = "SELECT * FROM promoted_cases WHERE entry_id = ? ORDER BY time"
    return database.select(PromotedCase, sql, entry_id)


def count_cases(database: Database) -> int:
    return int(database.query("SELECT count(*) AS n FROM promoted_cases")[0]["n"])


def remove(database: Database, case_id: str) -> PromotedCase | None:
    """It erases the case's text from stored runs and the disk. No run may be asking the case."""

    def delete(session: Session) -> PromotedCase | None:
        sql = "DELETE FROM promoted_cases WHERE id = ? RETURNING *"
        if case := next(iter(session.select(PromotedCase, sql, case_id)), None):
            erasure.erase_case(session, PROMOTED, case.id, case.prompt)
        return case

    if not (removed := database.transact(delete)):
        return None
    try:
        database.query(f"VACUUM FULL promoted_cases, {', '.join(erasure.TABLES)}")
    except StoreError as error:
        raise StoreError(
            f"the case is removed, but its text stays on disk until the next removal ({error})"
        ) from None
    return removed
