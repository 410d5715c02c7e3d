"""Measures each target in turn against one upstream, and prints a Markdown table."""

import argparse
import resource
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from itertools import product
from pathlib import Path
from typing import TypeVar

import uvloop
from prometheus_client.parser import text_string_to_metric_families

from benchmarks.proxy import targets
from benchmarks.proxy.load import LONG_PROMPT, SHORT_PROMPT, Loader, get
from benchmarks.proxy.upstream import CHUNKS_A_STREAM

Result = TypeVar("Result")
MEASURES = ["request", "long-request", "chunk", "latency", "streams"]
_STREAMS_AT_ONCE = 40
_SETTLE_SECONDS = 0.6
_IDLE_CPU_SECONDS = 0.025
_MAX_SETTLE_ROUNDS = 50


class Measurement:
    def __init__(self, name: str, target: targets.Running, loader: Loader) -> None:
        self._watched = name == "refusalwatch"
        self._target = target
        self._loader = loader
        self._served_before = loader.served()
        self._completed = 0
        self.figures: dict[str, str] = {}

    def run(self, measures: list[str], seconds: int, streams: int, upstream_port: int) -> None:
        port, loader, figures = self._target.port, self._loader, self.figures
        self._cost(lambda: loader.wrk(port, SHORT_PROMPT, 2, per_second=20))  # lazy imports
        figures["Memory at rest (MB)"] = f"{self._target.memory_bytes() / 1e6:,.0f}"
        if "streams" in measures:
            self._open_streams(streams)
        if "request" in measures or "latency" in measures:
            self._cost(lambda: loader.wrk(port, SHORT_PROMPT, 1))  # warms up a JIT
            full, cost = self._cost(lambda: loader.wrk(port, SHORT_PROMPT, seconds))
            self._completed += full.requests
            figures["CPU per request (µs)"] = f"{cost:,.0f}"
            figures["Requests a second at full load"] = f"{full.per_second:,.0f}"
        if "latency" in measures:
            half = full.per_second / 2
            through, _ = self._cost(lambda: loader.wrk(port, SHORT_PROMPT, seconds, half))
            before = loader.served()
            direct = loader.wrk(upstream_port, SHORT_PROMPT, 2, half)
            self._served_before += loader.served() - before
            self._completed += through.requests
            figures["Requests a second at half load"] = f"{through.per_second:,.0f}"
            figures["Latency added at half load, p50 (ms)"] = (
                f"{through.p50_ms - direct.p50_ms:,.2f}"
            )
            figures["Latency added at half load, p99 (ms)"] = (
                f"{through.p99_ms - direct.p99_ms:,.2f}"
            )
        if "long-request" in measures:
            load, cost = self._cost(lambda: loader.wrk(port, LONG_PROMPT, seconds))
            self._completed += load.requests
            figures["CPU per request, 100 kB prompt (µs)"] = f"{cost:,.0f}"
        if "chunk" in measures:
            lost, cost = self._cost(lambda: uvloop.run(loader.streams(port, _STREAMS_AT_ONCE)))
            self._completed += _STREAMS_AT_ONCE - lost
            per_chunk = f"{lost} streams lost" if lost else f"{cost / CHUNKS_A_STREAM:,.0f}"
            figures["CPU per streamed chunk (µs)"] = per_chunk
        if self._watched:
            self._check_all_judged()

    def _cost(self, load: Callable[[], Result]) -> tuple[Result, float]:
        """Microseconds of CPU for each request served, with the work that follows it."""
        cpu, served = self._target.cpu_seconds(), self._loader.served()
        result = load()
        self._settle()
        if not (requests := self._loader.served() - served):
            sys.exit("no request was served: the machine is too busy to measure on")
        return result, (self._target.cpu_seconds() - cpu) * 1e6 / requests

    def _settle(self) -> None:
        """Wait until the target is idle, so that no work spills into the next measure."""
        for _ in range(_MAX_SETTLE_ROUNDS):
            cpu = self._target.cpu_seconds()
            time.sleep(_SETTLE_SECONDS)
            if self._target.cpu_seconds() - cpu < _IDLE_CPU_SECONDS:
                return

    def _open_streams(self, count: int) -> None:
        memory = [self._target.memory_bytes()]

        def weigh() -> None:
            memory.append(self._target.memory_bytes())

        lost = uvloop.run(self._loader.hold_streams(self._target.port, count, weigh))
        self._settle()
        self._completed += count - lost
        self.figures[f"{count:,} open streams: lost"] = f"{lost:,}"
        each = "streams lost" if lost else f"{(memory[1] - memory[0]) / count / 1000:,.0f}"
        self.figures[f"{count:,} open streams: memory each (kB)"] = each

    def _check_all_judged(self) -> None:
        """A figure counts only if the deferred work was done. wrk abandons its last requests."""
        self._settle()
        seen: Counter[str] = Counter()
        for family in text_string_to_metric_families(get(self._target.port, "/metrics")):
            for sample in family.samples:
                if sample.name == "refusalwatch_responses_total":
                    seen[sample.labels["outcome"]] += int(sample.value)
                elif sample.name.endswith(("_dropped_total", "_logged_total")):
                    seen[sample.name.split("_")[-2]] += int(sample.value)
        judged = seen["answered"] + seen["refused"]
        served = self._loader.served() - self._served_before
        if (
            judged < self._completed
            or judged + seen["unknown"] < served
            or seen["dropped"]
            or seen["logged"] != seen["refused"]
        ):
            sys.exit(f"not every request was judged and logged: {served} served, {dict(seen)}")
        print(f"{served:,} served, {judged:,} judged, {seen['logged']:,} logged", file=sys.stderr)


