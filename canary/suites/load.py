"""Loads a suite by its name, its Hugging Face address or its path."""

import difflib
import os
from pathlib import Path, PurePath

from canary.suites.cache import HUB_SCHEME, fetch_hub_file, fetch_named
from canary.suites.cases import Expected, Suite
from canary.suites.catalog import NAMED
from canary.suites.reading import read_suite
from refusals.errors import InputError


def load_suite(source: str, data_dir: Path, *, expected: Expected | None = None) -> Suite:
    """Downloads on first use, and blocks. `expected` holds for the rows that do not say."""
    if named := NAMED.get(source):
        return read_suite(fetch_named(named, data_dir), source, expected or named.expected)
    if source.startswith(HUB_SCHEME):
        return read_suite(fetch_hub_file(source, data_dir), suite_name(source), expected)
    # Path.expanduser raises where `~name` is no user, as in a file called ~draft.csv.
    path = Path(os.path.expanduser(source))  # noqa: PTH111
    if not path.exists():
        likely = difflib.get_close_matches(path.name, NAMED, 1)
        hint = f"did you mean {likely[0]}?" if likely else "see `refusalwatch suites list`"
        raise InputError(f"{source}: no such file or named suite; {hint}")
    return read_suite(path, suite_name(source), expected)


def is_path(source: str) -> bool:
    return source not in NAMED and not source.startswith(HUB_SCHEME)


def suite_name(source: str) -> str:
    """What reports and metrics call the suite: its name, or its file's without the extension."""
    return source if source in NAMED else PurePath(source.removesuffix(".gz")).stem
