"""The fuzzer's targets, on a fixed sample of damaged seeds."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.fuzz.targets import TARGETS, TOKENS

EDITS = st.lists(
    st.tuples(
        st.integers(0, 1000), st.integers(0, 8), st.sampled_from(TOKENS) | st.binary(max_size=4)
    ),
    max_size=3,
)


@pytest.mark.parametrize("name", TARGETS)
def test_a_damaged_seed_breaks_no_promise(name):
    check, seeds = TARGETS[name]

    @settings(max_examples=100, derandomize=True, deadline=None)
    @given(st.sampled_from(seeds()), EDITS)
    def holds(data, edits):
        for thousandths, length, junk in edits:
            at = len(data) * thousandths // 1000
            data = data[:at] + junk + data[at + length :]
        check(data)

    holds()
