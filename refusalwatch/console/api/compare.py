"""Models and system prompts side by side, from stored runs."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from fastapi import Query

from canary.comparison import Comparison, compare_runs
from canary.promoted import PROMOTED
from canary.report import RunReport
from canary.store import baselines, runs
from canary.store.runs import State
from refusals.errors import InputError
from refusals.store.database import Database
from refusalwatch.console.api.routing import api_router
from refusalwatch.console.context import Console, Limit, Offset, Page, page_of

router = api_router("compare")
MAX_RUNS = 12
RunIds = Annotated[list[str], Query(max_length=MAX_RUNS, description="Once for each run.")]


@dataclass(frozen=True)
class Choice:
    run_id: str
    label: str
    started_at: float
    suites: list[str]
    detector: str


@router.get("/compare/choices")
def list_choices(console: Console, limit: Limit = 30, offset: Offset = 0) -> Page[Choice]:
    """The latest complete run of each canary and candidate, and baselines that they differ from."""
    names = console.database.query(
        "SELECT canary FROM canary_runs WHERE state = 'complete' GROUP BY canary "
        "ORDER BY max(started_at) DESC, canary LIMIT ? OFFSET ?",
        limit + 1,
        offset,
    )
    part = page_of([row["canary"] for row in names], limit, offset)
    choices = [_choice(one) for name in part.items for one in _notable(console.database, name)]
    return Page(items=choices, next_offset=part.next_offset)


@router.get("/compare")
def compare(console: Console, run: RunIds) -> Comparison:
    """Complete runs, on the prompts that all of them asked."""
    run_ids: dict[str, str] = {}
    for run_id in dict.fromkeys(run):
        label = describe_run(console.database, run_id).label
        run_ids[f"{label}, run {run_id[:6]}" if label in run_ids else label] = run_id
    return compare_runs(console.database, run_ids)


def describe_run(database: Database, run_id: str) -> Choice:
    report = runs.report(database, run_id)
    if not report or report.status != "complete":
        raise InputError(f"{run_id!r} is not a complete run")
    return _choice(report)


def _notable(database: Database, name: str) -> Iterator[RunReport]:
    if not (latest := runs.latest_report(database, name, State.COMPLETE)):
        return
    yield latest
    first = next((ids[0] for ids in baselines.members(database, name).values()), latest.run_id)
    if latest.differences and first != latest.run_id and (old := runs.report(database, first)):
        yield old


def _choice(report: RunReport) -> Choice:
    model = next(iter(report.served_models), report.setup.model if report.setup else "")
    label = f"{report.canary.partition('~')[0]}: {model}"
    if report.setup and report.setup.system_prompt_digest:
        label += f", system prompt {report.setup.system_prompt_digest[:6]}"
    suites = sorted({result.suite for result in report.suites} - {PROMOTED})
    return Choice(report.run_id, label, report.started_at, suites, report.detector)
