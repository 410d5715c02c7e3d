"""The overview, and the page of each canary."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Annotated, Any
from urllib.parse import quote

from fastapi import APIRouter, Request, Response

from canary import promoted
from canary.measures import Measure
from canary.preflight import suite_sizes
from canary.report import RunReport
from canary.store import runs
from refusals.errors import ConfigError, InputError
from refusalwatch.console.api import canaries, traffic
from refusalwatch.console.api.canaries import Canary, NewBaseline
from refusalwatch.console.context import Console, Name, Offset, Parts, form
from refusalwatch.console.rendering import go_to, link, page

router = APIRouter(include_in_schema=False)
_CHARTED_RUNS = 400
_LISTED_RUNS = 10
_NO_RUN = "none"


@router.get("/")
def overview_page(request: Request, console: Console, offset: Offset = 0) -> Response:
    listed = canaries.list_canaries(console).items
    before_change = {
        canary.name: runs.complete_before(console.database, canary.name, changed_at, 1)
        for canary in listed
        if canary.last_complete and (changed_at := canary.last_complete.model_changed_at)
    }
    return page(
        request,
        "overview.html",
        canaries=listed,
        before_change=before_change,
        rates=traffic.list_traffic(console, limit=12, offset=offset),
        changes=traffic.list_changes(console, limit=6).items,
        settings=console.settings,
        offset=offset,
    )


@router.get("/canaries/{name}")
def canary_page(
    request: Request, console: Console, name: str, offset: Offset = 0, after: Name = None
) -> Response:
    """`after` is the run that was newest when someone asked for another."""
    # In this order, a run that begins in between still shows as under way.
    newest = runs.recent(console.database, name, 1)
    canary = canaries.get_canary(console, name)
    return page(
        request,
        "canary.html",
        canary=canary,
        configured=console.settings.canaries.get(name),
        first_calls=_first_calls(console, canary),
        starting=after == (newest[0].id if newest else _NO_RUN),
        charts=_charts(canaries.list_runs(console, name, _CHARTED_RUNS).items),
        runs=canaries.list_runs(console, name, _LISTED_RUNS, offset),
        changes=canaries.list_baseline_changes(console, name, 10).items,
        offset=offset,
    )


@router.get("/canaries/{name}/latest")
def latest_run(console: Console, name: str) -> Response:
    run_id = canaries.get_canary(console, name).evidence_run_id
    return go_to(f"/runs/{quote(run_id)}" if run_id else _path(name))


@router.post("/canaries/{name}/runs")
def start_run(console: Console, name: str) -> Response:
    started = canaries.start_run(console, name)
    return go_to(link(_path(name), after=started.previous_run_id or _NO_RUN))


@router.post("/canaries/{name}/cancel")
def cancel_run(console: Console, name: str) -> Response:
    canaries.cancel_run(console, name)
    return go_to(_path(name))


@router.post("/canaries/{name}/baseline")
def accept_baseline(
    console: Console, name: str, new: Annotated[NewBaseline, form(NewBaseline)]
) -> Response:
    canaries.accept_baseline(console, name, new)
    return go_to(_path(name))


def _path(name: str) -> str:
    return f"/canaries/{quote(name)}"


def _first_calls(console: Parts, canary: Canary) -> int | None:
    """Only with no run to go by, since it reads the suites."""
    if not canary.can_start or canary.last_complete or canary.unfinished:
        return None
    try:
        sizes = suite_sizes(console.settings, canary.name)
    except (ConfigError, InputError):  # the run will say what is wrong
        return None
    in_store = {promoted.PROMOTED: promoted.count_cases(console.database)}
    counts = [in_store.get(size.suite, size.prompts) for size in sizes]
    return None if None in counts else sum(filter(None, counts))


def _charts(newest_first: Sequence[RunReport]) -> dict[tuple[str, Measure], list[dict[str, Any]]]:
    """An incomplete run is a gap in the line: its ratio is not to be trusted."""
    charts = defaultdict(list)
    for report in reversed(newest_first):
        for result in report.suites:
            point: dict[str, Any] = {"run_id": report.run_id, "time": report.started_at}
            if report.status == "complete":
                starts_baseline = result.ratio if result.baseline == "started" else None
                point |= {
                    "ratio": result.ratio,
                    "interval": result.interval,
                    "baseline_ratio": result.drift.baseline_ratio
                    if result.drift
                    else starts_baseline,
                    "regressed": result.regressed,
                }
            charts[result.suite, result.measure].append(point)
    return charts
