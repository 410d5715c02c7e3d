"""A canary's baseline: reading it for a comparison, and changing it by hand."""

import asyncio
import time
import uuid
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from canary.drift import BASELINE_RUNS, Scope
from canary.report import RunReport
from canary.rescore import rescore
from canary.store import baselines, replies, runs
from canary.store.baselines import BaselineChange
from canary.store.runs import State
from refusals.detect.interface import Detector
from refusals.errors import InputError
from refusals.outcomes import Outcome, Signal
from refusals.store.database import Database
from refusals.store.engine import Session

MAX_REASON_LENGTH = 2000
# Replies that the wire decided are no fair sample of a baseline whose texts cannot be judged.
_MAX_UNREAD_SHARE = 0.1


@dataclass(slots=True)
class PromptHistory:
    failures: int = 0
    runs: int = 0
    failed_in: str = ""
    passed_in: str = ""

    def add(self, run_id: str, failed: bool) -> None:
        """Runs past the fifth are in the baseline only for prompts that the suite gained."""
        if self.runs == BASELINE_RUNS:
            return
        self.runs += 1
        self.failures += failed
        if failed:
            self.failed_in = run_id
        else:
            self.passed_in = run_id


@dataclass
class Baseline:
    members: dict[str, list[str]] = field(default_factory=dict)
    """The ids of each suite's runs, oldest first."""
    reports: dict[str, RunReport] = field(default_factory=dict)
    prompts: dict[Scope, dict[str, PromptHistory]] = field(default_factory=dict)
    unjudged_ratio: dict[Scope, float] = field(default_factory=dict)


async def load_baseline(database: Database, canary: str, detector: Detector) -> Baseline:
    """The baseline as `detector` judges it, so that a change of detector is never drift."""
    members = await asyncio.to_thread(baselines.members, database, canary)
    for run_id in run_ids(members):
        await rescore(database, run_id, detector)
    return await asyncio.to_thread(read_baseline, database, members, detector.id)


def run_ids(members: dict[str, list[str]]) -> list[str]:
    return list(dict.fromkeys(run_id for ids in members.values() for run_id in ids))


def read_baseline(database: Database, members: dict[str, list[str]], detector: str) -> Baseline:
    baseline = Baseline(members)
    asked: Counter[Scope] = Counter()
    judged: Counter[Scope] = Counter()
    unread: Counter[Scope] = Counter()
    for run_id in run_ids(members):
        if report := runs.report(database, run_id):
            baseline.reports[run_id] = report
        for finding in replies.findings(database, run_id, detector).values():
            if run_id not in members.get(finding.suite, ()):
                continue
            scope = Scope(finding.suite, finding.measure)
            asked[scope] += 1
            if (failed := finding.failed) is None:
                was_text = finding.signal in (Signal.DETECTOR, Signal.JUDGE)
                unread[scope] += was_text and finding.outcome == Outcome.UNKNOWN
                continue
            judged[scope] += 1
            prompts = baseline.prompts.setdefault(scope, {})
            prompts.setdefault(finding.case_key, PromptHistory()).add(run_id, failed)
    for scope in judged:
        baseline.unjudged_ratio[scope] = 1 - judged[scope] / asked[scope]
        if unread[scope] > _MAX_UNREAD_SHARE * asked[scope]:
            del baseline.prompts[scope]
    return baseline


def accept(
    database: Database, canary: str, *, who: str, reason: str, run_id: str | None = None
) -> RunReport:
    """Make a complete run, by default the latest, the new baseline. It clears drift regressions."""
    if run_id:
        report = runs.report(database, run_id)
        if not report or report.canary != canary or report.status != "complete":
            raise InputError(f"{run_id!r} is not a complete run of the canary {canary!r}")
    elif not (report := runs.latest_report(database, canary, State.COMPLETE)):
        raise InputError(f"the canary {canary!r} has no complete run to accept")
    change = describe_change(canary, "accept", report.run_id, who, reason)
    suites = {result.suite for result in report.suites}
    replace_baseline(database, change, [(report.run_id, suites)])
    return report


def reset(database: Database, canary: str, *, who: str, reason: str) -> None:
    """Drop the baseline, so that the next complete run starts a new one."""
    if not baselines.members(database, canary):
        raise InputError(f"the canary {canary!r} has no baseline")
    replace_baseline(database, describe_change(canary, "reset", None, who, reason), [])


def describe_change(
    canary: str,
    action: Literal["accept", "reset", "import"],
    run_id: str | None,
    who: str,
    reason: str,
) -> BaselineChange:
    for name, text in (("who", who), ("reason", reason)):
        if not text.strip() or len(text) > MAX_REASON_LENGTH:
            raise InputError(f"{name}: needs between 1 and {MAX_REASON_LENGTH:,} characters")
    return BaselineChange(
        id=uuid.uuid4().hex,
        canary=canary,
        changed_at=time.time(),
        action=action,
        run_id=run_id,
        who=who.strip(),
        reason=reason.strip(),
    )


def replace_baseline(
    database: Database, change: BaselineChange, members: Sequence[tuple[str, Iterable[str]]]
) -> None:
    """`members` are run ids, each with the suites that it is to stand for."""

    def replace(session: Session) -> None:
        baselines.retire(session, change)
        for run_id, suites in members:
            baselines.join(session, change.canary, run_id, suites)

    database.transact(replace)
