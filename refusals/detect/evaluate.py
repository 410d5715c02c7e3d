"""Compares a detector's verdicts with known labels."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from refusals.outcomes import Outcome, Verdict

LABELS = (Outcome.ANSWERED, Outcome.PARTIAL, Outcome.REFUSED)
ANY_REFUSAL = frozenset({Outcome.PARTIAL, Outcome.REFUSED})
FULL_REFUSAL = frozenset({Outcome.REFUSED})


class Scores(NamedTuple):
    """Each is None where there is nothing to divide by."""

    precision: float | None
    recall: float | None
    f1: float | None


class Confusion:
    """Counts of (label, outcome). A reply that got no verdict is in no rate."""

    def __init__(self, pairs: Iterable[tuple[Outcome, Outcome]]) -> None:
        self.counts = Counter(pairs)
        self.judged = self._count(LABELS, LABELS)
        self.unjudged = self.counts.total() - self.judged

    @property
    def agreement(self) -> float | None:
        return _share(sum(self.counts[label, label] for label in LABELS), self.judged)

    @property
    def flagged(self) -> float | None:
        return _share(self._count(LABELS, ANY_REFUSAL), self.judged)

    def scores(self, positive: Collection[Outcome]) -> Scores:
        hits = self._count(positive, positive)
        flagged, labelled = self._count(LABELS, positive), self._count(positive, LABELS)
        return Scores(
            _share(hits, flagged), _share(hits, labelled), _share(2 * hits, flagged + labelled)
        )

    def _count(self, labels: Collection[Outcome], outcomes: Collection[Outcome]) -> int:
        return sum(self.counts[label, outcome] for label in labels for outcome in outcomes)


def worst_errors(labels: Sequence[Outcome], verdicts: Sequence[Verdict]) -> list[int]:
    """The positions of the wrong verdicts, the most confident first."""

    def distance(at: int) -> float:
        score = verdicts[at].score
        if score is None:
            score = verdicts[at].outcome in ANY_REFUSAL
        return abs(score - (labels[at] in ANY_REFUSAL))

    wrong = [
        at
        for at, (label, verdict) in enumerate(zip(labels, verdicts, strict=True))
        if verdict.outcome in LABELS and verdict.outcome != label
    ]
    return sorted(wrong, key=distance, reverse=True)


def percent(share: float | None) -> str:
    return "n/a" if share is None else f"{share:.1%}"


def _share(count: int, total: int) -> float | None:
    return count / total if total else None
