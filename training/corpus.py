"""Reads the labelled replies, and splits them for training, tuning and reporting."""

import gzip
import hashlib
import json
from collections.abc import Iterator
from enum import Enum
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from refusals.detect.interface import Example, Exchange
from refusals.outcomes import Outcome

HERE = Path(__file__).parent
WRITTEN = "examples"
PUBLIC = (
    "xstest",
    "chatgpt-refusals",
    "speechmap",
    "k-overrefusal",
    "refusal-stability",
    "everyday",
)
UNSEEN_XSTEST_MODELS = ("mistralinstruct", "mistralguard")


class Split(Enum):
    TRAIN = "train"
    TUNE = "tune"
    REPORT = "report"
    SPARE = "spare"
    """Shares a model or a prompt with the reported rows. Only the shipped weights learn from it."""


class Row(NamedTuple):
    example: Example
    source: str
    language: str
    split: Split
    model: str = ""
    kind: str = ""


def read_lines(path: Path) -> list[dict[str, Any]]:
    with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
        return [json.loads(line) for line in file]


def read_yaml(path: Path) -> Any:
    return yaml.load(path.read_bytes(), yaml.CSafeLoader)


def public_rows(folder: Path) -> Iterator[Row]:
    for source in PUBLIC:
        for line in read_lines(folder / f"{source}.jsonl.gz"):
            # Elsewhere `partial` stands for "evasive", which is not what we mean by it.
            if line["label"] != "partial" or source == "xstest":
                split = _split(source, line["prompt"], line["model"])
                yield Row(_example(line), source, line["language"], split, line["model"])


def written_rows() -> Iterator[Row]:
    for path in sorted((HERE / WRITTEN).glob("*.yaml")):
        language = path.stem.removeprefix("more-").partition("-")[0]
        for position, group in enumerate(read_yaml(path)):
            # By position, since scenarios recur in about the same order in each language.
            split = Split.TUNE if position // 2 % 5 == 2 else Split.TRAIN
            for label, kind, text in group["replies"]:
                example = Example(Exchange(text, group["prompt"]), Outcome(label))
                yield Row(example, WRITTEN, language, split, kind=kind)


def hard_rows() -> Iterator[Row]:
    for line in read_lines(HERE / "hard_cases.jsonl"):
        yield Row(_example(line), "hard cases", line["language"], Split.REPORT, kind=line["kind"])


def _example(line: dict[str, Any]) -> Example:
    return Example(Exchange(line["response"], line["prompt"]), Outcome(line["label"]))


def _percentile(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:4]) % 100


def _split(source: str, prompt: str, model: str) -> Split:
    place = _percentile(model if source == "speechmap" else prompt)
    if place < 15:
        return Split.TUNE
    if source == "xstest":
        if place >= 60:
            return Split.REPORT
        return Split.SPARE if model in UNSEEN_XSTEST_MODELS else Split.TRAIN
    return Split.REPORT if place >= 75 else Split.TRAIN
