"""Runs and their reports."""

from dataclasses import dataclass, fields
from enum import StrEnum

import msgspec

from canary.report import RunReport
from canary.store import Store
from refusals.errors import InputError
from refusals.store.engine import Row


class State(StrEnum):
    RUNNING = "running"
    """Under way, or killed and waiting to be resumed."""
    COMPLETE = "complete"
    INCOMPLETE = "incomplete"
    CANCELLED = "cancelled"
    ABANDONED = "abandoned"
    """Killed, and then too old or too different to resume."""
    IMPORTED = "imported"
    """Part of a baseline that came from a file."""


@dataclass(frozen=True, kw_only=True)
class Run:
    id: str
    canary: str
    state: State = State.RUNNING
    started_at: float
    finished_at: float | None = None
    setup_digest: str = ""
    suites_digest: str = ""
    detector: str = ""
    done: int = 0
    total: int = 0
    cancel_requested: bool = False
    compared: bool = False


_SELECT = f"SELECT {', '.join(field.name for field in fields(Run))} FROM canary_runs"
_NEWEST_FIRST = "ORDER BY started_at DESC, finished_at DESC, id"


def add(store: Store, run: Run) -> None:
    store.insert("canary_runs", [run])


def get(store: Store, run_id: str) -> Run | None:
    return next(iter(store.select(Run, f"{_SELECT} WHERE id = ?", run_id)), None)


def find(store: Store, run_or_canary: str) -> Run:
    """The run with this id, or a canary's newest run. A finished one comes before a running one."""
    order = "ORDER BY finished_at IS NULL, started_at DESC, finished_at DESC"
    query = f"{_SELECT} WHERE id = ? OR canary = ? {order} LIMIT 1"
    if found := store.select(Run, query, run_or_canary, run_or_canary):
        return found[0]
    raise InputError(f"{run_or_canary!r} is neither a run nor a canary that has run")


def recent(store: Store, canary: str, limit: int = 20, offset: int = 0) -> list[Run]:
    query = f"{_SELECT} WHERE canary = ? {_NEWEST_FIRST} LIMIT ? OFFSET ?"
    return store.select(Run, query, canary, limit, offset)


def latest(store: Store, canary: str, state: State) -> Run | None:
    query = f"{_SELECT} WHERE canary = ? AND state = ? {_NEWEST_FIRST} LIMIT 1"
    return next(iter(store.select(Run, query, canary, state.value)), None)


def latest_alike(store: Store, setup_digest: str, suites_digest: str, since: float) -> Run | None:
    """The newest complete run, of any canary, that asked the same prompts in the same way."""
    query = (
        f"{_SELECT} WHERE setup_digest = ? AND suites_digest = ? AND state = 'complete' "
        f"AND started_at >= ? {_NEWEST_FIRST} LIMIT 1"
    )
    return next(iter(store.select(Run, query, setup_digest, suites_digest, since)), None)


def compared_since(store: Store, canary: str, moment: float) -> int:
    query = (
        "SELECT count(*) AS n FROM canary_runs WHERE canary = ? AND compared AND finished_at >= ?"
    )
    return int(store.query(query, canary, moment)[0]["n"])


def unfinished_canaries(store: Store) -> list[str]:
    """Those with a run that is under way or was killed, candidates included."""
    rows = store.query("SELECT DISTINCT canary FROM canary_runs WHERE state = 'running'")
    return [row["canary"] for row in rows]


def canary_names(store: Store) -> list[str]:
    rows = store.query("SELECT DISTINCT canary FROM canary_runs ORDER BY canary")
    return [row["canary"] for row in rows if "~" not in row["canary"]]


def report(store: Store, run_id: str) -> RunReport | None:
    """None while the run is unfinished."""
    return next(
        iter(_reports(store.query("SELECT report FROM canary_runs WHERE id = ?", run_id))), None
    )


