"""Which runs are the baseline, who changed that, and which regressions are raised against it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from canary.drift import Scope
from canary.measures import Measure
from canary.store import Store


@dataclass(frozen=True, kw_only=True)
class BaselineChange:
    id: str
    canary: str
    changed_at: float
    action: Literal["accept", "reset", "import"]
    run_id: str | None
    who: str
    reason: str


@dataclass(frozen=True, kw_only=True)
class Regression:
    canary: str
    suite: str
    measure: Measure
    category: str
    kind: Literal["drift", "ceiling"]
    run_id: str
    raised_at: float
    change: float
    case_keys: str = ""

    @property
    def scope(self) -> Scope:
        return Scope(self.suite, self.measure, self.category)


def members(store: Store, canary: str) -> dict[str, list[str]]:
    """The ids of each suite's baseline runs, oldest first."""
    rows = store.query(
        "SELECT b.suite, b.run_id FROM canary_baselines b JOIN canary_runs r ON r.id = b.run_id "
        "WHERE b.canary = ? AND b.active ORDER BY r.started_at, r.finished_at, r.id, b.suite",
        canary,
    )
    by_suite: dict[str, list[str]] = {}
    for row in rows:
        by_suite.setdefault(row["suite"], []).append(row["run_id"])
    return by_suite


def last_retired(store: Store, canary: str) -> str | None:
    """The newest run that was in the baseline, and no longer is."""
    rows = store.query(
        "SELECT b.run_id FROM canary_baselines b JOIN canary_runs r ON r.id = b.run_id "
        "WHERE b.canary = ? AND NOT b.active ORDER BY r.started_at DESC, r.id LIMIT 1",
        canary,
    )
    return rows[0]["run_id"] if rows else None


def join(store: Store, canary: str, run_id: str, suites: Iterable[str]) -> None:
    for suite in suites:
        store.query(
            "INSERT INTO canary_baselines VALUES (?, ?, ?, true) "
            "ON CONFLICT (canary, suite, run_id) DO UPDATE SET active = true",
            canary,
            suite,
            run_id,
        )


def retire(store: Store, change: BaselineChange) -> None:
    """Set the baseline aside, and the regressions against it. A ceiling owes it nothing."""
    store.query("UPDATE canary_baselines SET active = false WHERE canary = ?", change.canary)
    store.query("DELETE FROM canary_regressions WHERE canary = ? AND kind = 'drift'", change.canary)
    store.insert("canary_baseline_changes", [change])


def changes(store: Store, canary: str, limit: int = 50) -> list[BaselineChange]:
    return store.select(
        BaselineChange,
        "SELECT * FROM canary_baseline_changes WHERE canary = ? ORDER BY changed_at DESC LIMIT ?",
        canary,
        limit,
    )


def regressions(store: Store, canary: str) -> list[Regression]:
    """Those raised now, the newest first."""
    return store.select(
        Regression,
        "SELECT * FROM canary_regressions WHERE canary = ? "
        "ORDER BY raised_at DESC, suite, measure, category, kind",
        canary,
    )


def set_regressions(store: Store, canary: str, raised: Iterable[Regression]) -> None:
    store.query("DELETE FROM canary_regressions WHERE canary = ?", canary)
    store.insert("canary_regressions", raised)
