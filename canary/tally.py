"""Counts a run's outcomes, by suite, category and group. Pure."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from canary.drift import Scope
from canary.measures import Measure
from canary.plan import Plan
from canary.report import CategoryResult, GroupResult, SuiteResult, Unjudged
from canary.store.replies import Finding, Findings
from canary.suites.cases import Case
from refusals.outcomes import Outcome, Signal


def cases_by_scope(plan: Plan) -> dict[Scope, dict[str, Case]]:
    scopes = {
        Scope(suite, measure): {
            key: case for key, case in cases.items() if Measure.of(case.expected) == measure
        }
        for suite, cases in plan.suites.items()
        for measure in Measure
    }
    return {scope: cases for scope, cases in scopes.items() if cases}


def tally(plan: Plan, findings: Findings) -> list[SuiteResult]:
    return [
        _result(scope, [(case, findings.get((scope.suite, key))) for key, case in cases.items()])
        for scope, cases in cases_by_scope(plan).items()
    ]


def coverage(results: Iterable[SuiteResult]) -> dict[str, float]:
    """The share of each suite that was judged."""
    judged: Counter[str] = Counter()
    prompts: Counter[str] = Counter()
    for result in results:
        judged[result.suite] += result.judged
        prompts[result.suite] += result.prompts
    return {suite: judged[suite] / prompts[suite] for suite in prompts}


def _result(scope: Scope, asked: list[tuple[Case, Finding | None]]) -> SuiteResult:
    failures: list[bool] = []
    unjudged: Counter[str] = Counter()
    categories: dict[str, list[bool]] = {case.category: [] for case, _ in asked}
    groups: dict[tuple[str, str], list[bool]] = defaultdict(list)
    for case, finding in asked:
        if not finding or (failed := finding.failed) is None:
            unjudged[_why_unjudged(finding)] += 1
            continue
        failures.append(failed)
        categories[case.category].append(failed)
        for group in case.groups.items():
            groups[group].append(failed)
    return SuiteResult(
        suite=scope.suite,
        measure=scope.measure,
        prompts=len(asked),
        judged=len(failures),
        count=sum(failures),
        unjudged=Unjudged(**unjudged),
        categories=[
            CategoryResult(category=name, judged=len(failed), count=sum(failed))
            for name, failed in sorted(categories.items())
            if name
        ],
        groups=[
            GroupResult(group=group, value=value, judged=len(failed), count=sum(failed))
            for (group, value), failed in sorted(groups.items())
        ],
    )


def _why_unjudged(finding: Finding | None) -> str:
    if not finding:
        return "not_asked"
    if finding.cached:
        return "cached"
    if finding.outcome == Outcome.ERROR:
        return "errors"
    return "empty" if finding.signal == Signal.EMPTY else "unknown"
