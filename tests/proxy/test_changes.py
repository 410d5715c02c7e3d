import random

import pytest

from proxy.changes import MAX_CHANGES_AN_HOUR, RETURN_STREAK, Changes
from refusals.store.events import ChangeKind


def changes_in(values, kind=ChangeKind.SYSTEM_PROMPT):
    changes = Changes()
    events = (changes.see(kind, "u", "m", "a", value, 0) for value in values)
    return [(event.previous, event.current) for event in events if event and event.previous]


@pytest.mark.parametrize("kind", ChangeKind)
def test_a_change_and_a_change_back_are_one_event_each(kind):
    assert changes_in("a" * 9 + "b" * 9 + "a" * RETURN_STREAK, kind) == [("a", "b"), ("b", "a")]


@pytest.mark.parametrize("kind", [ChangeKind.SYSTEM_PROMPT, ChangeKind.FINGERPRINT])
def test_a_value_that_differs_on_every_request_raises_nothing(kind):
    assert changes_in([*"a" * 9, *map(str, range(500))], kind) == []


def test_an_odd_system_prompt_now_and_then_raises_nothing():
    assert changes_in("aaaaaaabb" * 50) == []


def test_a_pool_of_fingerprints_is_reported_once_each():
    values = random.Random(1).choices("abc", k=20_000)
    assert len(changes_in(values, ChangeKind.FINGERPRINT)) == 2


def test_a_route_that_never_settles_cannot_flood_the_store():
    assert len(changes_in(map(str, range(500)), ChangeKind.SERVED_MODEL)) < MAX_CHANGES_AN_HOUR


def test_replicas_give_one_change_the_same_id():
    def last_event(at):
        changes = Changes()
        return [changes.see(ChangeKind.SERVED_MODEL, "u", "m", "a", v, at) for v in "ab"][-1]

    assert last_event(10).id == last_event(20).id != last_event(9000).id
