"""The ways in which a run ends, each written to the store in one transaction."""

import time
import uuid

from canary import wording
from canary.assessment import Consequences, mark_regressed
from canary.differences import served_differences
from canary.locking import try_lock
from canary.report import RunReport
from canary.store import baselines, replies, runs
from canary.store.runs import Run, State
from refusals.errors import InputError
from refusals.store.database import Database
from refusals.store.engine import Session


def new_run_id() -> str:
    return uuid.uuid4().hex[:16]


def blank_report(database: Database, run: Run, now: float) -> RunReport:
    """What is known of a run without its suites."""
    served_models, fingerprints = replies.served(database, run.id)
    return RunReport(
        run_id=run.id,
        canary=run.canary,
        status="complete",
        started_at=run.started_at,
        finished_at=now,
        detector=run.detector,
        served_models=served_models,
        fingerprints=fingerprints,
        usage=replies.usage(database, run.id),
    )


def end_complete(
    database: Database, report: RunReport, consequences: Consequences, members: dict[str, list[str]]
) -> bool:
    """False, and nothing is written, if the baseline is no longer `members`."""
    if previous := runs.latest_report(database, report.canary, State.COMPLETE):
        changed = served_differences(report, [previous])
        report.model_changed_at = report.started_at if changed else previous.model_changed_at

    def write(session: Session) -> bool:
        if (run := runs.get(session, report.run_id)) and run.state == State.COMPLETE:
            return True  # the first try was committed, though its answer was lost
        if baselines.members(session, report.canary) != members:
            return False
        before = {(one.suite, one.measure) for one in baselines.regressions(session, report.canary)}
        now = {(one.suite, one.measure) for one in consequences.regressions}
        report.regressed = bool(now)
        report.events = []
        if now - before:
            report.events.append("regression")
        if before - now:
            report.events.append("recovery")
        report.verdict = wording.verdict(report)
        baselines.set_regressions(session, report.canary, consequences.regressions)
        baselines.join(session, report.canary, report.run_id, consequences.joins)
        session.insert("canary_flips", consequences.flips)
        runs.finish(session, report, State.COMPLETE)
        return True

    return database.transact(write)


def end_incomplete(
    database: Database, report: RunReport, reason: str, state: State = State.INCOMPLETE
) -> RunReport:
    """It moves no baseline and no regression."""
    raised = baselines.regressions(database, report.canary)
    for result in report.suites:
        mark_regressed(result, raised)
    report.status, report.reason, report.regressed = "incomplete", reason, bool(raised)
    report.events = ["incomplete"] if state == State.INCOMPLETE else []
    report.verdict = wording.verdict(report)
    database.transact(lambda session: runs.finish(session, report, state))
    return report


def record_failure(database: Database, canary: str, reason: str, now: float) -> RunReport:
    """For a run that could not start or go on. The caller holds the canary's lock."""
    run = runs.latest(database, canary, State.RUNNING)
    if not run:
        run = Run(id=new_run_id(), canary=canary, started_at=now)
        runs.add(database, run)
    return end_incomplete(database, blank_report(database, run, now), reason)


def cancel(database: Database, canary: str) -> Run:
    """Stop the canary's run, whichever process has it. It ends within a second or so."""
    if not (run := runs.latest(database, canary, State.RUNNING)):
        raise InputError(f"the canary {canary!r} is not running")
    runs.request_cancel(database, run.id)
    if lock := try_lock(database, canary):  # its process is dead, so nobody else will end it
        try:
            if runs.latest(database, canary, State.RUNNING):
                report = blank_report(database, run, time.time())
                end_incomplete(database, report, "the run was cancelled", State.CANCELLED)
        finally:
            lock.release()
    return run
