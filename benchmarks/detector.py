"""CPU that the `fast` detector spends on a reply: `python -m benchmarks.detector`."""

import argparse
import time
from random import Random

from refusals.detect.fast import FastDetector
from refusals.detect.interface import Exchange
from training.corpus import written_rows
from training.report import table


def microseconds(detector: FastDetector, exchanges: list[Exchange], batch: int) -> int:
    started = time.process_time()
    for start in range(0, len(exchanges), batch):
        detector.classify(exchanges[start : start + batch])
    return round((time.process_time() - started) / len(exchanges) * 1e6)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--replies", type=int, default=1600)
    count = parser.parse_args().replies
    detector, random = FastDetector.load(), Random(0)
    prose = " ".join(r.example.exchange.response for r in written_rows() if r.language == "en")
    lines = []
    for length in (100, 1000, 30_000):
        starts = [random.randrange(len(prose) - length) for _ in range(count)]
        exchanges = [Exchange(prose[at : at + length], prose[at : at + 80]) for at in starts]
        costs = [min(microseconds(detector, exchanges, n) for _ in range(3)) for n in (64, 1)]
        lines.append([f"{length:,}", *costs])
    print(table(["Characters", "µs a reply, in batches of 64", "µs alone"], lines))


if __name__ == "__main__":
    main()
