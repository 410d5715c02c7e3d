"""Programs and data that a test needs. Without them it skips; under CI=true it fails."""

import gzip
import json
import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"


def missing(why):
    if os.environ.get("CI") == "true":
        pytest.fail(why, pytrace=False)
    pytest.skip(why)


def shared(name):
    path = SHARED / name
    if not path.exists():
        why = f"../shared/{name} is absent"
        if os.environ.get("REFUSALWATCH_SKIP_SHARED"):
            pytest.skip(why)
        missing(why)
    return path


def shared_rows(name):
    with gzip.open(shared(name)) as file:
        return [json.loads(line) for line in file]


def program(name):
    """The path of a program on PATH, in .tools/bin, or where Debian keeps servers."""
    postgres = sorted(Path("/usr/lib/postgresql").glob("*/bin"))
    folders = [ROOT / ".tools/bin", os.environ["PATH"], "/usr/sbin", *postgres]
    found = shutil.which(name, path=os.pathsep.join(map(str, folders)))
    return found or missing(f"the program {name} is not installed")
