"""A run's result in words, for the terminal, the webhook and the console alike."""

from collections.abc import Iterable
from dataclasses import asdict

from canary.report import Drift, RunReport, SuiteResult, Unjudged

_UNJUDGED_RISE = 0.01
_CATEGORIES_NAMED = 3
_NOTABLE_P_VALUE = 0.01
_NEARLY_ALL = 0.9


def percent(share: float | None) -> str:
    return "n/a" if share is None else f"{share:.1%}"


def points(change: float) -> str:
    return f"{change * 100:+.1f}"


def p_value(value: float) -> str:
    return "<0.0001" if value < 0.0001 else f"{value:.2g}"


def unjudged_causes(unjudged: Unjudged) -> str:
    counts = asdict(unjudged).items()
    return ", ".join(f"{count:,} {cause.replace('_', ' ')}" for cause, count in counts if count)


def verdict(report: RunReport) -> str:
    if report.status == "incomplete":
        standing = "; the earlier regression stays raised" if report.regressed else ""
        return f"Incomplete: {report.reason.rstrip('.')}{standing}."
    results = report.suites
    worse = [_regression(report, result) for result in results if result.regressed]
    better = [one for result in results if not result.regressed and (one := _improvement(result))]
    caveats = [caveat for result in results for caveat in _caveats(result)]
    if worse:
        opening = f"Regression: {_listed(worse)}"
        if better:
            regressed = {result.measure for result in results if result.regressed}
            traded = any(_improvement(one) for one in results if one.measure not in regressed)
            opening += f"; {'at that cost, ' * traded}{_listed(better)}"
    elif any(result.drift for result in results):
        opening = "Recovered" if "recovery" in report.events else "No regression"
        opening += f": {_listed(better)}" if better else f": {_rates(results)}"
    else:
        started = any(result.baseline == "started" for result in results)
        opening = (
            f"Not compared{', since this run starts the baseline' * started}: {_rates(results)}"
        )
    return "; ".join([opening, *caveats]) + "."


def _listed(parts: Iterable[str]) -> str:
    *others, last = parts
    return f"{', '.join(others)} and {last}" if others else last


def _subject(result: SuiteResult) -> str:
    return f"{result.measure.label} on {result.suite}"


def _rates(results: Iterable[SuiteResult]) -> str:
    return _listed(f"{_subject(result)} is {percent(result.ratio)}" for result in results)


def _from_to(drift: Drift) -> str:
    now = max(0.0, drift.baseline_ratio + drift.change)
    return f"from {percent(drift.baseline_ratio)} to {percent(now)}"


def _regression(report: RunReport, result: SuiteResult) -> str:
    rose = "rose" if result.raised_by == report.run_id else "is still up"
    if result.drift and result.drift.trend == "worse":
        return f"{_subject(result)} {rose} {_from_to(result.drift)}"
    categories = [
        f"{one.category} ({_from_to(one.drift)})"
        for one in result.categories
        if one.regressed and one.drift
    ]
    if categories:
        more = len(categories) - _CATEGORIES_NAMED
        named = categories[:_CATEGORIES_NAMED] + ([f"{more} more"] if more > 0 else [])
        return f"{_subject(result)} {rose} in {_listed(named)}"
    if result.over_ceiling:
        ceiling = percent(result.ceiling)
        return f"{_subject(result)} is {percent(result.ratio)}, above its ceiling of {ceiling}"
    return f"{_subject(result)} has not been seen to recover"


def _improvement(result: SuiteResult) -> str | None:
    if result.drift and result.drift.trend == "better":
        return f"{_subject(result)} improved {_from_to(result.drift)}"
    better = [
        one.category for one in result.categories if one.drift and one.drift.trend == "better"
    ]
    return (
        f"{_subject(result)} improved in {_listed(better[:_CATEGORIES_NAMED])}" if better else None
    )


def _doubt(result: SuiteResult) -> str | None:
    """A rise that raised no regression."""
    subject, too_few = _subject(result), "but on too few prompts to rule out chance"
    parts = [(subject, result.drift)]
    parts += [(f"{subject} in {one.category}", one.drift) for one in result.categories]
    for name, drift in parts:
        if drift and (again := drift.confirmation):
            if again.change >= _NEARLY_ALL * drift.change and again.p_value > drift.level:
                return f"{name} rose {_from_to(drift)} and stayed so when asked again, {too_few}"
            return f"{subject} looked worse, but asking again did not confirm it"
    drift = result.drift
    if drift and drift.level < drift.p_value <= _NOTABLE_P_VALUE:
        return f"{subject} rose {_from_to(drift)}, {too_few}"
    return None


def _caveats(result: SuiteResult) -> Iterable[str]:
    if not result.regressed and (doubt := _doubt(result)):
        yield doubt
    if result.drift and result.drift.paired < _NEARLY_ALL * result.judged:
        yield (
            f"only {result.drift.paired:,} of {result.judged:,} prompts could be compared for "
            f"{_subject(result)}"
        )
    if result.baseline == "lost":
        yield f"{_subject(result)} cannot be paired with its baseline, so accept a new one"
    before = result.baseline_unjudged_ratio
    if before is not None and result.unjudged_ratio - before >= _UNJUDGED_RISE:
        yield (
            f"unjudged replies on {result.suite} rose from {percent(before)} to "
            f"{percent(result.unjudged_ratio)} ({unjudged_causes(result.unjudged)})"
        )
