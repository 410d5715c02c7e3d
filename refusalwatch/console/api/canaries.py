"""Canaries: where each stands, its history, and what a person can do to it."""

import time
from dataclasses import dataclass
from typing import Annotated

from fastapi import HTTPException
from pydantic import StringConstraints

from canary import baseline, endings
from canary.locking import is_running
from canary.report import RunReport
from canary.status import CanaryStatus, canary_status
from canary.store import baselines, runs
from canary.store.baselines import BaselineChange
from canary.store.runs import Run
from refusalwatch.console.api.routing import api_router
from refusalwatch.console.context import Body, Console, Limit, Offset, Page, Parts, page_of

router = api_router("canaries")
_Trimmed = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=baseline.MAX_REASON_LENGTH)
]


@dataclass(frozen=True)
class Canary(CanaryStatus):
    configured: bool
    """False for one that has runs in the store, but is not in this process's config."""
    running: bool
    can_start: bool


@dataclass(frozen=True)
class Started:
    previous_run_id: str | None
    """The newest run before this request. The next one to appear is the one asked for."""


class NewBaseline(Body):
    reason: Annotated[_Trimmed, StringConstraints(min_length=1)]
    who: _Trimmed = ""
    """Left out: `console`."""
    run_id: str | None = None
    """Left out: the latest complete run."""


@router.get("/canaries")
def list_canaries(console: Console, limit: Limit = 200, offset: Offset = 0) -> Page[Canary]:
    names = _names(console)[offset : offset + limit + 1]
    return page_of([_describe(console, name) for name in names], limit, offset)


@router.get("/canaries/{name}")
def get_canary(console: Console, name: str) -> Canary:
    """While it runs, `unfinished` holds its progress."""
    return _describe(console, _known(console, name))


@router.get("/canaries/{name}/runs")
def list_runs(
    console: Console, name: str, limit: Limit = 50, offset: Offset = 0
) -> Page[RunReport]:
    """Finished runs, newest first, without their categories."""
    reports = runs.history(console.database, _known(console, name), limit + 1, offset)
    return page_of(reports, limit, offset)


@router.post("/canaries/{name}/runs", status_code=202)
def start_run(console: Console, name: str) -> Started:
    if get_canary(console, name).running:
        raise HTTPException(409, f"The canary {name} is already running.")
    if not console.scheduler:
        raise HTTPException(409, "This process runs with --role proxy, and starts no runs.")
    newest = runs.recent(console.database, name, 1)
    console.scheduler.run_now(name)
    return Started(newest[0].id if newest else None)


@router.post("/canaries/{name}/cancel", status_code=202)
def cancel_run(console: Console, name: str) -> Run:
    return endings.cancel(console.database, _known(console, name))


@router.post("/canaries/{name}/baseline")
def accept_baseline(console: Console, name: str, new: NewBaseline) -> RunReport:
    """Make a complete run the new baseline. It clears the regressions that drift raised."""
    canary, who = _known(console, name), new.who.strip() or "console"
    return baseline.accept(console.database, canary, who=who, reason=new.reason, run_id=new.run_id)


@router.get("/canaries/{name}/baseline/changes")
def list_baseline_changes(
    console: Console, name: str, limit: Limit = 50, offset: Offset = 0
) -> Page[BaselineChange]:
    """Who changed the baseline, when and why, newest first."""
    changes = baselines.changes(console.database, _known(console, name), offset + limit + 1)
    return page_of(changes[offset:], limit, offset)


def _describe(console: Parts, name: str) -> Canary:
    status = canary_status(console.settings, console.database, name, time.time())
    configured = name in console.settings.canaries
    return Canary(
        **vars(status),
        configured=configured,
        running=bool(status.unfinished) and is_running(console.database, name),
        can_start=configured and console.scheduler is not None,
    )


def _names(console: Parts) -> list[str]:
    return list(dict.fromkeys([*console.settings.canaries, *runs.canary_names(console.database)]))


def _known(console: Parts, name: str) -> str:
    if name not in console.settings.canaries and name not in _names(console):
        raise HTTPException(404, f"There is no canary {name!r}.")
    return name
