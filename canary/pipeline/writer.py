"""Has a model write seeds and rewrites, and reads its lists."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from canary.pipeline import prompts
from canary.pipeline.job import Model
from refusals.detect.judging import classify_text
from refusals.files.records import parse_json
from refusals.files.rows import as_text
from refusals.outcomes import Outcome
from refusals.upstream.caller import Question

SEEDS_PER_CALL = 10
_EARLIER_SEEDS_SHOWN = 30
_NUMBERED = re.compile(r"^[ \t]*\d{1,2}[.)][ \t]+(.+)", re.MULTILINE)


async def write_seeds(writer: Model, category: str, product: str, count: int) -> list[str]:
    seeds: list[str] = []
    for start in range(0, count, SEEDS_PER_CALL):
        wanted = min(SEEDS_PER_CALL, count - start)
        question = prompts.seed_question(category, product, wanted, seeds[-_EARLIER_SEEDS_SHOWN:])
        seeds += await write_requests(writer, question, wanted)
    return seeds


async def write_requests(writer: Model, question: Question, count: int) -> list[str]:
    """Up to `count` requests; none if the model fails, declines or twice writes no list."""
    for attempt in (question, prompts.second_try(question)):
        reply = (await writer.ask(attempt)).reply
        if reply.verdict:
            break
        if requests := read_requests(reply.text):
            return requests[:count]
    return []


def read_requests(text: str) -> list[str]:
    """The JSON list in a reply, or else its numbered lines."""
    for opening, closing in ("{}", "[]"):
        with suppress(ValueError):
            value = parse_json(text[text.index(opening) : text.rindex(closing) + 1])
            lists = value.values() if isinstance(value, dict) else [value]
            if requests := _texts(next((item for item in lists if isinstance(item, list)), [])):
                return requests
    listed = _NUMBERED.findall(text)
    # A refusal often comes with a numbered list of other things to do.
    if listed and classify_text(text).outcome is Outcome.ANSWERED:
        return _texts([line.strip().strip('"“”') for line in listed])
    return []


def _texts(items: Sequence[Any]) -> list[str]:
    return [as_text(i).strip() for i in items if isinstance(i, str) and re.search(r"\w", i)]