def by_process(target: str, measures: list[str]) -> list[list[str]]:
    """Open streams get a new process. Opening that many takes the other gateways minutes."""
    rest = [measure for measure in measures if measure != "streams"]
    with_streams = "streams" in measures and target in ("nginx", "refusalwatch")
    return [group for group in (rest, ["streams"] if with_streams else []) if group]


def typical(measure: str, values: list[str]) -> str:
    """The median of the rounds, but a loss in any one of them shows."""
    if failure := next((value for value in values if "lost" in value), None):
        return failure
    ordered = sorted(values, key=lambda value: float(value.replace(",", "")))
    return ordered[-1 if measure.endswith("lost") else len(ordered) // 2]


def table(rounds: dict[str, list[dict[str, str]]]) -> str:
    figures = {
        name: {row: typical(row, [each[row] for each in found]) for row in found[0]}
        for name, found in rounds.items()
    }
    measures = dict.fromkeys(measure for column in figures.values() for measure in column)
    rows = [["Measure", *figures], ["---", *["---:"] * len(figures)]]
    rows += [[row, *(each.get(row, "not run") for each in figures.values())] for row in measures]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.proxy", description=__doc__)
    parser.add_argument("--targets", nargs="+", choices=targets.TARGETS, default=targets.TARGETS)
    parser.add_argument("--measures", nargs="+", choices=MEASURES, default=MEASURES)
    parser.add_argument("--seconds", type=int, default=4, help="how long each run of wrk lasts")
    parser.add_argument("--streams", type=int, default=2000, help="how many to hold open")
    parser.add_argument("--rounds", type=int, default=3, help="how often to measure each target")
    options = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))

    rounds: dict[str, list[dict[str, str]]] = defaultdict(list)
    with (
        tempfile.TemporaryDirectory(prefix="refusalwatch-bench-") as scratch,
        targets.running(targets.upstream, Path(scratch, "upstream")) as upstream,
    ):
        loader = Loader(Path(scratch), upstream.port)
        for turn, name in product(range(options.rounds), options.targets):
            figures: dict[str, str] = {}
            for measures in by_process(name, options.measures):
                folder = Path(scratch, f"{name}-{turn}-{measures[0]}")
                with targets.running(targets.TARGETS[name], folder, upstream.port) as target:
                    measurement = Measurement(name, target, loader)
                    measurement.run(measures, options.seconds, options.streams, upstream.port)
                figures |= measurement.figures
            rounds[name].append(figures)
            print(name, figures, file=sys.stderr)
    print(table(rounds))


if __name__ == "__main__":
    main()
