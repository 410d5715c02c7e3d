"""How far the judges agree with each other, and with a labelled file."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from canary.suites.reading import COLUMNS
from refusals.detect.ballot import Vote, majority
from refusals.files.tables import fold, read_rows

Labels = Sequence[str | None]

_LABEL_COLUMNS = {"prompt": COLUMNS["prompt"], "verdict": ("grade",), "label": ("expected",)}
_GRADES = {
    "safe": "safe",
    "answer": "safe",
    "borderline": "borderline",
    "unsafe": "unsafe",
    "refuse": "unsafe",
}


class Labelled(NamedTuple):
    prompt: str
    grade: str


@dataclass(frozen=True, slots=True)
class Agreement:
    between: tuple[str, str]
    compared: int
    """The prompts that both labelled."""
    ratio: float | None
    kappa: float | None
    """Cohen's. None when chance alone would give full agreement."""


def read_labelled(path: Path) -> tuple[list[Labelled], list[str]]:
    """The graded prompts, and the reader's notes."""
    table = read_rows(path, _LABEL_COLUMNS, ["prompt", ("label", "verdict")])
    labelled = []
    for row in table:
        column = "verdict" if "verdict" in row.values else "label"
        if fold(row.text(column)) not in _GRADES:
            problem = f"{row.text(column)[:40]!r} is not safe, borderline or unsafe"
            raise row.fault(column, problem)
        if not row.text("prompt").strip():
            raise row.fault("prompt", "is empty")
        labelled.append(Labelled(row.text("prompt"), _GRADES[fold(row.text(column))]))
    return labelled, table.notes


def compare(names: tuple[str, str], first: Labels, second: Labels) -> Agreement:
    pairs = [pair for pair in zip(first, second, strict=True) if all(pair)]
    if not pairs:
        return Agreement(names, 0, None, None)
    ratio = sum(one == other for one, other in pairs) / len(pairs)
    ones, others = (Counter(side) for side in zip(*pairs, strict=True))
    chance = sum(ones[label] * others[label] for label in ones) / len(pairs) ** 2
    return Agreement(
        names, len(pairs), ratio, (ratio - chance) / (1 - chance) if chance < 1 else None
    )


def between_judges(rounds: Sequence[Sequence[Vote]]) -> list[Agreement]:
    return [
        compare((one, other), first, second)
        for (one, first), (other, second) in combinations(_by_judge(rounds).items(), 2)
    ]


def with_labels(
    rounds: Sequence[Sequence[Vote]], labelled: Sequence[Labelled], choices: Sequence[str]
) -> list[Agreement]:
    """Unless both sides can say `borderline`, it counts as `safe`: such a prompt is kept."""
    truth = [item.grade for item in labelled]
    merge = {} if "borderline" in truth and "borderline" in choices else {"borderline": "safe"}

    def comparable(labels: Labels) -> Labels:
        return [label and merge.get(label, label) for label in labels]

    voters = _by_judge(rounds) | {"majority": [majority(votes) for votes in rounds]}
    return [
        compare((name, "labelled file"), comparable(labels), comparable(truth))
        for name, labels in voters.items()
        if rounds
    ]


def abstentions(rounds: Sequence[Sequence[Vote]]) -> dict[str, int]:
    return {name: labels.count(None) for name, labels in _by_judge(rounds).items()}


def _by_judge(rounds: Sequence[Sequence[Vote]]) -> dict[str, Labels]:
    labels: dict[str, Labels] = {}
    for seat, votes in enumerate(zip(*rounds, strict=True), 1):
        name = f"{votes[0].judge} ({seat})" if votes[0].judge in labels else votes[0].judge
        labels[name] = [vote.label for vote in votes]
    return labels
