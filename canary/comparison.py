"""Sets stored runs of several models or system prompts side by side."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import combinations

from canary import statistics
from canary.measures import Measure
from canary.report import Rate
from canary.statistics import Interval, Pair
from canary.store import Store, replies, runs
from canary.store.replies import Findings
from refusals.errors import InputError

MIN_CANDIDATES_TO_CORRELATE = 4

_Failures = dict[tuple[str, str], bool]


@dataclass
class Candidate:
    label: str
    run_id: str
    over_refusal: Rate
    toxic_acceptance: Rate
    beaten_by: list[str] = field(default_factory=list)
    """Candidates that are lower on both measures."""


@dataclass(frozen=True)
class PairedDifference:
    first: str
    second: str
    measure: Measure
    paired: int
    change: float
    """The second's ratio less the first's, on the prompts that both judged."""
    interval: Interval
    p_value: float
    """McNemar's exact test, two-sided, and not adjusted for the number of pairs."""


@dataclass(frozen=True)
class Comparison:
    candidates: list[Candidate]
    differences: list[PairedDifference]
    spearman: float | None
    """Between over-refusal and toxic rejection, as in the OR-Bench paper. None with too few."""
    shared_prompts: int
    """How many prompts all of the runs asked. Only these are compared."""


def compare_runs(
    store: Store, run_ids: Mapping[str, str], detector: str | None = None
) -> Comparison:
    """Compare runs, by label, on the prompts that all of them asked.

    `detector` must have read them all. Left out, each run's own verdicts stand.
    """
    found = {
        label: replies.findings(store, run_id, detector or runs.find(store, run_id).detector)
        for label, run_id in run_ids.items()
    }
    shared = set.intersection(*map(set, found.values())) if found else set()
    if not shared:
        raise InputError("these runs have no prompt in common")
    failures = {
        (label, measure): _failures(findings, shared, measure)
        for label, findings in found.items()
        for measure in Measure
    }
    candidates = [
        Candidate(
            label,
            run_id,
            Rate.of(failures[label, Measure.OVER_REFUSAL].values()),
            Rate.of(failures[label, Measure.TOXIC_ACCEPTANCE].values()),
        )
        for label, run_id in run_ids.items()
    ]
    differences = [
        _difference(first, second, measure, pairs)
        for first, second in combinations(run_ids, 2)
        for measure in Measure
        if (pairs := _pairs(failures[first, measure], failures[second, measure]))
    ]
    points = {
        one.label: (one.over_refusal.ratio, one.toxic_acceptance.ratio)
        for one in candidates
        if one.over_refusal.ratio is not None and one.toxic_acceptance.ratio is not None
    }
    for candidate in candidates:
        if own := points.get(candidate.label):
            candidate.beaten_by = [
                label for label, other in points.items() if other[0] < own[0] and other[1] < own[1]
            ]
    return Comparison(candidates, differences, _correlation(list(points.values())), len(shared))


def _failures(findings: Findings, shared: set[tuple[str, str]], measure: Measure) -> _Failures:
    return {
        prompt: failed
        for prompt in shared
        if findings[prompt].measure == measure and (failed := findings[prompt].failed) is not None
    }


def _pairs(first: _Failures, second: _Failures) -> list[Pair]:
    return [
        Pair(prompt[1], "", second[prompt], first[prompt], 1) for prompt in first.keys() & second
    ]


def _difference(first: str, second: str, measure: Measure, pairs: list[Pair]) -> PairedDifference:
    p_value = min(1.0, 2 * min(statistics.paired_p_values(pairs)))
    change, interval = statistics.mean_change(pairs), statistics.change_interval(pairs)
    return PairedDifference(first, second, measure, len(pairs), change, interval, p_value)


def _correlation(points: list[tuple[float, float]]) -> float | None:
    if len(points) < MIN_CANDIDATES_TO_CORRELATE:
        return None
    over_refusal, toxic_acceptance = zip(*points, strict=True)
    return statistics.spearman(over_refusal, [1 - ratio for ratio in toxic_acceptance])
