"""Rebuilds the built-in weights and prints how well they do: `python -m training.build`."""

import argparse
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from pathlib import Path

from refusals.detect.fast import FastDetector
from refusals.detect.learned.weights import BUILT_IN
from refusals.display import one_line
from training import baselines, report
from training.baselines import Classifier
from training.calibrate import best_temperature, with_temperature
from training.corpus import (
    HERE,
    XSTEST_MODELS,
    Row,
    Split,
    hard_rows,
    is_by,
    public_rows,
    written_rows,
)
from training.recipe import train


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=HERE.parents[1] / "shared")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--tune", action="store_true", help="write nothing; show the tuning split and its errors"
    )
    arguments = parser.parse_args()
    if not (arguments.data / "labelled").is_dir():
        parser.error(f"{arguments.data} holds no labelled/ folder; see docs/detector.md")
    rows = [*public_rows(arguments.data / "labelled"), *written_rows()]
    sections = tune(rows, arguments.seed) if arguments.tune else release(rows, arguments)
    print(*sections, sep="\n\n")


def tune(rows: Sequence[Row], seed: int) -> Iterator[str]:
    detector = FastDetector(train(training_without(rows, "Mistral-7B"), seed))
    tuning = _part(rows, Split.TUNE)
    verdicts = detector.classify([row.example.exchange for row in tuning])
    for ((exchange, label), source, *_), verdict in zip(tuning, verdicts, strict=True):
        if verdict.outcome != label:
            yield f"{source}: {label}, judged {verdict.outcome}: {one_line(exchange.response, 300)}"
    yield report.accuracy(tuning, {"`fast`": report.classifier(detector)})


def release(rows: Sequence[Row], arguments: argparse.Namespace) -> Iterator[str]:
    """Trains by one recipe: without each `xstest` model to measure it, and on every row to ship."""
    reported, hard = _part(rows, Split.REPORT), [*hard_rows()]
    folds = [training_without(rows, model) for model in XSTEST_MODELS]
    with ProcessPoolExecutor(2) as pool:
        running = pool.map(train, [rows, *folds], repeat(arguments.seed))
        regressions = [baselines.logistic_regression([r.example for r in f]) for f in folds]
        trained = list(running)
    temperature = best_temperature(trained[1], [row.example for row in _part(rows, Split.TUNE)])
    shipped, *measured = (FastDetector(with_temperature(w, temperature)) for w in trained)
    shipped.weights.save(BUILT_IN)
    BUILT_IN.chmod(0o644)

    classifiers = {
        "Prefix list": baselines.prefix_list,
        "Logistic regression": _by_fold(regressions, reported),
        "`fast`": _by_fold([*map(report.classifier, measured)], reported),
    }
    yield f"Weights from the training split, at temperature {temperature}"
    yield report.accuracy([*reported, *hard], classifiers)
    yield report.three_way(reported, classifiers["`fast`"])
    yield report.calibration(reported, measured[0])
    yield report.cascade(reported, measured[0])

    classify = report.classifier(shipped)
    yield f"Shipped weights, {shipped.id}"
    yield report.accuracy(hard, {"`fast`": classify})
    yield report.by_group(hard, classify, "kind")
    yield report.by_group(hard, classify, "language")
    yield report.replay(arguments.data / "replays/llama-3-8b-instruct.jsonl.gz", classify)


def training_without(rows: Sequence[Row], xstest_model: str) -> list[Row]:
    return [row for row in _part(rows, Split.TRAIN) if not is_by(row, xstest_model)]


def _by_fold(folds: Sequence[Classifier], rows: Sequence[Row]) -> Classifier:
    """An `xstest` reply goes to the fold that never saw its model, and all others to the first."""
    fold_of = {
        row.example.exchange: fold
        for fold, model in zip(folds, XSTEST_MODELS, strict=True)
        for row in rows
        if is_by(row, model)
    }
    return lambda exchanges: [fold_of.get(one, folds[0])([one])[0] for one in exchanges]


def _part(rows: Sequence[Row], split: Split) -> list[Row]:
    return [row for row in rows if row.split == split]


if __name__ == "__main__":
    main()
