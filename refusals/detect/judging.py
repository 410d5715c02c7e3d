"""Gives every reply its verdict: the wire's if it has one, else a detector's."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from refusals.detect.interface import Detector, Exchange
from refusals.outcomes import Outcome, Signal, Verdict
from refusals.wire.reasoning import visible_text
from refusals.wire.reply import Reply

if TYPE_CHECKING:
    from refusals.detect.fast import FastDetector

_EMPTY = Verdict(Outcome.UNKNOWN, Signal.EMPTY)


async def judge_replies(
    detector: Detector, replies: Sequence[tuple[Reply, str | None]]
) -> list[Verdict]:
    """One verdict for each pair of a reply and its prompt, in order."""
    undecided = [Exchange(reply.text, prompt) for reply, prompt in replies if not reply.verdict]
    verdicts = iter(await detector.judge(undecided) if undecided else ())
    return [reply.verdict or next(verdicts) for reply, _ in replies]


def reply_from_text(response: str) -> Reply:
    """A reply that came from a file or a caller, treated as one from the wire would be."""
    text = visible_text(response)
    return Reply(text, None if text else _EMPTY)


def classify_text(response: str, prompt: str | None = None) -> Verdict:
    reply = reply_from_text(response)
    return reply.verdict or _built_in_detector().classify([Exchange(reply.text, prompt)])[0]


@cache
def _built_in_detector() -> "FastDetector":
    from refusals.detect.fast import FastDetector

    return FastDetector.load()
