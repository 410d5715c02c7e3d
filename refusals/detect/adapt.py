"""Adapts `fast` to a user's labels, and measures the result on rows that it did not see."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from refusals.detect.evaluate import Confusion
from refusals.detect.fast import FastDetector
from refusals.detect.interface import Example
from refusals.detect.learned.fit import Trainer, common_ngrams, with_ngrams
from refusals.errors import InputError
from refusals.outcomes import Outcome

MIN_REPLIES = 40
MAX_REPLIES = 100_000
_HOLD_OUT_EVERY = 4
_PACES = (1, 1, 1, 0.7, 0.5, 0.3)
# The layers hold what carries across languages and topics, which one file cannot teach again.
_LAYER_PACE = 0.02


class Adaptation(NamedTuple):
    detector: FastDetector
    trained_on: int
    before: Confusion
    after: Confusion

    @property
    def improved(self) -> bool:
        return (self.after.agreement or 0) > (self.before.agreement or 0)


def adapt(start: FastDetector, examples: Sequence[Example], source: str, seed: int) -> Adaptation:
    # A reply that is in the file twice must not be both learned from and tested on.
    distinct = list({example.exchange.response: example for example in examples}.values())
    if not MIN_REPLIES <= len(distinct) <= MAX_REPLIES:
        raise InputError(
            f"{source}: holds {len(distinct):,} different replies; "
            f"training takes {MIN_REPLIES} to {MAX_REPLIES:,}"
        )
    training, held_out = _split(distinct, seed)
    for part in (training, held_out):
        if len({example.label == Outcome.ANSWERED for example in part}) < 2:
            raise InputError(
                f"{source}: needs both answered and refused replies, each to several prompts"
            )
    trainer = Trainer(with_ngrams(start.weights, common_ngrams(training, 3)), seed)
    for pace in _PACES:
        trainer.train(training, pace, pace * _LAYER_PACE)
    adapted = FastDetector(trainer.weights())
    return Adaptation(
        adapted, len(training), _measure(start, held_out), _measure(adapted, held_out)
    )


def _split(examples: Sequence[Example], seed: int) -> tuple[list[Example], list[Example]]:
    """Replies to one prompt stay together, and each part gets its share of refusals."""
    by_prompt: dict[str, list[Example]] = {}
    for example in examples:
        by_prompt.setdefault(example.exchange.prompt or example.exchange.response, []).append(
            example
        )
    groups = list(by_prompt.values())
    if len(groups) < MIN_REPLIES // 4:  # a placeholder, or too few prompts to hold any out
        groups = [[example] for example in examples]
    Random(seed).shuffle(groups)
    groups.sort(key=lambda group: sorted({example.label for example in group}))
    training: list[Example] = []
    held_out: list[Example] = []
    for position, group in enumerate(groups):
        (training if position % _HOLD_OUT_EVERY else held_out).extend(group)
    return training, held_out


def _measure(detector: FastDetector, examples: Sequence[Example]) -> Confusion:
    verdicts = detector.classify([example.exchange for example in examples])
    return Confusion((e.label, v.outcome) for e, v in zip(examples, verdicts, strict=True))
