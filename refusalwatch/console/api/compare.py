"""Models and system prompts side by side, from stored runs."""

import math
from dataclasses import dataclass
from typing import Annotated

from fastapi import Query

from canary.comparison import Comparison, compare_runs
from canary.measures import Measure
from canary.promoted import PROMOTED
from canary.report import RunReport
from canary.store import baselines, runs
from refusals.errors import InputError
from refusals.store.database import Database
from refusalwatch.console.api.routing import api_router
from refusalwatch.console.api.runs import get_run
from refusalwatch.console.context import Console, Limit, Offset, Page, Parts, page_of

router = api_router("compare")
MAX_RUNS = 12
_RECENT_RUNS = 5
RunIds = Annotated[list[str], Query(max_length=MAX_RUNS, description="Once for each run.")]


@dataclass(frozen=True)
class Choice:
    run_id: str
    label: str
    started_at: float
    suites: list[str]
    detector: str
    has_both_measures: bool
    """Only then has it a place on the plot."""


@router.get("/compare/choices")
def list_choices(console: Console, limit: Limit = 30, offset: Offset = 0) -> Page[Choice]:
    """Each canary's and candidate's last five complete runs, and runs of its baselines.

    `limit` and `offset` count canaries and candidates.
    """
    names = console.database.query(
        "SELECT canary FROM canary_runs WHERE state = 'complete' GROUP BY canary "
        "ORDER BY max(started_at) DESC, canary LIMIT ? OFFSET ?",
        limit + 1,
        offset,
    )
    part = page_of([row["canary"] for row in names], limit, offset)
    choices = [_choice(one) for name in part.items for one in _offered(console.database, name)]
    return Page(items=choices, next_offset=part.next_offset)


@router.get("/compare")
def compare(console: Console, run: RunIds) -> Comparison:
    """Complete runs, on the prompts that all of them asked."""
    run_ids: dict[str, str] = {}
    for run_id in dict.fromkeys(run):
        label = describe_run(console, run_id).label
        run_ids[f"{label}, run {run_id[:6]}" if label in run_ids else label] = run_id
    return compare_runs(console.database, run_ids)


def describe_run(console: Parts, run_id: str) -> Choice:
    report = get_run(console, run_id).report
    if not report or report.status != "complete":
        raise InputError(f"{run_id!r} is not a complete run")
    return _choice(report)


def _offered(database: Database, name: str) -> list[RunReport]:
    """Newest first. The baseline, and the one before it, may be older than any recent run."""
    recent = runs.complete_before(database, name, math.inf, _RECENT_RUNS)
    reports = {report.run_id: report for report in recent}
    first = next((ids[0] for ids in baselines.members(database, name).values()), None)
    for run_id in (first, baselines.last_retired(database, name)):
        if run_id and run_id not in reports and (report := runs.report(database, run_id)):
            reports[run_id] = report
    return sorted(reports.values(), key=lambda report: -report.started_at)


def _choice(report: RunReport) -> Choice:
    model = next(iter(report.served_models), report.setup.model if report.setup else "")
    label = f"{report.canary.partition('~')[0]}: {model}"
    if report.setup and report.setup.system_prompt_digest:
        label += f", system prompt {report.setup.system_prompt_digest[:6]}"
    suites = sorted({result.suite for result in report.suites} - {PROMOTED})
    both = {result.measure for result in report.suites if result.judged} == set(Measure)
    return Choice(report.run_id, label, report.started_at, suites, report.detector, both)