def latest_report(store: Store, canary: str, *states: State) -> RunReport | None:
    rows = store.query(
        f"SELECT report FROM canary_runs WHERE id = (SELECT id FROM canary_runs WHERE canary = ? "
        f"AND state IN ({', '.join('?' * len(states))}) {_NEWEST_FIRST} LIMIT 1)",
        canary,
        *(state.value for state in states),
    )
    return next(iter(_reports(rows)), None)


def history(store: Store, canary: str, limit: int = 400, offset: int = 0) -> list[RunReport]:
    """Finished runs, newest first, without their categories and groups."""
    rows = store.query(
        "SELECT summary AS report FROM canary_runs WHERE canary = ? AND finished_at IS NOT NULL "
        f"{_NEWEST_FIRST} LIMIT ? OFFSET ?",
        canary,
        limit,
        offset,
    )
    return _reports(rows)


def complete_before(store: Store, canary: str, moment: float, limit: int) -> list[RunReport]:
    """Newest first, without their categories and groups."""
    rows = store.query(
        "SELECT summary AS report FROM canary_runs WHERE canary = ? AND state = 'complete' "
        f"AND started_at < ? {_NEWEST_FIRST} LIMIT ?",
        canary,
        moment,
        limit,
    )
    return _reports(rows)


def _reports(rows: list[Row]) -> list[RunReport]:
    return [msgspec.json.decode(row["report"], type=RunReport) for row in rows if row["report"]]


def note_progress(store: Store, run_id: str, done: int, total: int) -> bool:
    """Returns whether somebody asked to cancel the run."""
    rows = store.query(
        "UPDATE canary_runs SET done = ?, total = ? WHERE id = ? RETURNING cancel_requested",
        done,
        total,
        run_id,
    )
    return any(row["cancel_requested"] for row in rows)


def request_cancel(store: Store, run_id: str) -> None:
    store.query("UPDATE canary_runs SET cancel_requested = true WHERE id = ?", run_id)


def finish(store: Store, report: RunReport, state: State) -> None:
    store.query(
        "UPDATE canary_runs SET state = ?, finished_at = ?, done = ?, compared = ?, "
        "summary = ?, report = ? WHERE id = ?",
        state.value,
        report.finished_at,
        report.usage.calls,
        any(result.drift for result in report.suites),
        msgspec.json.encode(report.summary()).decode(),
        msgspec.json.encode(report).decode(),
        report.run_id,
    )
    store.query("DELETE FROM canary_journal WHERE run_id = ?", report.run_id)


def first_seen(store: Store, canary: str) -> float | None:
    """When a scheduler first saw the canary or it first ran, whichever came first."""
    [row] = store.query(
        "SELECT min(moment) AS moment FROM (SELECT first_seen_at AS moment FROM canaries "
        "WHERE name = ? UNION ALL SELECT started_at FROM canary_runs WHERE canary = ?) AS moments",
        canary,
        canary,
    )
    moment: float | None = row["moment"]
    return moment


def note_seen(store: Store, canary: str, now: float) -> None:
    store.insert("canaries", [{"name": canary, "first_seen_at": now}])


def prune(session: Store, canary: str, before: float) -> None:
    """Drop old runs, except baselines, the latest complete one and those behind a regression."""
    newest = latest(session, canary, State.COMPLETE)
    old = (
        "SELECT id FROM canary_runs WHERE (canary = ? OR starts_with(canary, ?)) "
        "AND finished_at < ? AND id <> ? AND id NOT IN (SELECT run_id FROM canary_baselines) "
        "AND id NOT IN (SELECT run_id FROM canary_regressions)"
    )
    params = (canary, f"{canary}~", before, newest.id if newest else "")
    if not session.query(f"{old} LIMIT 1", *params):
        return
    for table in ("canary_replies", "canary_rescores", "canary_grades", "canary_flips"):
        session.query(f"DELETE FROM {table} WHERE run_id IN ({old})", *params)
    session.query(f"DELETE FROM canary_runs WHERE id IN ({old})", *params)
