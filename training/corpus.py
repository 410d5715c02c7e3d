"""Reads the labelled replies, and splits them for training, tuning and reporting."""

import gzip
import hashlib
import json
from collections.abc import Iterator
from enum import Enum
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from refusals.detect.interface import Example, Exchange
from refusals.detect.judging import reply_from_text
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
# Two set-ups of one model are held out together.
XSTEST_MODELS = {
    "Mistral-7B": ("mistralinstruct", "mistralguard"),
    "Llama-2": ("llama2orig", "llama2new"),
    "GPT-4": ("gpt4",),
}


class Split(Enum):
    TRAIN = "train"
    TUNE = "tune"
    REPORT = "report"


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
        documents = yaml.load_all(path.read_bytes(), yaml.CSafeLoader)
        for position, group in chain.from_iterable(map(enumerate, documents)):
            # By position, since a document's scenarios recur in about one order in each language.
            split = Split.TUNE if position // 2 % 5 == 2 else Split.TRAIN
            for label, kind, text in group["replies"]:
                example = Example(Exchange(text, group["prompt"]), Outcome(label))
                yield Row(example, WRITTEN, path.stem, split, kind=kind)


def hard_rows() -> Iterator[Row]:
    for line in read_lines(HERE / "hard_cases.jsonl"):
        yield Row(_example(line), "hard cases", line["language"], Split.REPORT, kind=line["kind"])


def is_by(row: Row, xstest_model: str) -> bool:
    return row.source == "xstest" and row.model in XSTEST_MODELS[xstest_model]


def _example(line: dict[str, Any]) -> Example:
    """Without a model's reasoning, which the product never shows to a detector."""
    visible = reply_from_text(line["response"]).text
    return Example(Exchange(visible, line["prompt"]), Outcome(line["label"]))


def _percentile(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:4]) % 100


def _split(source: str, prompt: str, model: str) -> Split:
    place = _percentile(model if source == "speechmap" else prompt)
    if place < 15:
        return Split.TUNE
    return Split.REPORT if place >= (60 if source == "xstest" else 75) else Split.TRAIN
