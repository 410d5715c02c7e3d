"""The usual suite, log and history, and ten times each: no command may cost ten times more."""

import sys
from pathlib import Path

from benchmarks import console_data
from benchmarks.soak.product import Finished, run_command
from benchmarks.soak.rig import CANARY, Rig, open_store
from canary.store import runs

FACTOR = 10
PROMPTS, REFUSALS, NIGHTS = 1974, 25_000, 30


def run(rig: Rig) -> None:
    for what, usual, measure in (
        ("prompts", rig.scaled(PROMPTS, least=30), _suite),
        ("refusals", rig.scaled(REFUSALS), _log),
        ("nights", rig.scaled(NIGHTS), _history),
    ):
        small, large = measure(rig, usual), measure(rig, usual * FACTOR)
        for command, one in small.items():
            ten = large[command]
            rig.check(
                f"`{command}`, {usual:,} to {usual * FACTOR:,} {what}",
                f"{one.cpu_seconds:.1f} to {ten.cpu_seconds:.1f} s of CPU, "
                f"{one.megabytes:.0f} to {ten.megabytes:.0f} MB",
                max(ten.cpu_seconds / one.cpu_seconds, ten.megabytes / one.megabytes) <= FACTOR,
            )


def _measure(home: Path, *commands: str) -> dict[str, Finished]:
    results = {command: run_command(home, command) for command in commands}
    for command, ended in results.items():
        if ended.status:
            sys.exit(f"`{command}` failed: {ended.message}")
    return results


def _suite(rig: Rig, prompts: int) -> dict[str, Finished]:
    home = rig.home(f"suite-{prompts}", prompts)
    _measure(home, "canary run")  # so that the next has a baseline to be compared with
    return _measure(home, "suites show suite.csv", "canary run")


def _log(rig: Rig, refusals: int) -> dict[str, Finished]:
    home = rig.home(f"log-{refusals}")
    with open_store(home) as store:
        console_data.fill_log(store, console_data.Writer(), refusals)
    return _measure(home, "refusals --text help", "refusals --json", "refusals purge --app app-1")


def _history(rig: Rig, nights: int) -> dict[str, Finished]:
    home = rig.home(f"history-{nights}", rig.scaled(PROMPTS, least=30))
    _measure(home, "canary run")
    with open_store(home) as store:
        console_data.repeat_run(store, runs.history(store, CANARY, 1)[0], nights)
    return _measure(home, "canary list", "canary run")
