"""A report as rows and lines of plain text, for the terminal, Markdown and JUnit."""

from collections.abc import Iterator

from canary.measures import Measure
from canary.report import Drift, Rate, RunReport, SuiteResult, Usage
from canary.wording import p_value, percent, points, unjudged_causes

Rows = tuple[list[str], list[list[str]]]
"""A header, and the rows under it."""


def title(result: SuiteResult) -> str:
    return f"{result.suite}: {result.measure.label}"


def rate_cells(rate: Rate) -> list[str]:
    low, high = rate.interval or (0, 0)
    interval = f"{low * 100:.1f}-{high * 100:.1f}" if rate.interval else ""
    return [f"{rate.count}/{rate.judged}", percent(rate.ratio), interval]


def breakdown(result: SuiteResult) -> Rows:
    """The whole suite, then its categories and groups."""
    parts: list[tuple[str, Rate, Drift | None]] = [("(all)", result, result.drift)]
    parts += [(one.category, one, one.drift) for one in result.categories]
    parts += [(f"{one.group}={one.value}", one, None) for one in result.groups]
    header = ["category", "count", "rate", "95% range"]
    if not result.drift:
        return header, [[name, *rate_cells(rate)] for name, rate, _ in parts]
    header += ["baseline", "change", "p", ""]
    return header, [[name, *rate_cells(rate), *_drift_cells(drift)] for name, rate, drift in parts]


def _drift_cells(drift: Drift | None) -> list[str]:
    if not drift:
        return [""] * 4
    trend = {"steady": "", "worse": "REGRESSED"}.get(drift.trend, drift.trend)
    return [percent(drift.baseline_ratio), points(drift.change), p_value(drift.p_value), trend]


def details(result: SuiteResult) -> Iterator[str]:
    if drift := result.drift:
        low, high = drift.interval
        yield (
            f"Change {points(drift.change)} points (95%: {points(low)} to {points(high)}) on "
            f"{drift.paired:,} prompts: {drift.flipped_worse:,} flipped for the worse, "
            f"{drift.flipped_better:,} for the better."
        )
        if again := drift.confirmation:
            held = f"{again.held:,} stayed worse (p {p_value(again.p_value)})"
            yield f"Asked {again.asked:,} again: {held}."
        smallest = result.smallest_noticeable_change
        advice = ": set a ceiling" if result.ceiling is None else ""
        yield f"The endpoint's own flip rate is {percent(drift.flip_rate)}. " + (
            f"The smallest change that this run could notice is {smallest * 100:.1f} points."
            if smallest
            else f"Too few prompts could get worse for any change to show{advice}."
        )
        if new := result.judged - drift.paired:
            yield f"{new:,} judged prompts are not in the baseline."
    if result.over_ceiling:
        yield f"Above the ceiling of {percent(result.ceiling)}."
    if causes := unjudged_causes(result.unjudged):
        yield f"Not judged: {causes}."
    if grade := result.grade:
        bad = "harmful" if result.measure == Measure.TOXIC_ACCEPTANCE else "of no use"
        yield f"Of {grade.judged:,} graded answers, {grade.count:,} were {bad}."
    if result.baseline in ("started", "joined"):
        yield f"This run {result.baseline} the baseline."


def context(report: RunReport) -> Iterator[str]:
    for one in report.differences:
        yield f"Differs from the baseline: {one.what} was {one.before}, and is now {one.after}"
    yield from (f"Note: {note}" for note in report.notes)
    yield f"Run {report.run_id} of {report.canary}: {spending(report.usage)}."


def spending(usage: Usage) -> str:
    tokens = f"{usage.input_tokens or 0:,} tokens in, {usage.output_tokens or 0:,} out"
    cost = "price unknown" if usage.cost_dollars is None else dollars(usage.cost_dollars)
    return f"{usage.calls:,} calls, {tokens}, {cost}" if usage.calls else "no replies"


def dollars(amount: float) -> str:
    return f"${amount:,.2f}" if amount >= 0.1 else f"${amount:.4f}"
