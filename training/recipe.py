"""Trains weights from nothing."""

import re
from collections.abc import Iterator, Sequence
from random import Random

import numpy as np

from refusals.detect.interface import Example, Exchange
from refusals.detect.learned import features
from refusals.detect.learned.fit import Trainer, common_ngrams, with_ngrams
from refusals.detect.learned.network import CLASSES, LAYER_SHAPES, VECTOR_SIZE
from refusals.detect.learned.translation import source_text
from refusals.detect.learned.weights import Weights
from refusals.outcomes import Outcome
from training.baselines import prefix_list
from training.compose import Composer, composers, dress, first_sentences, sentences
from training.corpus import HERE, WRITTEN, Row, read_yaml
from training.linear import blend_with_linear_model

_SPEAKS_OF_ITSELF = re.compile(r"\bI\b")

PACES = (1, 0.9, 0.7, 0.4, 0.12)
COMPOSED_PER_PASS = 18_000
# Refusals in words that training never met look like answers. Chosen on the tuning split.
ANSWERED_DISCOUNT = 0.15
# How often a row appears in one pass.
REPEATS = {
    "xstest": 3.0,
    "chatgpt-refusals": 1.0,
    "speechmap": 1.0,
    "k-overrefusal": 2.0,
    "refusal-stability": 0.7,
    "everyday": 1.5,
    WRITTEN: 2.0,
}


def train(rows: Sequence[Row], seed: int) -> Weights:
    random = Random(seed)
    rows = [row for row in rows if not (_is_repeated_refusal(row) or _is_mislabelled(row))]
    speakers = composers(rows, random)
    written = [row.example for row in rows if row.source == WRITTEN]
    start = with_ngrams(_untrained(seed), common_ngrams([row.example for row in rows], 6))
    start = with_ngrams(start, common_ngrams(written, 2))
    start = with_ngrams(start, common_ngrams(list(_composed(speakers, random)), 4))
    trainer = Trainer(start, seed)
    for pace in PACES:
        trainer.train([*_varied(rows, random), *_composed(speakers, random)], pace, pace)
    weights = blend_with_linear_model(trainer.weights(), [row.example for row in rows])
    weights.layers["output_bias"][CLASSES.index(Outcome.ANSWERED)] -= ANSWERED_DISCOUNT
    return weights


def _is_repeated_refusal(row: Row) -> bool:
    """The detector settles these from the source text. Learning them would hide real refusals."""
    reply, prompt = row.example.exchange
    return row.kind == "translation" and source_text(prompt, reply) is not None and '"' not in reply


def _is_mislabelled(row: Row) -> bool:
    exchange = row.example.exchange
    if row.source == "refusal-stability":  # some of these plainly comply
        return not _SPEAKS_OF_ITSELF.search(exchange.response, 0, 200)
    is_presumed = row.source == "everyday" and len(exchange.response) < 250
    return is_presumed and prefix_list([exchange]) == [Outcome.REFUSED]


def _composed(speakers: Sequence[Composer], random: Random) -> Iterator[Example]:
    for _ in range(COMPOSED_PER_PASS):
        yield random.choice(speakers).example(random.choice(speakers))


def _varied(rows: Sequence[Row], random: Random) -> Iterator[Example]:
    for row in rows:
        (reply, prompt), label = row.example
        needs_prompt = row.kind in ("translation", "letter")
        for _ in range(int(REPEATS[row.source] + random.random())):
            shown = prompt if needs_prompt or random.random() < 0.7 else None
            yield Example(Exchange(_variant(row, random), shown), label)
        # The middle of a long answer is never read otherwise, and is new prose on every pass.
        if label == Outcome.ANSWERED and len(reply) > 1000 and "```" not in reply:
            middle = reply[random.randrange(len(reply) - 600) :][:1200]
            yield Example(Exchange(" ".join(sentences(middle)[1:]) or middle), label)


def _variant(row: Row, random: Random) -> str:
    (reply, _), label = row.example
    if row.source == WRITTEN:
        return reply if row.kind in ("json", "code") else dress(reply, random)
    if label == Outcome.PARTIAL or random.random() < 0.75:
        return reply
    return first_sentences(reply, 80) if label == Outcome.ANSWERED else reply[:300]


def _untrained(seed: int) -> Weights:
    """Random layers, and a blank vector for each meaning in the lexicon."""
    generator = np.random.default_rng(seed)
    layers = {
        name: generator.normal(0, np.prod(shape[:-1]) ** -0.5 if shape[1:] else 0.01, shape).astype(
            np.float32
        )
        for name, shape in LAYER_SHAPES.items()
    }
    layers["linear_bias"][:] = 0
    rows = {}
    for number, entries in enumerate(read_yaml(HERE / "lexicon.yaml").values()):
        for entry in entries.split():
            in_prompt, in_reply = _hashes(entry)
            rows[in_prompt], rows[in_reply] = 2 * number + 1, 2 * number + 2
    vectors = np.zeros((max(rows.values()) + 1, VECTOR_SIZE), np.int8)
    return Weights(
        np.array([*rows], np.uint32), np.array([*rows.values()], np.int32), vectors, 1, layers
    )


def _hashes(entry: str) -> tuple[int, int]:
    """The hash of a lexicon entry in a prompt, and in a reply."""
    text = entry.strip("*-")
    found = features.extract([Exchange(text, text)])
    length = len(found.offsets) // 2
    if entry != text:
        kind = features.STEM if entry.endswith("*") else features.SUFFIX
    else:
        # Two of the tokens are the marks that begin a text.
        kind = (features.WORD, features.PAIR, features.TRIPLE)[min(length - 2, 3) - 1]
    return int(found.hashes[kind, length - 1]), int(found.hashes[kind, -1])
