"""What a release offered goes on working, and what it stored goes on opening."""

import gzip
import json

import pytest

from tests.support.product import run
from tools.contract import PINNED, STORES, public_names, unpack_store


def test_the_public_names_are_the_pinned_ones():
    pinned, offered = set(PINNED.read_text().splitlines()), public_names()
    assert not pinned - offered, "a public name may not be removed or renamed"
    assert not offered - pinned, "pin new names with `make generate`"


def assert_still_holds(old, new):
    """A later release may add fields."""
    if isinstance(old, dict):
        for key, value in old.items():
            assert_still_holds(value, new[key])
    elif isinstance(old, list):
        for pair in zip(old, new, strict=True):
            assert_still_holds(*pair)
    else:
        assert old == new


@pytest.mark.parametrize("release", sorted(STORES.iterdir()), ids=lambda path: path.name)
def test_a_released_store_opens_whole(release, tmp_path):
    """Each folder has a store from the demo, and what its release printed for some commands."""
    unpack_store(release, tmp_path)
    outputs = json.loads(gzip.decompress((release / "outputs.json.gz").read_bytes()))
    assert outputs["refusals"]
    for command, printed in outputs.items():
        done = run(*command.split(), "--json", cwd=tmp_path)
        assert_still_holds(printed, [json.loads(line) for line in done.stdout.splitlines()])
