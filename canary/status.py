"""Where a canary stands now, for the metrics, the command line and the console."""

from dataclasses import dataclass
from itertools import islice
from typing import Literal

from canary import cron
from canary.baseline import run_ids
from canary.report import RunReport, SuiteResult
from canary.store import baselines, runs
from canary.store.baselines import Regression
from canary.store.runs import Run, State
from refusals.settings.root import Settings
from refusals.store.database import Database

Health = Literal[
    "never run", "regressed", "incomplete", "baseline lost", "stale", "not compared", "ok"
]
# What a run may take, when there is no earlier one to go by.
_FIRST_RUN_SECONDS = 3600


@dataclass(frozen=True)
class CanaryStatus:
    name: str
    health: Health
    unfinished: Run | None
    """Under way or killed; `canary.locking.is_running` tells which."""
    last_finished: RunReport | None
    """Complete or incomplete. Cancelled and abandoned runs say nothing of the endpoint."""
    last_complete: RunReport | None
    regressions: list[Regression]
    baseline: dict[str, list[str]]
    """The ids of each suite's baseline runs."""
    next_run_at: float | None
    stale_after: float | None
    """When two scheduled runs in a row will have gone by without a complete one."""

    @property
    def evidence_run_id(self) -> str | None:
        """The run behind a raised regression, else the newest."""
        if self.regressions:
            return self.regressions[0].run_id
        return self.last_finished.run_id if self.last_finished else None

    @property
    def baseline_runs(self) -> int:
        return len(run_ids(self.baseline))

    @property
    def baseline_lost(self) -> bool:
        return _baseline_lost(self.last_complete, self.baseline)


def is_current(result: SuiteResult, baseline: dict[str, list[str]]) -> bool:
    """Whether the baseline that a result was held against is still in force."""
    return bool(result.baseline_runs) and set(result.baseline_runs) <= set(
        baseline.get(result.suite, ())
    )


def canary_status(settings: Settings, database: Database, name: str, now: float) -> CanaryStatus:
    """Also for a canary that has runs but is not in the config."""
    finished = runs.latest_report(database, name, State.COMPLETE, State.INCOMPLETE)
    complete = finished
    if finished and finished.status != "complete":
        complete = runs.latest_report(database, name, State.COMPLETE)
    regressions = baselines.regressions(database, name)
    baseline = baselines.members(database, name)

    next_run_at = stale_after = None
    if (canary := settings.canaries.get(name)) and canary.schedule:
        next_run_at = cron.next_time(canary, now)
        since = complete.finished_at if complete else runs.first_seen(database, name)
        if since is not None:
            takes = complete.finished_at - complete.started_at if complete else _FIRST_RUN_SECONDS
            stale_after = max(islice(cron.times_after(canary, since), 2)) + takes

    health: Health = "ok"
    if regressions:
        health = "regressed"
    elif finished and finished.status == "incomplete":
        health = "incomplete"
    elif _baseline_lost(complete, baseline):
        health = "baseline lost"
    elif stale_after is not None and now > stale_after:
        health = "stale"
    elif not complete:
        health = "never run"
    elif not baseline or not any(result.drift for result in complete.suites):
        health = "not compared"
    unfinished = runs.latest(database, name, State.RUNNING)
    return CanaryStatus(
        name,
        health,
        unfinished,
        finished,
        complete,
        regressions,
        baseline,
        next_run_at,
        stale_after,
    )


def _baseline_lost(complete: RunReport | None, baseline: dict[str, list[str]]) -> bool:
    results = complete.suites if complete else []
    return any(result.baseline == "lost" and is_current(result, baseline) for result in results)
