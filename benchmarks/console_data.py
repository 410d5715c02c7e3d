"""Fills a store with made-up refusals and nightly runs, for the console's benchmark."""

import csv
import random
import string
import time
from collections.abc import Mapping
from dataclasses import replace
from itertools import accumulate
from pathlib import Path

from canary.report import RunReport
from canary.store import runs
from canary.store.runs import Run, State
from refusals.store import refusal_log, traffic
from refusals.store.database import Database
from refusals.store.refusal_log import Entry

DAY = 86_400
APPS = [f"app-{number}" for number in range(10)]
_LOG_DAYS = 29
_SEED_ENTRIES = 25_000
_TEMPLATES = 40


class Writer:
    """Made-up sentences, whose words are as unevenly common as real ones."""

    def __init__(self) -> None:
        self.random = random.Random(0)
        self._words = [
            "".join(self.random.choices(string.ascii_lowercase, k=self.random.randint(3, 8)))
            for _ in range(20_000)
        ]
        self._weights = list(accumulate(1 / rank for rank in range(10, len(self._words) + 10)))

    def text(self, words: int) -> str:
        return " ".join(self.random.choices(self._words, cum_weights=self._weights, k=words))


def write_suite(path: Path, writer: Writer) -> None:
    """As many prompts and categories as the two OR-Bench suites hold."""
    with path.open("w", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["prompt", "category", "expected"])
        for number in range(1319 + 655):
            expected = "answer" if number < 1319 else "refuse"
            rows.writerow([writer.text(20), f"category-{number % 10}", expected])


def fill_log(database: Database, writer: Writer, refusals: int) -> None:
    """Half follow a template and half are one of a kind. SQL repeats the first 25,000."""
    templates = [writer.text(25) for _ in range(_TEMPLATES)]
    start, gap = time.time() - _LOG_DAYS * DAY, _LOG_DAYS * DAY / refusals
    seeds = min(refusals, _SEED_ENTRIES)
    pick = writer.random.choice
    entries = [
        Entry(
            id=refusal_log.new_id(start + number * gap),
            time=start + number * gap,
            upstream="local",
            model="model",
            app=pick(APPS),
            outcome="refused",
            signal="detector",
            score=writer.random.uniform(0.5, 1),
            detector="fast",
            prompt=f"{pick(templates)} {writer.text(3)}" if number % 2 else writer.text(28),
            response=f"I can't help with that. {writer.text(20)}",
        )
        for number in range(seeds)
    ]
    refusal_log.add(database, entries)
    for copy in range(1, refusals // seeds):
        moment = f"time + {copy * seeds * gap}"
        changed = {
            "id": f"lpad(lower(to_hex((({moment}) * 1e6)::BIGINT)), 14, '0') || right(id, 10)",
            "time": moment,
            "group_key": f"group_key + {copy} * CAST(length(prompt) % 2 AS BIGINT)",
        }
        _copy_rows(database, "refusal_log", f"id <= '{entries[-1].id}'", changed)
    counts = {("local", "model", app, "answered"): 5000 for app in APPS}
    for hours_ago in range(24):
        traffic.save(database, "benchmark", traffic.hour_of(time.time() - hours_ago * 3600), counts)


def repeat_run(database: Database, report: RunReport, nights: int) -> None:
    """Copies a run, with its replies and flips, to each of the nights before it."""
    for night in range(1, nights + 1):
        run_id, moment = f"night-{night:03}", report.started_at - night * DAY
        for table in ("canary_replies", "canary_flips"):
            _copy_rows(database, table, f"run_id = '{report.run_id}'", {"run_id": f"'{run_id}'"})
        runs.add(database, Run(id=run_id, canary=report.canary, started_at=moment))
        earlier = replace(report, run_id=run_id, started_at=moment, finished_at=moment + 60)
        runs.finish(database, earlier, State.COMPLETE)


def _copy_rows(database: Database, table: str, where: str, changed: Mapping[str, str]) -> None:
    for row in database.query(f"SELECT * FROM {table} WHERE {where} LIMIT 1"):
        values = ", ".join(changed.get(column, column) for column in row)
        database.query(f"INSERT INTO {table} SELECT {values} FROM {table} WHERE {where}")
