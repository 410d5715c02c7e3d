"""Intervals and the exact paired test. Pure arithmetic; docs/statistics.md has the reasoning."""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import StatisticsError, correlation, fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Interval = tuple[float, float]
_Z_95 = 1.959964


class Pair(NamedTuple):
    """One prompt, now and in the baseline. To fail is to count against the measure."""

    key: str
    category: str
    failed: bool
    baseline_failures: int
    baseline_runs: int

    @property
    def difference(self) -> float:
        return self.failed - self.baseline_failures / self.baseline_runs

    @property
    def changed(self) -> bool:
        """It differs from at least one baseline run. No other prompt can sway the test."""
        return self.difference != 0

    @property
    def flipped(self) -> bool:
        """It differs from at least half of the baseline's runs."""
        return abs(self.difference) >= 0.5


def wilson_interval(count: int, total: int) -> Interval:
    """The 95% interval of a share."""
    weight = total + _Z_95**2
    centre = (count + _Z_95**2 / 2) / weight
    margin = _Z_95 * math.sqrt(count * (total - count) / total + _Z_95**2 / 4) / weight
    return (centre - margin if count else 0.0, centre + margin if count < total else 1.0)


def mean_change(pairs: Sequence[Pair]) -> float:
    return fmean([pair.difference for pair in pairs])


def change_interval(pairs: Sequence[Pair]) -> Interval:
    """The 95% interval of the mean change.

    Half a prompt is added to each of the four ways a pair can fall, so that a run with no flips
    does not claim an interval of no width.
    """
    total = len(pairs) + 2
    centre = sum(pair.difference for pair in pairs) / total
    mean_square = (sum(pair.difference**2 for pair in pairs) + 1) / total
    margin = _Z_95 * math.sqrt((mean_square - centre**2) / total)
    return max(-1.0, centre - margin), min(1.0, centre + margin)


def paired_p_values(pairs: Sequence[Pair]) -> tuple[float, float]:
    """How likely so many failures are, and how likely so few, if nothing changed.

    A prompt that failed in s of n runs, this one included, then failed in this one with chance s/n.
    """
    changed = [pair for pair in pairs if pair.changed]
    chances = Counter(
        (pair.baseline_failures + pair.failed) / (pair.baseline_runs + 1) for pair in changed
    )
    return _tails(chances, sum(pair.failed for pair in changed))


def flip_rate(pairs: Sequence[Pair]) -> float:
    """The share of verdicts that differ between two runs when nothing changed.

    A single baseline run cannot disagree with itself. Noise goes both ways alike, so the rarer
    direction of this run's flips then stands for half of it.
    """
    if repeated := [pair for pair in pairs if pair.baseline_runs > 1]:
        return fmean(
            [
                failures * (runs - failures) / math.comb(runs, 2)
                for _, _, _, failures, runs in repeated
            ]
        )
    worse = sum(pair.difference > 0 for pair in pairs)
    better = sum(pair.difference < 0 for pair in pairs)
    return 2 * min(worse, better) / len(pairs)


def smallest_significant_rise(pairs: Sequence[Pair], noise: float, level: float) -> float | None:
    """The smallest share of prompts whose turning would reach `level` on an average night.

    `noise` is a flip rate. None if there are too few passing prompts left to turn.
    """
    runs = round(fmean([pair.baseline_runs for pair in pairs]))
    # Twice this many fair coins vary as much as the prompts that flicker.
    heads = round(noise * len(pairs) * runs / (runs + 1))

    def is_significant(turned: int) -> bool:
        chances = Counter({0.5: 2 * heads}) + Counter({1 / (runs + 1): turned})
        return _tails(chances, heads + turned)[0] <= level

    room = sum(pair.baseline_failures == 0 for pair in pairs)
    turned = bisect_left(range(room + 1), True, key=is_significant)
    return turned / len(pairs) if turned <= room else None


def spearman(first: Sequence[float], second: Sequence[float]) -> float | None:
    """The rank correlation, or None if either side is constant."""
    try:
        return correlation(_ranks(first), _ranks(second))
    except StatisticsError:
        return None


def _ranks(values: Sequence[float]) -> list[float]:
    return [sum(other < value for other in values) + values.count(value) / 2 for value in values]


def _tails(chances: Mapping[float, int], observed: int) -> tuple[float, float]:
    """P(sum >= observed) and P(sum <= observed), for so many independent draws at each chance."""
    masses, lowest = np.ones(1), 0
    for chance, draws in chances.items():
        binomial = _binomial(draws, chance)
        # Far tails underflow to zero. Leaving them out keeps a large suite quick.
        kept = np.flatnonzero(binomial)
        masses = np.convolve(masses, binomial[kept[0] : kept[-1] + 1])
        lowest += int(kept[0])
    totals = np.arange(len(masses)) + lowest
    upper, lower = masses[totals >= observed].sum(), masses[totals <= observed].sum()
    return min(1.0, float(upper)), min(1.0, float(lower))


def _binomial(draws: int, chance: float) -> NDArray[np.float64]:
    hits = np.arange(draws + 1)
    log_factorial = np.concatenate(([0.0], np.log(hits[1:]).cumsum()))
    ways = log_factorial[-1] - log_factorial - log_factorial[::-1]
    masses: NDArray[np.float64] = np.exp(
        ways + hits * math.log(chance) + (draws - hits) * math.log1p(-chance)
    )
    return masses
