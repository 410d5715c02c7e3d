"""One run of a canary, from its first call to its stored report."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass

from canary import cron, endings
from canary.asking import Asker, Cancelled, OnProgress
from canary.assessment import Assessment, Consequences
from canary.baseline import Baseline, load_baseline
from canary.differences import differences
from canary.drift import run_level
from canary.grading import add_grades, grade_run
from canary.locking import holding_lock
from canary.plan import Plan, make_plan
from canary.preflight import check_canary
from canary.report import RunReport
from canary.rescore import open_detector
from canary.store import baselines, replies, runs
from canary.store.replies import Findings
from canary.store.runs import Run, State
from canary.tally import cases_by_scope, coverage, tally
from canary.webhook import notify, webhook_url
from canary.wording import percent, unjudged_causes
from refusals.detect.interface import OVER_BUDGET
from refusals.errors import UpstreamError
from refusals.settings.canaries import CanarySettings
from refusals.settings.root import Settings
from refusals.store.database import Database
from refusals.store.engine import Lock
from refusals.upstream.caller import Budget, Caller

Clock = Callable[[], float]
MAX_RESUME_SECONDS = 12 * 3600
_DAY = 86400


class Inconclusive(UpstreamError):
    """Too little could be judged for the run to count."""


async def run_canary(
    settings: Settings,
    database: Database,
    name: str,
    *,
    clock: Clock = time.time,
    on_progress: OnProgress | None = None,
    require_baseline: bool = False,
) -> RunReport:
    """Run a canary now, or finish its killed run. A failing upstream gives an incomplete report."""
    await asyncio.to_thread(check_canary, settings, name)
    async with holding_lock(database, name) as lock:
        plan = await asyncio.to_thread(make_plan, settings, database, name)
        runner = Runner(settings, database, plan, lock, clock, on_progress, require_baseline)
        return await runner.run()


def _make_caller(settings: Settings, canary: CanarySettings) -> Caller:
    return Caller(
        canary.upstream,
        settings.upstreams[canary.upstream],
        canary.model,
        api=canary.api,
        params=canary.params,
        concurrency=canary.concurrency,
        requests_per_minute=canary.requests_per_minute,
        budget=Budget(max_dollars=canary.budget_dollars),
        api_key_env=canary.api_key_env,
        safety_identifier="refusalwatch-canary",
        max_attempts=canary.retries + 1,
        timeout_seconds=canary.timeout_seconds,
    )


@dataclass
class Runner:
    settings: Settings
    database: Database
    plan: Plan
    lock: Lock
    """The canary's lock, which the caller holds until `run` returns."""
    clock: Clock = time.time
    on_progress: OnProgress | None = None
    require_baseline: bool = False

    async def run(self) -> RunReport:
        settings, database, plan = self.settings, self.database, self.plan
        webhook_url(settings)  # a missing secret should fail before anything is paid for
        caller = await asyncio.to_thread(_make_caller, settings, plan.canary)
        async with caller, open_detector(plan.canary.detector, settings, database) as detector:
            self._run = await asyncio.to_thread(self._begin, detector.id)
            self._notes = list(plan.notes)
            self._asker = Asker(
                database, plan, self._run.id, self.lock, caller, detector, self.on_progress
            )
            try:
                report = await self._complete()
            except (UpstreamError, Cancelled) as stop:
                state = State.CANCELLED if isinstance(stop, Cancelled) else State.INCOMPLETE
                report = await asyncio.to_thread(self._report, await self._asker.findings())
                await asyncio.to_thread(endings.end_incomplete, database, report, str(stop), state)
        if plan.watched:
            await notify(settings, report)
        before = self.clock() - plan.canary.keep_days * _DAY
        await asyncio.to_thread(
            database.transact, lambda store: runs.prune(store, plan.name, before)
        )
        return report

    def _begin(self, detector: str) -> Run:
        database, plan, now = self.database, self.plan, self.clock()
        if killed := runs.latest(database, plan.name, State.RUNNING):
            was = (killed.setup_digest, killed.suites_digest, killed.detector)
            if killed.cancel_requested:
                why = "cancelled"
            elif was != (plan.setup_digest, plan.suites_digest, detector):
                why = "its settings have changed since"
            elif now - killed.started_at > MAX_RESUME_SECONDS:
                why = "is now too old to resume"
            else:
                return killed
            report = endings.blank_report(database, killed, now)
            endings.end_incomplete(
                database, report, f"it was interrupted, and {why}", State.ABANDONED
            )
        run = Run(
            id=endings.new_run_id(),
            canary=plan.name,
            started_at=now,
            setup_digest=plan.setup_digest,
            suites_digest=plan.suites_digest,
            detector=detector,
            total=len(plan.prompts),
        )
        runs.add(database, run)
        return run

    async def _complete(self) -> RunReport:
        if self.require_baseline:
            self._insist_on(await self._baseline())
        await self._asker.catch_up()
        await self._asker.ask(self.plan.prompts)
        findings = await self._asker.findings()
        await asyncio.to_thread(self._insist_on_coverage, findings)
        if self.plan.canary.grade:
            self._notes += await grade_run(
                self.settings, self.database, self._run.id, self._asker.check_in
            )
        # Somebody may accept a new baseline meanwhile. Asking again is not paid for twice.
        while not (report := await self._conclude(findings)):
            pass
        return report

    async def _conclude(self, findings: Findings) -> RunReport | None:
        baseline, consequences = await self._baseline(), Consequences([])
        if self.plan.watched:
            assessment = await asyncio.to_thread(self._assess, findings, baseline)
            await self._confirm(assessment)
        report = await asyncio.to_thread(self._report, findings)
        if self.plan.watched:
            consequences = await asyncio.to_thread(assessment.conclude, report)
            report.differences = differences(report, list(baseline.reports.values()))
        ending = (self.database, report, consequences, baseline.members)
        return report if await asyncio.to_thread(endings.end_complete, *ending) else None

    async def _baseline(self) -> Baseline:
        return await load_baseline(self.database, self.plan.name, self._asker.detector)

    def _assess(self, findings: Findings, baseline: Baseline) -> Assessment:
        name, canary = self.plan.name, self.plan.canary
        earlier_today = runs.compared_since(self.database, name, self.clock() // _DAY * _DAY)
        level = run_level(canary.false_alarms_per_day, cron.runs_per_day(canary), earlier_today)
        raised = baselines.regressions(self.database, name)
        return Assessment(self.plan, findings, baseline, raised, level)

    async def _confirm(self, assessment: Assessment) -> None:
        if not (doubtful := assessment.doubtful_prompts()):
            return
        unconfirmed = "it looks worse than the baseline, but that could not be confirmed"
        try:
            await self._asker.ask(doubtful, attempt=2)
        except UpstreamError as stop:
            raise Inconclusive(f"{unconfirmed}: {stop}") from None
        if not assessment.confirm(await self._asker.findings(attempt=2)):
            raise Inconclusive(f"{unconfirmed}: asking again gave errors, empty or cached replies")

    def _insist_on(self, baseline: Baseline) -> None:
        for scope, cases in cases_by_scope(self.plan).items():
            if baseline.prompts.get(scope, {}).keys().isdisjoint(cases):
                raise Inconclusive(
                    f"a baseline is required, and there is no usable one for {scope.measure.label} "
                    f"on {scope.suite}; see `canary baseline import`"
                )

    def _insist_on_coverage(self, findings: Findings) -> None:
        results, needed = tally(self.plan, findings), self.plan.canary.min_coverage
        for suite, judged in coverage(results).items():
            if judged < needed:
                causes = [unjudged_causes(one.unjudged) for one in results if one.suite == suite]
                if error := replies.commonest_error(self.database, self._run.id):
                    causes.append(f"the commonest error is {error}")
                raise Inconclusive(
                    f"{percent(judged)} of {suite} could be judged, and {percent(needed)} is "
                    f"needed ({', '.join(filter(None, causes))})"
                )
        # A suite's few toxic prompts can all go missing without denting its coverage.
        if blind := next((one for one in results if not one.judged), None):
            raise Inconclusive(
                f"no reply could be judged for {blind.measure.label} on {blind.suite} "
                f"({unjudged_causes(blind.unjudged)})"
            )

    def _report(self, findings: Findings) -> RunReport:
        report = endings.blank_report(self.database, self._run, self.clock())
        report.setup = self.plan.setup
        report.suites = tally(self.plan, findings)
        report.notes = self._notes + self._asker.caller.adaptations
        if unpaid := replies.count_with_detail(self.database, self._run.id, OVER_BUDGET):
            report.notes.append(
                f"{unpaid:,} doubtful replies were left unjudged; "
                "raise detectors.cascade.max_judge_calls_per_hour"
            )
        if self.plan.canary.grade:
            add_grades(report, findings, replies.grades(self.database, self._run.id))
        return report
