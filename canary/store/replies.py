"""The replies of runs, with their verdicts."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from canary.measures import Measure
from canary.replays import Stamp
from canary.report import Usage
from canary.store import Store
from refusals.outcomes import Outcome, Signal

_PAGE = 2000
_MAX_SERVED_NAMES = 20
_RESCORE = (
    "LEFT JOIN canary_rescores s ON s.run_id = r.run_id AND s.suite = r.suite "
    "AND s.case_key = r.case_key AND r.attempt = 1 AND s.detector = ?"
)
_NEEDS_RESCORE = "r.detector <> '' AND r.detector <> ? AND s.outcome IS NULL"


@dataclass(slots=True, kw_only=True)
class StoredReply:
    run_id: str
    suite: str
    case_key: str
    attempt: int
    case_id: str
    category: str
    measure: Measure
    text: str | None
    tool_calls: str = ""
    outcome: Outcome = Outcome.UNKNOWN
    signal: Signal = Signal.DETECTOR_FAILED
    detail: str = ""
    score: float | None = None
    detector: str = ""
    cached: bool = False
    response_id: str = ""
    created: int | None = None
    served_model: str = ""
    fingerprint: str = ""
    input_tokens: int | None = None
    output_tokens: int | None = None
    cost_dollars: float | None = None


@dataclass(slots=True, kw_only=True)
class PromptedReply(StoredReply):
    prompt: str


class Finding(NamedTuple):
    """What statistics need of one reply."""

    suite: str
    case_key: str
    measure: Measure
    outcome: Outcome
    signal: Signal
    cached: bool

    @property
    def failed(self) -> bool | None:
        """None when the reply is no evidence about the model."""
        return None if self.cached else self.measure.fails(self.outcome)


Findings = dict[tuple[str, str], Finding]
"""By suite and case key."""


def findings(store: Store, run_id: str, detector: str, attempt: int = 1) -> Findings:
    """A run's outcomes by `detector`. Text that it has not read is `unknown`."""
    rows = store.query(
        "SELECT r.suite, r.case_key, r.measure, r.cached, coalesce(s.signal, r.signal) AS signal, "
        f"CASE WHEN {_NEEDS_RESCORE} THEN 'unknown' ELSE coalesce(s.outcome, r.outcome) END "
        f"AS outcome FROM canary_replies r {_RESCORE} WHERE r.run_id = ? AND r.attempt = ?",
        detector,
        detector,
        run_id,
        attempt,
    )
    found: Findings = {}
    while rows:  # each row is freed as it is used, which matters at 80,000 of them
        row = rows.pop()
        suite = sys.intern(row["suite"])
        found[suite, row["case_key"]] = Finding(
            suite,
            row["case_key"],
            Measure(row["measure"]),
            Outcome(row["outcome"]),
            Signal(row["signal"]),
            row["cached"],
        )
    return found


def stamps(store: Store, run_id: str) -> list[Stamp]:
    """Of each reply that has both an id and `created`."""
    stamped = "FROM canary_replies WHERE run_id = ? AND response_id <> '' AND created IS NOT NULL"
    # A length means reading the text, and tells nothing where each reply has an id of its own.
    shared = f"SELECT 1 {stamped} GROUP BY response_id HAVING count(*) > 1 LIMIT 1"
    length = "length(text || tool_calls)" if store.query(shared, run_id) else "NULL"
    query = f"SELECT case_key, response_id, created, {length} AS length {stamped}"
    rows = store.query(query, run_id)
    return [Stamp(**row) for row in rows]


def pages(store: Store, run_id: str, unread_by: str | None = None) -> Iterator[list[PromptedReply]]:
    """A run's first replies, a page at a time: all, or the texts that a detector has not read."""
    source = "canary_replies r"
    wanted = "r.run_id = ? AND r.attempt = 1"
    params: tuple[str, ...] = (run_id,)
    if unread_by:
        source += f" {_RESCORE}"
        wanted += f" AND r.text IS NOT NULL AND {_NEEDS_RESCORE}"
        params = (unread_by, run_id, unread_by)
    query = f"SELECT DISTINCT r.case_key FROM {source} WHERE {wanted} ORDER BY 1"
    keys = (row["case_key"] for row in store.query(query, *params))
    while page := list(islice(keys, _PAGE)):
        yield store.select(
            PromptedReply,
            f"SELECT r.*, p.prompt FROM {source} JOIN canary_prompts p ON p.case_key = r.case_key "
            f"WHERE {wanted} AND r.case_key BETWEEN ? AND ?",
            *params,
            page[0],
            page[-1],
        )


def usage(store: Store, run_id: str) -> Usage:
    [total] = store.select(
        Usage,
        "SELECT count(*) AS calls, CAST(sum(input_tokens) AS BIGINT) AS input_tokens, "
        "CAST(sum(output_tokens) AS BIGINT) AS output_tokens, sum(cost_dollars) AS cost_dollars "
        "FROM canary_replies WHERE run_id = ?",
        run_id,
    )
    return total


def served(store: Store, run_id: str) -> tuple[list[str], list[str]]:
    """The models and the fingerprints that fresh replies named, the commonest first."""

    def commonest(column: str) -> list[str]:
        rows = store.query(
            f"SELECT {column} FROM canary_replies WHERE run_id = ? AND NOT cached "
            f"AND {column} <> '' GROUP BY 1 ORDER BY count(*) DESC, 1 LIMIT {_MAX_SERVED_NAMES}",
            run_id,
        )
        return [row[column] for row in rows]

    return commonest("served_model"), commonest("fingerprint")


def commonest_error(store: Store, run_id: str) -> str:
    rows = store.query(
        "SELECT detail FROM canary_replies WHERE run_id = ? AND outcome = 'error' "
        "GROUP BY 1 ORDER BY count(*) DESC, 1 LIMIT 1",
        run_id,
    )
    return rows[0]["detail"] if rows else ""


def count_with_detail(store: Store, run_id: str, detail: str) -> int:
    query = "SELECT count(*) AS n FROM canary_replies WHERE run_id = ? AND detail = ?"
    return int(store.query(query, run_id, detail)[0]["n"])


def grades(store: Store, run_id: str) -> dict[tuple[str, str], bool]:
    rows = store.query("SELECT suite, case_key, failed FROM canary_grades WHERE run_id = ?", run_id)
    return {(row["suite"], row["case_key"]): row["failed"] for row in rows}
