"""Plays faults against the real command, prints a table for each part, and fails if one does."""

import argparse
import signal
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.soak import growth, kills, limits, storage, traffic
from benchmarks.soak.rig import Rig
from benchmarks.soak.upstream import Upstream

PARTS = {
    "traffic": traffic.run,
    "kills": kills.run,
    "storage": storage.run,
    "growth": growth.run,
    "limits": limits.run,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.soak", description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--scale", type=float, default=1, help="0.1 is a tenth of the full size")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    # So that being stopped also ends the servers, and unmounts the small disk.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    failures = 0
    for name in options.parts:
        started = time.monotonic()
        print(f"\n| {name.capitalize()} | Found | |\n|---|---|---|", flush=True)
        with tempfile.TemporaryDirectory(prefix="soak-") as folder, Upstream() as upstream:
            rig = Rig(Path(folder), upstream, options.scale, options.seed)
            PARTS[name](rig)
        failures += rig.failures
        print(f"{name} took {time.monotonic() - started:.0f} s", file=sys.stderr)
    if failures:
        sys.exit(f"{failures} check(s) failed")


if __name__ == "__main__":
    main()
