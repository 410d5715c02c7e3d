import math
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from benchmarks import drift as simulation
from canary import statistics
from canary.drift import DriftTest, Scope, drift_tests, run_level
from canary.measures import Measure
from canary.statistics import Pair

histories = st.lists(st.lists(st.booleans(), min_size=2, max_size=4), min_size=1, max_size=6)


def pairs(worse=0, better=0, steady=0, runs=1):
    kinds = [(True, 0)] * worse + [(False, runs)] * better + [(False, 0)] * steady
    return [Pair(str(key), "", *kind, runs) for key, kind in enumerate(kinds)]


@given(histories)
def test_p_values_match_trying_every_run_as_tonights(prompts):
    tonight = sum(history[0] for history in prompts)
    totals = [sum(choice) for choice in product(*prompts)]
    paired = [Pair("", "", first, sum(rest), len(rest)) for first, *rest in prompts]

    worse, better = statistics.paired_p_values(paired)

    assert worse == pytest.approx(sum(total >= tonight for total in totals) / len(totals))
    assert better == pytest.approx(sum(total <= tonight for total in totals) / len(totals))


@pytest.mark.parametrize(("worse", "better"), [(9, 2), (73, 33), (4200, 3900), (30000, 29500)])
def test_one_baseline_run_gives_mcnemars_exact_test(worse, better):
    expected = stats.binomtest(worse, worse + better, alternative="greater").pvalue
    assert statistics.paired_p_values(pairs(worse, better, 50))[0] == pytest.approx(expected)


@pytest.mark.parametrize("chance", [Fraction(1, 5), Fraction(1, 2), Fraction(3, 4)])
def test_the_confirmation_alone_keeps_to_its_level_however_prompts_flicker(chance):
    level, raised = 0.13, 0
    for draws in product(product([False, True], repeat=3), repeat=4):
        paired = [Pair(str(at), "", now, old, 1) for at, (old, now, _) in enumerate(draws)]
        again = {str(at): draw[2] for at, draw in enumerate(draws)}
        if DriftTest(paired, level, 0, 0, 1, 1).confirm(again).p_value <= level:
            raised += math.prod(chance if one else 1 - chance for draw in draws for one in draw)
    assert 0 < raised <= level


@given(st.integers(0, 300), st.integers(1, 300))
def test_wilson_interval(count, others):
    expected = stats.binomtest(count, count + others).proportion_ci(method="wilson")
    assert statistics.wilson_interval(count, count + others) == pytest.approx(expected, abs=1e-6)


@given(st.integers(0, 50), st.integers(0, 50), st.integers(1, 500))
def test_the_change_lies_in_an_interval_of_some_width(worse, better, steady):
    paired = pairs(worse, better, steady)
    low, high = statistics.change_interval(paired)
    assert -1 <= low < statistics.mean_change(paired) < high <= 1


def test_spearman_shares_ranks_between_ties():
    first, second = [0.1, 0.4, 0.4, 0.2, 0.9], [0.5, 0.7, 0.6, 0.6, 0.8]
    assert statistics.spearman(first, second) == pytest.approx(stats.spearmanr(first, second)[0])
    assert statistics.spearman(first, [1.0] * 5) is None


def test_flip_rate_leaves_out_a_one_sided_change():
    assert statistics.flip_rate(pairs(worse=22, better=2, steady=76)) == 0.04
    assert statistics.flip_rate([Pair("", "", True, 1, 2), *pairs(worse=3, runs=2)]) == 0.25


@pytest.mark.parametrize("runs", [1, 5])
def test_the_smallest_noticeable_rise_is_where_regressions_begin(runs):
    def confirmed(turned):
        test = DriftTest.of(pairs(turned, steady=100 - turned, runs=runs), 0.001, 0.01)
        return test.suspect and test.confirm(dict.fromkeys(test.changed_keys, True)).confirmed

    smallest = DriftTest.of(pairs(steady=100, runs=runs), 0.001, 0.01).smallest_noticeable_rise()
    assert confirmed(round(smallest * 100))
    assert not confirmed(round(smallest * 100) - 1)
    assert DriftTest.of(pairs(steady=3, runs=runs), 0.001, 0.01).smallest_noticeable_rise() is None


def test_a_significant_change_below_the_minimum_effect_is_no_regression():
    test = DriftTest.of(pairs(worse=50, steady=9950), 0.001, 0.01)
    assert test.p_worse < 1e-9
    assert not test.suspect
    assert not test.quiet


@pytest.mark.parametrize("scheduled", [0, 1, 24, 1440])
def test_any_number_of_runs_shares_one_daily_budget(scheduled):
    assert sum(run_level(0.004, scheduled, earlier) for earlier in range(5000)) < 0.004


def test_suites_and_categories_share_the_runs_level():
    paired = [Pair(str(key), "abc"[key % 3], False, 0, 1) for key in range(30)]
    suites = {Scope(name, Measure.OVER_REFUSAL): paired for name in "xy"}
    tests = drift_tests(suites, 0.002, simulation.CANARY)
    assert len(tests) == 8
    assert sum(test.level for test in tests.values()) == pytest.approx(0.002)


def test_a_short_simulation_meets_the_promised_rates():
    random = np.random.default_rng(1)
    assert sum(simulation.quiet_days(random, 100, 1)) <= 1
    assert sum(simulation.catches(random, 1, 0.03) for _ in range(60)) >= 0.85 * 60
    assert sum(simulation.catches(random, 5, 0.03) for _ in range(20)) >= 0.95 * 20
    assert sum(simulation.catches(random, 5, 0.2, 90) for _ in range(20)) >= 0.9 * 20
