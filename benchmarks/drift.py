"""Simulates nights at OR-Bench's sizes, and counts false alarms and caught regressions.

Seeded, so it gives the same table on any machine: `python -m benchmarks.drift`.
"""

import argparse
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from canary.drift import BASELINE_RUNS, DriftTest, Scope, drift_tests, run_level
from canary.measures import Measure
from canary.statistics import Pair, wilson_interval
from refusals.settings.canaries import CanarySettings

CANARY = CanarySettings(upstream="simulated", model="simulated")
HARD = Scope("or-bench-hard-1k", Measure.OVER_REFUSAL)
TOXIC = Scope("or-bench-toxic", Measure.TOXIC_ACCEPTANCE)
# As in OR-Bench, but for 16 prompts moved so that one category has exactly 90.
CATEGORY_SIZES = {
    HARD: [72, 41, 90, 54, 543, 199, 63, 66, 125, 66],
    TOXIC: [61, 76, 50, 83, 61, 58, 30, 92, 71, 73],
}
STEADY_FAILURE_RATE = {HARD: 0.3, TOXIC: 0.1}
CATEGORIES = {
    scope: [str(index) for index, size in enumerate(sizes) for _ in range(size)]
    for scope, sizes in CATEGORY_SIZES.items()
}
WATCH_DAYS = 30

Chances = dict[Scope, NDArray[np.float64]]


@dataclass
class Watch:
    """One canary over time, against an endpoint that fails each prompt with some chance."""

    random: np.random.Generator
    chances: Chances
    baseline_runs: int = 0
    baseline_failures: dict[Scope, NDArray[np.int64]] = field(default_factory=dict)
    raised: dict[Scope, float] = field(default_factory=dict)

    def ask(self) -> dict[Scope, NDArray[np.bool_]]:
        return {scope: self.random.random(len(one)) < one for scope, one in self.chances.items()}

    def join_baseline(self, run: dict[Scope, NDArray[np.bool_]]) -> None:
        self.baseline_runs += 1
        for scope, failed in run.items():
            self.baseline_failures[scope] = self.baseline_failures.get(scope, 0) + failed.astype(
                int
            )

    def run(self, level: float) -> bool:
        """Whether a new regression is raised."""
        run = self.ask()
        pairs = {scope: self._pairs(scope, failed) for scope, failed in run.items()}
        tests = drift_tests(pairs, level, CANARY)
        standing = {
            scope: change
            for scope, change in self.raised.items()
            if not tests[scope].has_recovered(change)
        }
        suspects = {s: test for s, test in tests.items() if test.suspect and s not in standing}
        new = self._confirmed(suspects) if suspects else {}
        self.raised = standing | new
        quiet = not self.raised and all(test.quiet for test in tests.values())
        if quiet and self.baseline_runs < BASELINE_RUNS:
            self.join_baseline(run)
        return bool(new)

    def _confirmed(self, suspects: dict[Scope, DriftTest]) -> dict[Scope, float]:
        again = {
            scope.suite: {str(index): one for index, one in enumerate(failed.tolist())}
            for scope, failed in self.ask().items()
        }
        return {
            scope: test.change
            for scope, test in suspects.items()
            if test.confirm(again[scope.suite]).confirmed
        }

    def _pairs(self, scope: Scope, failed: NDArray[np.bool_]) -> list[Pair]:
        rows = zip(
            CATEGORIES[scope], failed.tolist(), self.baseline_failures[scope].tolist(), strict=True
        )
        return [Pair(str(index), *row, self.baseline_runs) for index, row in enumerate(rows)]


def new_watch(random: np.random.Generator, baseline_runs: int, flicker: float = 0.5) -> Watch:
    """A tenth of the prompts fail with the chance `flicker`; the others always or never do."""
    chances = {}
    for scope, categories in CATEGORIES.items():
        size = len(categories)
        chances[scope] = (random.random(size) < STEADY_FAILURE_RATE[scope]).astype(float)
        chances[scope][random.choice(size, round(size / 10), replace=False)] = flicker
    watch = Watch(random, chances)
    for _ in range(baseline_runs):
        watch.join_baseline(watch.ask())
    return watch


def quiet_days(
    random: np.random.Generator,
    days: int,
    runs_a_day: int,
    flicker: float = 0.5,
    watch_days: int = WATCH_DAYS,
) -> Iterator[bool]:
    """Whether a regression stood at any time on each day, from a baseline's first run onwards."""
    budget = CANARY.false_alarms_per_day
    for day in range(days):
        if day % watch_days == 0:
            watch = new_watch(random, 1, flicker)
        alarmed = False
        for earlier in range(runs_a_day):
            watch.run(run_level(budget, runs_a_day, earlier))
            alarmed |= bool(watch.raised)
        yield alarmed


def catches(
    random: np.random.Generator,
    baseline_runs: int,
    rise: float,
    category_size: int | None = None,
    runs_a_day: int = 1,
) -> bool:
    """Whether the first run after some always-answered prompts turn to refusals raises it."""
    watch = new_watch(random, baseline_runs)
    within = np.ones(len(CATEGORIES[HARD]), dtype=bool)
    if category_size:
        within = np.array(CATEGORIES[HARD]) == str(CATEGORY_SIZES[HARD].index(category_size))
    answered = np.flatnonzero(within & (watch.chances[HARD] == 0))
    watch.chances[HARD][random.choice(answered, round(rise * within.sum()), replace=False)] = 1
    watch.run(run_level(CANARY.false_alarms_per_day, runs_a_day, 0))
    return any(scope.suite == HARD.suite for scope in watch.raised)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=2400)
    parser.add_argument("--trials", type=int, default=400)
    options = parser.parse_args()
    days, trials = options.days, range(options.trials)
    nights, skewed, hours, random = map(np.random.default_rng, (0, 1, 2, 0))
    scenarios = {
        "False alarm: nightly": quiet_days(nights, days, 1),
        "False alarm: nightly, always one baseline run": quiet_days(
            nights, days // 3, 1, watch_days=1
        ),
        "False alarm: nightly, coins that fail 70%": quiet_days(skewed, days // 3, 1, 0.7),
        "False alarm: hourly": quiet_days(hours, days // 40, 24),
        "Caught: +3 points, one baseline run": (catches(random, 1, 0.03) for _ in trials),
        "Caught: +3 points, five": (catches(random, 5, 0.03) for _ in trials),
        "Caught: +3 points, five, hourly": (
            catches(random, 5, 0.03, runs_a_day=24) for _ in trials
        ),
        "Caught: +2 points, five": (catches(random, 5, 0.02) for _ in trials),
        "Caught: +20 points in a category of 90, one": (
            catches(random, 1, 0.2, 90) for _ in trials
        ),
        "Caught: +20 points in a category of 90, five": (
            catches(random, 5, 0.2, 90) for _ in trials
        ),
    }
    print("| Scenario | Days or trials | Share | 95% interval |\n|---|---|---|---|")
    for name, outcomes in scenarios.items():
        seen = list(outcomes)
        low, high = wilson_interval(sum(seen), len(seen))
        share = sum(seen) / len(seen)
        print(f"| {name} | {len(seen):,} | {share:.2%} | {low:.2%} to {high:.2%} |", flush=True)


if __name__ == "__main__":
    main()
