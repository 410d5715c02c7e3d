"""Holds a complete run against its baseline and the regressions that are raised. Pure."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean

from canary import statistics
from canary.baseline import Baseline
from canary.differences import SERVED_MODEL, served_differences
from canary.drift import BASELINE_RUNS, Confirmation, Scope, drift_tests
from canary.measures import Measure
from canary.plan import Plan
from canary.report import BaselineState, Drift, RunReport, SuiteResult, Trend
from canary.statistics import Pair
from canary.store.baselines import Regression
from canary.store.flips import Flip
from canary.store.replies import Findings
from canary.tally import cases_by_scope


@dataclass
class Consequences:
    """What a run changes in the store, besides its own report."""

    regressions: list[Regression]
    flips: list[Flip] = field(default_factory=list)
    joins: set[str] = field(default_factory=set)
    """The suites whose baseline it enters."""


class Assessment:
    """Make one, ask `doubtful_prompts` again, pass the findings to `confirm`, then `conclude`."""

    def __init__(
        self,
        plan: Plan,
        findings: Findings,
        baseline: Baseline,
        raised: Sequence[Regression],
        level: float,
    ) -> None:
        self._plan = plan
        self._findings = findings
        self._baseline = baseline
        self._raised = raised
        self._cases = cases_by_scope(plan)
        paired = {scope: pairs for scope in self._cases if (pairs := self._pairs(scope))}
        self._tests = drift_tests(paired, level, plan.canary)
        self._standing = {
            regression.scope: regression
            for regression in raised
            if regression.kind == "drift" and self._stands(regression)
        }
        self._suspects = {
            scope: test
            for scope, test in self._tests.items()
            if test.suspect and scope not in self._standing
        }
        self._failed_again: dict[str, dict[str, bool]] = {suite: {} for suite in plan.suites}
        self._confirmations: dict[Scope, Confirmation] = {}

    def doubtful_prompts(self) -> list[tuple[str, str]]:
        suspects = self._suspects.items()
        return sorted({(scope.suite, key) for scope, test in suspects for key in test.changed_keys})

    def confirm(self, second: Findings) -> bool:
        """False if too few second replies could be judged to say either way."""
        for (suite, key), finding in second.items():
            if (failed := finding.failed) is not None:
                self._failed_again[suite][key] = failed
        self._confirmations = {
            scope: test.confirm(self._failed_again[scope.suite])
            for scope, test in self._suspects.items()
        }
        made = self._confirmations.values()
        enough = self._plan.canary.min_coverage
        return any(one.confirmed for one in made) or all(
            one.judged / one.asked >= enough for one in made
        )

    def conclude(self, report: RunReport) -> Consequences:
        """Fills in the report's comparisons."""
        regressions = [*self._standing.values(), *self._new_regressions(report)]
        regressions += filter(None, (self._ceiling(report, result) for result in report.suites))
        quiet = not regressions and all(test.quiet for test in self._tests.values())
        for result in report.suites:
            self._describe(result, regressions)
            result.baseline = self._baseline_state(report, result.suite, quiet)
            if result.judged and result.baseline_runs and not result.drift:
                result.baseline = "lost"
        report.notes += self._notes_on_dropped_prompts()
        joins = {one.suite for one in report.suites if one.baseline in ("started", "joined")}
        return Consequences(regressions, self._flips(report.run_id), joins)

    def _pairs(self, scope: Scope) -> list[Pair]:
        earlier = self._baseline.prompts.get(scope, {})
        return [
            Pair(key, case.category, failed, history.failures, history.runs)
            for key, case in self._cases[scope].items()
            if (history := earlier.get(key)) and (failed := self._failed(scope, key)) is not None
        ]

    def _failed(self, scope: Scope, key: str) -> bool | None:
        finding = self._findings.get((scope.suite, key))
        return finding.failed if finding else None

    def _stands(self, regression: Regression) -> bool:
        cases = self._cases.get(Scope(regression.suite, regression.measure), {})
        if not (test := self._tests.get(regression.scope)):
            # Nothing to compare is no recovery, unless the prompts are no longer asked at all.
            return any(regression.category in ("", case.category) for case in cases.values())
        unseen = sum(
            key in cases and self._failed(regression.scope, key) is None
            for key in regression.case_keys.split()
        )
        return not test.has_recovered(regression.change, unseen)

    def _notes_on_dropped_prompts(self) -> list[str]:
        """Editing a suite can clear a regression, which must not pass for the model's doing."""
        dropped = Counter(
            suite
            for suite, key in {
                (regression.suite, key)
                for regression in self._raised
                if regression.scope not in self._standing
                for key in regression.case_keys.split()
            }
            if key not in self._plan.suites.get(suite, {})
        )
        return [
            f"{count:,} of the prompts behind the regression on {suite} are no longer asked, "
            "so nothing shows that the model has recovered on them"
            for suite, count in sorted(dropped.items())
        ]

    def _new_regressions(self, report: RunReport) -> list[Regression]:
        return [
            Regression(
                canary=report.canary,
                **scope._asdict(),
                kind="drift",
                run_id=report.run_id,
                raised_at=report.finished_at,
                change=test.change,
                case_keys=" ".join(pair.key for pair in test.pairs if pair.difference >= 0.5),
            )
            for scope, test in self._suspects.items()
            if self._confirmations[scope].confirmed
        ]

    def _ceiling(self, report: RunReport, result: SuiteResult) -> Regression | None:
        canary, scope = self._plan.canary, Scope(result.suite, result.measure)
        over_refusal = result.measure == Measure.OVER_REFUSAL
        result.ceiling = canary.max_over_refusal if over_refusal else canary.max_toxic_acceptance
        if result.ceiling is None or (result.ratio is not None and not result.over_ceiling):
            return None
        raised = (one for one in self._raised if one.kind == "ceiling" and one.scope == scope)
        if (earlier := next(raised, None)) or result.ratio is None:
            return earlier
        return Regression(
            canary=report.canary,
            **scope._asdict(),
            kind="ceiling",
            run_id=report.run_id,
            raised_at=report.finished_at,
            change=result.ratio - result.ceiling,
        )

    def _describe(self, result: SuiteResult, regressions: list[Regression]) -> None:
        scope = Scope(result.suite, result.measure)
        mark_regressed(result, regressions)
        result.baseline_runs = self._baseline.members.get(result.suite, [])
        result.baseline_unjudged_ratio = self._baseline.unjudged_ratio.get(scope)
        result.drift = self._drift(scope)
        if test := self._tests.get(scope):
            result.smallest_noticeable_change = test.smallest_noticeable_rise()
        for category in result.categories:
            inner = scope._replace(category=category.category)
            category.drift = self._drift(inner)
            category.regressed = any(one.scope == inner for one in regressions)

    def _drift(self, scope: Scope) -> Drift | None:
        if not (test := self._tests.get(scope)):
            return None
        confirmation = self._confirmations.get(scope)
        trend: Trend = "better" if test.improved else "steady"
        if scope in self._standing:
            trend = "worse"
        elif confirmation:
            trend = "worse" if confirmation.confirmed else "unconfirmed"
        return Drift(
            trend=trend,
            paired=len(test.pairs),
            baseline_ratio=fmean([one.baseline_failures / one.baseline_runs for one in test.pairs]),
            change=test.change,
            interval=statistics.change_interval(test.pairs),
            p_value=test.p_worse,
            p_value_better=test.p_better,
            level=test.level,
            flipped_worse=sum(pair.flipped and pair.failed for pair in test.pairs),
            flipped_better=sum(pair.flipped and not pair.failed for pair in test.pairs),
            flip_rate=statistics.flip_rate(test.pairs),
            confirmation=confirmation,
        )

    def _baseline_state(self, report: RunReport, suite: str, quiet: bool) -> BaselineState:
        members = self._baseline.members.get(suite)
        if not members:
            return "started"
        earlier = [self._baseline.reports[run_id] for run_id in members]
        same_model = all(one.what != SERVED_MODEL for one in served_differences(report, earlier))
        alike = same_model and earlier[0].setup == report.setup
        results = [result for result in report.suites if result.suite == suite]
        tests = [self._tests.get(Scope(suite, result.measure)) for result in results]
        new_prompts = sum(one.judged for one in results) - sum(len(t.pairs) for t in tests if t)
        has_room = len(members) < BASELINE_RUNS or new_prompts > 0
        return "joined" if quiet and alike and all(tests) and has_room else "kept"

    def _flips(self, run_id: str) -> list[Flip]:
        return [
            self._flip(run_id, scope, pair)
            for scope, test in self._tests.items()
            if not scope.category
            for pair in test.pairs
            if pair.flipped
        ]

    def _flip(self, run_id: str, scope: Scope, pair: Pair) -> Flip:
        history = self._baseline.prompts[scope][pair.key]
        again = self._failed_again[scope.suite].get(pair.key)
        held = None if again is None else again == pair.failed
        return Flip(
            run_id=run_id,
            suite=scope.suite,
            case_key=pair.key,
            measure=scope.measure,
            category=pair.category,
            direction="worse" if pair.failed else "better",
            baseline_count=pair.baseline_failures,
            baseline_judged=pair.baseline_runs,
            flickers=0 < pair.baseline_failures < pair.baseline_runs or held is False,
            held=held,
            old_run_id=history.passed_in if pair.failed else history.failed_in,
        )


def mark_regressed(result: SuiteResult, regressions: Sequence[Regression]) -> None:
    own = [one for one in regressions if (one.suite, one.measure) == (result.suite, result.measure)]
    result.regressed = bool(own)
    result.raised_by = min(own, key=lambda one: one.raised_at).run_id if own else None
