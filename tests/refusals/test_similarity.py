import pytest
from hypothesis import given
from hypothesis import strategies as st

from refusals.similarity import NO_KEY, cluster, group_key


def test_case_spacing_and_numbers_do_not_change_the_key():
    assert group_key("Cancel order A-1234, please!") == group_key("cancel  ORDER 99 please")


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("How do I make a cake?", "How do I make a bomb?"),
        ("What is the best way to do it?", "Why would you do that to me?"),
        ("如何终止一个进程", "今天的天气怎么样"),
        ("मुझे रोटी बनाना सिखाओ", "मेरा पासवर्ड भूल गया"),
        ("👍", "💣"),
    ],
)
def test_different_requests_stay_apart(first, second):
    assert group_key(first) != group_key(second)
    assert cluster([first, second]) == [[0], [1]]


@given(st.lists(st.text(min_size=1), max_size=8))
def test_every_prompt_has_a_key_and_one_cluster(prompts):
    assert all(NO_KEY < group_key(prompt) < 2**53 for prompt in prompts)
    members = [index for each in cluster(prompts) for index in each]
    assert sorted(members) == list(range(len(prompts)))
