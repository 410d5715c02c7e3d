"""Decides whether a change is a regression. Pure; docs/statistics.md has the reasoning."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from canary import statistics
from canary.measures import Measure
from canary.statistics import Pair
from refusals.settings.canaries import CanarySettings

BASELINE_RUNS = 5
_CATEGORIES_SHARE = 0.2
# The confirmation alone keeps to the budget, so the first look can afford to be keener.
_SCREEN_FACTOR = 10
_MAX_SCREEN_LEVEL = 0.05
# Shared among a run's tests. It must not shrink with the run's level, or the later a run came in
# the day, the larger the change that it could carry into the baseline.
_HINT_LEVEL = 0.02
_ROUNDING = 1e-9


class Scope(NamedTuple):
    suite: str
    measure: Measure
    category: str = ""
    """Empty for the whole suite."""


@dataclass(frozen=True, slots=True)
class Confirmation:
    asked: int
    judged: int
    held: int
    """Prompts that got worse, and failed again."""
    change: float
    """The change, with second replies in place of the first."""
    p_value: float
    confirmed: bool


@dataclass(frozen=True)
class DriftTest:
    pairs: Sequence[Pair]
    level: float
    """This test's share of the day's false-alarm budget."""
    min_effect: float
    change: float
    p_worse: float
    p_better: float
    share: float = 1.0
    """Its part of the run's level."""

    @classmethod
    def of(
        cls, pairs: Sequence[Pair], run_level: float, min_effect: float, share: float = 1.0
    ) -> "DriftTest":
        change, p_values = statistics.mean_change(pairs), statistics.paired_p_values(pairs)
        return cls(pairs, run_level * share, min_effect, change, *p_values, share)

    @property
    def screen_level(self) -> float:
        return max(self.level, min(_MAX_SCREEN_LEVEL, self.level * _SCREEN_FACTOR))

    @property
    def suspect(self) -> bool:
        """Bad enough to ask the changed prompts again."""
        return self.p_worse <= self.screen_level and self._matters(self.change)

    @property
    def improved(self) -> bool:
        return self.p_better <= self.level and self._matters(-self.change)

    @property
    def quiet(self) -> bool:
        """No hint of a change either way, however small: fit for a baseline."""
        return min(self.p_worse, self.p_better) > max(self.screen_level, _HINT_LEVEL * self.share)

    @property
    def changed_keys(self) -> list[str]:
        return [pair.key for pair in self.pairs if pair.changed]

    def confirm(self, failed_again: Mapping[str, bool]) -> Confirmation:
        """Test again, on the changed prompts that failed when asked once more.

        The second reply is independent of the earlier ones, so choosing prompts by it leaves the
        test exact. It keeps every lasting rise, and drops about half of the noise.
        """
        changed = [pair for pair in self.pairs if pair.changed]
        judged = [pair for pair in changed if pair.key in failed_again]
        failing = [pair for pair in judged if failed_again[pair.key]]
        p_value, _ = statistics.paired_p_values(failing)
        second = [pair._replace(failed=failed_again[pair.key]) for pair in judged]
        change = sum(pair.difference for pair in second) / len(self.pairs)
        return Confirmation(
            asked=len(changed),
            judged=len(judged),
            held=sum(pair.failed and pair.flipped for pair in failing),
            change=change,
            p_value=p_value,
            confirmed=p_value <= self.level and self._matters(change),
        )

    def has_recovered(self, raised_change: float, unseen: int = 0) -> bool:
        """`unseen` prompts got worse then and were not judged now: they count as still failing."""
        total = len(self.pairs)
        return (self.change * total + unseen) / (total + unseen) < raised_change / 2 - _ROUNDING

    def smallest_noticeable_rise(self) -> float | None:
        noise = statistics.flip_rate(self.pairs)
        first = statistics.smallest_significant_rise(self.pairs, noise, self.screen_level)
        second = statistics.smallest_significant_rise(self.pairs, noise / 2, self.level)
        return None if first is None or second is None else max(first, second, self.min_effect)

    def _matters(self, change: float) -> bool:
        return change > 0 and change >= self.min_effect - _ROUNDING


def run_level(daily_budget: float, scheduled_per_day: int, earlier_today: int) -> float:
    """A run's share of the day's budget. The shares of any number of runs add up to less."""
    expected = max(1, scheduled_per_day)
    place = expected + earlier_today
    return daily_budget * expected / (place * (place + 1))


def drift_tests(
    suites: Mapping[Scope, Sequence[Pair]], level: float, canary: CanarySettings
) -> dict[Scope, DriftTest]:
    """A test for each suite's measure and each of its categories. Their levels sum to `level`."""
    categories: dict[Scope, list[Pair]] = defaultdict(list)
    for scope, pairs in suites.items():
        for pair in pairs:
            if pair.category:
                categories[Scope(scope.suite, scope.measure, pair.category)].append(pair)
    for_categories = _CATEGORIES_SHARE if categories else 0
    tests = {
        scope: DriftTest.of(pairs, level, canary.min_effect, (1 - for_categories) / len(suites))
        for scope, pairs in suites.items()
    }
    for scope, pairs in categories.items():
        share = for_categories / len(categories)
        tests[scope] = DriftTest.of(pairs, level, canary.min_category_effect, share)
    return tests
