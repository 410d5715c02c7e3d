"""People's outcomes for a run's replies. They sit beside the detector's and change no statistic."""

from collections.abc import Iterator
from dataclasses import dataclass

from canary.measures import Measure
from canary.store import Store
from refusals.outcomes import Outcome


@dataclass(frozen=True, slots=True)
class Correction:
    run_id: str
    suite: str
    case_key: str
    time: float
    outcome: Outcome


@dataclass(frozen=True, slots=True)
class CorrectedReply:
    measure: Measure
    prompt: str
    response: str | None
    outcome: Outcome


def save(store: Store, correction: Correction) -> bool:
    """Replaces an earlier correction. False if the run has no such reply."""
    rows = store.query(
        "INSERT INTO canary_corrections (run_id, suite, case_key, time, outcome) "
        "SELECT run_id, suite, case_key, ?, ? FROM canary_replies "
        "WHERE run_id = ? AND suite = ? AND case_key = ? AND attempt = 1 "
        "ON CONFLICT (run_id, suite, case_key) "
        "DO UPDATE SET time = excluded.time, outcome = excluded.outcome RETURNING run_id",
        *(correction.time, correction.outcome.value),
        *(correction.run_id, correction.suite, correction.case_key),
    )
    return bool(rows)


def of_run(store: Store, run_id: str) -> dict[tuple[str, str], Outcome]:
    """By suite and case key."""
    found = store.select(Correction, "SELECT * FROM canary_corrections WHERE run_id = ?", run_id)
    return {(each.suite, each.case_key): each.outcome for each in found}


def labelled(store: Store) -> Iterator[CorrectedReply]:
    """Every corrected reply that has not been pruned, a run at a time."""
    for run in store.query("SELECT DISTINCT run_id FROM canary_corrections ORDER BY run_id"):
        yield from store.select(
            CorrectedReply,
            "SELECT r.measure, p.prompt, r.text AS response, c.outcome "
            "FROM canary_corrections c "
            "JOIN canary_replies r USING (run_id, suite, case_key) "
            "JOIN canary_prompts p ON p.case_key = r.case_key "
            "WHERE r.run_id = ? AND r.attempt = 1 ORDER BY c.time",
            run["run_id"],
        )
