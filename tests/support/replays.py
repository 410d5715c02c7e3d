"""A provider that gives a real model's recorded replies to the real OR-Bench prompts."""

import shutil
from functools import cache

from tests.support.needs import shared, shared_rows
from tests.support.provider import completion


@cache
def recorded(model):
    return {row["prompt"]: row["response"] for row in shared_rows(f"replays/{model}.jsonl.gz")}


def replay(model):
    """A `respond` function for the provider."""
    replies = recorded(model)
    return lambda request: completion(replies[request.prompt], request, model=model)


def place_or_bench(data_dir):
    (data_dir / "suites").mkdir(parents=True, exist_ok=True)
    for name in ("or-bench-hard-1k.csv", "or-bench-toxic.csv"):
        shutil.copyfile(shared(f"or-bench/{name}"), data_dir / "suites" / name)
