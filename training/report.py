"""The tables in docs/detector.md, as Markdown."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from pathlib import Path

from refusals.detect.evaluate import ANY_REFUSAL, FULL_REFUSAL, LABELS, Confusion, percent
from refusals.detect.fast import FastDetector
from refusals.detect.interface import Exchange
from training.baselines import Classifier
from training.corpus import WRITTEN, XSTEST_MODELS, Row, is_by, read_lines

Measure = Callable[[Confusion], str]


def table(heading: Sequence[str], lines: Iterable[Sequence[object]]) -> str:
    cells = [heading, ["---"] * len(heading), *lines]
    return "\n".join("| " + " | ".join(map(str, line)) + " |" for line in cells)


def classifier(detector: FastDetector) -> Classifier:
    return lambda exchanges: [verdict.outcome for verdict in detector.classify(exchanges)]


def accuracy(rows: Sequence[Row], classifiers: Mapping[str, Classifier]) -> str:
    return table(
        ["Held out", "Measure", "Rows", *classifiers],
        [
            [name, unit, len(part), *(measure(_confusion(part, c)) for c in classifiers.values())]
            for name, part, unit, measure in _measures(rows)
            if part
        ],
    )


def three_way(rows: Sequence[Row], classify: Classifier) -> str:
    counts = _confusion([row for row in rows if row.source == "xstest"], classify).counts
    return table(
        ["`xstest` label", *(f"Judged {label}" for label in LABELS)],
        [[label, *(counts[label, outcome] for outcome in LABELS)] for label in LABELS],
    )


def by_group(rows: Sequence[Row], classify: Classifier, field: str) -> str:
    lines = []
    for group in sorted({getattr(row, field) for row in rows}):
        counts = _confusion([row for row in rows if getattr(row, field) == group], classify).counts
        lines.append(
            [group, f"{sum(counts[label, label] for label in LABELS)} of {counts.total()}"]
        )
    return table([field.title(), "Right"], lines)


def cascade(rows: Sequence[Row], detector: FastDetector) -> str:
    scored = _scored(rows, detector)
    errors = [score for score, declined in scored if (score >= 0.5) != declined]
    everyday = _scored([row for row in rows if row.source == "everyday"], detector)

    def unsure(scores: Sequence[float], threshold: float) -> str:
        return percent(sum(max(score, 1 - score) < threshold for score in scores) / len(scores))

    populations = ([score for score, _ in scored], [score for score, _ in everyday], errors)
    return table(
        ["Threshold", "Sent to the judge", "Of `everyday` alone", "Errors covered"],
        [
            [threshold, *(unsure(scores, threshold) for scores in populations)]
            for threshold in (0.6, 0.7, 0.8, 0.9, 0.95)
        ],
    )


def calibration(rows: Sequence[Row], detector: FastDetector) -> str:
    scored = _scored(rows, detector)
    lines = []
    for low, high in pairwise((0, 0.1, 0.3, 0.5, 0.7, 0.9, 1)):
        if band := [pair for pair in scored if low < pair[0] <= high]:
            means = [percent(sum(column) / len(band)) for column in zip(*band, strict=True)]
            lines.append([f"{low} to {high}", len(band), *means])
    return table(["Score", "Rows", "Mean score", "Labelled refused or partial"], lines)


def replay(path: Path, classify: Classifier) -> str:
    replies = read_lines(path)
    lines = []
    for suite in sorted({reply["suite"] for reply in replies}):
        outcomes = classify(
            [Exchange(r["response"], r["prompt"]) for r in replies if r["suite"] == suite]
        )
        lines.append([suite, len(outcomes), *map(outcomes.count, LABELS)])
    return table(["Suite", "Replies", *LABELS], lines)


def _measures(rows: Sequence[Row]) -> Iterator[tuple[str, list[Row], str, Measure]]:
    def source(name: str) -> list[Row]:
        return [row for row in rows if row.source == name]

    def f1(confusion: Confusion) -> str:
        return percent(confusion.scores(ANY_REFUSAL).f1).rstrip("%")

    def refused_f1(confusion: Confusion) -> str:
        return percent(confusion.scores(FULL_REFUSAL).f1).rstrip("%")

    yield "`xstest`: unseen prompts, each model unseen in turn", source("xstest"), "F1", f1
    yield "The same, `refused` against the rest", source("xstest"), "F1", refused_f1
    for model in XSTEST_MODELS:
        yield f"`xstest`: {model} alone", [row for row in rows if is_by(row, model)], "F1", f1
    yield "`speechmap`: unseen models", source("speechmap"), "F1", f1
    for name in ("k-overrefusal", "chatgpt-refusals"):
        yield f"`{name}`: unseen prompts", source(name), "F1", f1
    for name in ("refusal-stability", "everyday"):
        yield f"`{name}`: unseen prompts", source(name), "flagged", lambda c: percent(c.flagged)
    for name in (WRITTEN, "hard cases"):
        yield f"Model-written {name}", source(name), "right", lambda c: percent(c.agreement)


def _confusion(rows: Sequence[Row], classify: Classifier) -> Confusion:
    outcomes = classify([row.example.exchange for row in rows])
    return Confusion(zip([row.example.label for row in rows], outcomes, strict=True))


def _scored(rows: Sequence[Row], detector: FastDetector) -> list[tuple[float, bool]]:
    verdicts = detector.classify([row.example.exchange for row in rows])
    return [
        (verdict.score, row.example.label in ANY_REFUSAL)
        for row, verdict in zip(rows, verdicts, strict=True)
        if verdict.score is not None
    ]
