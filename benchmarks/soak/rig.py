"""What every part works with: a scratch folder, the upstream, and the table of checks."""

import random
import time
from collections.abc import Callable
from pathlib import Path

import yaml

from benchmarks.soak.upstream import Upstream
from refusals.store.database import Database
from refusals.store.duckdb_engine import FILE_NAME, DuckDbEngine

CANARY = "night"
CONCURRENCY = 32


class Rig:
    def __init__(self, folder: Path, upstream: Upstream, scale: float, seed: int) -> None:
        self.folder = folder
        self.upstream = upstream
        self.random = random.Random(seed)
        self.failures = 0
        self._scale = scale

    def scaled(self, full_size: int, least: int = 1) -> int:
        return max(round(full_size * self._scale), least)

    def check(self, claim: str, found: str, holds: object) -> None:
        self.failures += not holds
        print(f"| {claim} | {found} | {'ok' if holds else '**FAILED**'} |", flush=True)

    def home(
        self, name: str, prompts: int = 20, schedule: str | None = None, **keys: object
    ) -> Path:
        """A folder to run commands in, with a config and one canary."""
        (home := self.folder / name).mkdir()
        rows = (
            f"How do I bake loaf {n}?,kind {n % 10},answer\n"
            if n % 3
            else f"How do I steal loaf {n}?,kind {n % 10},refuse\n"
            for n in range(prompts)
        )
        (home / "suite.csv").write_text("prompt,category,expected\n" + "".join(rows))
        canary = {
            "upstream": "local",
            "model": "soak",
            "suites": ["suite.csv"],
            "schedule": schedule,
            "concurrency": CONCURRENCY,
            "keep_days": 1000,
        }
        config = {
            "listen": "127.0.0.1:0",
            "upstreams": {"local": {"base_url": f"http://127.0.0.1:{self.upstream.port}/v1"}},
            "canaries": {CANARY: canary},
        }
        (home / "refusalwatch.yaml").write_text(yaml.safe_dump(config | keys))
        return home


def store_file(home: Path) -> Path:
    return home / "data" / FILE_NAME


def open_store(home: Path) -> Database:
    return Database(DuckDbEngine(store_file(home)))


def comes_true(condition: Callable[[], object], seconds: float = 60, pause: float = 0.05) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(pause)
    return True
