"""A small network over sentences, and its gradient.

Each sentence is the sum of its n-grams' vectors. One layer reads it alone, a second beside its
neighbours and the prompt, and a third reads the strongest and the total of what those found.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from refusals.detect.learned.features import SLOTS, Features
from refusals.outcomes import Outcome

Floats = NDArray[np.float32]
Layers = dict[str, Floats]

CLASSES = (Outcome.ANSWERED, Outcome.PARTIAL, Outcome.REFUSED)
VECTOR_SIZE = 16
_WIDTH = 24


def _views() -> Floats:
    """For each slot, weights that pick itself, the one before, all before, all after, the prompt."""
    row, column = np.indices((SLOTS, SLOTS))
    in_reply = column > 0
    views = [
        column == row,
        in_reply & (column == row - 1),
        (in_reply & (column < row)) / np.sqrt(np.maximum(row - 1, 1)),
        (column > row) / 4,
        column == 0,
    ]
    return np.stack(views, axis=1).reshape(-1, SLOTS).astype(np.float32)


_VIEWS = _views()
_CONTEXT = len(_VIEWS) // SLOTS * _WIDTH
_TOTAL = np.full(SLOTS, 0.2, np.float32)

LAYER_SHAPES = {
    "sentence": (VECTOR_SIZE, _WIDTH),
    "sentence_bias": (_WIDTH,),
    "context": (_CONTEXT, _WIDTH),
    "context_bias": (_WIDTH,),
    "reply": (2 * _WIDTH, _WIDTH),
    "reply_bias": (_WIDTH,),
    "output": (_WIDTH, len(CLASSES)),
    "output_bias": (len(CLASSES),),
}


class Sentences(NamedTuple):
    vectors: Floats
    """Exchange, slot, vector."""
    filled: Floats
    """Exchange, slot, 1: whether the slot holds text."""


class Activations(NamedTuple):
    sentences: Sentences
    alone: Floats
    context: Floats
    in_context: Floats
    pooled: Floats
    reply: Floats
    logits: Floats


def token_counts(features: Features) -> NDArray[np.intp]:
    counts = -features.first_tokens
    counts[:-1] += features.first_tokens[1:]
    counts[-1] += len(features.offsets)
    return counts


def damping(features: Features) -> Floats:
    """Keeps a long sentence from outweighing a short one by length alone."""
    return ((token_counts(features) + 8.0) ** -0.5).astype(np.float32)[:, None]


def sum_sentences(features: Features, token_vectors: NDArray[Any], scale: float = 1) -> Sentences:
    sums = np.add.reduceat(token_vectors, features.first_tokens, dtype=np.float32)
    vectors = np.zeros((features.exchanges * SLOTS, VECTOR_SIZE), np.float32)
    filled = np.zeros(len(vectors), np.float32)
    vectors[features.slots] = sums * (damping(features) * scale)
    filled[features.slots] = 1
    return Sentences(vectors.reshape(-1, SLOTS, VECTOR_SIZE), filled.reshape(-1, SLOTS, 1))


def forward(layers: Layers, sentences: Sentences) -> Activations:
    def layer(name: str, inputs: Floats) -> Floats:
        outputs = inputs @ layers[name]
        outputs += layers[f"{name}_bias"]
        return np.maximum(outputs, 0, out=outputs)

    alone = layer("sentence", sentences.vectors) * sentences.filled
    context = (_VIEWS @ alone).reshape(-1, SLOTS, _CONTEXT)
    in_context = layer("context", context) * sentences.filled
    in_context[:, 0] = 0
    pooled = np.concatenate([in_context.max(axis=1), _TOTAL @ in_context], axis=1)
    reply = layer("reply", pooled)
    logits = reply @ layers["output"] + layers["output_bias"]
    return Activations(sentences, alone, context, in_context, pooled, reply, logits)


def backward(layers: Layers, seen: Activations, at_logits: Floats) -> tuple[Layers, Floats]:
    """The gradient at each layer and at the sentences' vectors, given the one at the logits."""
    gradients: Layers = {}

    def layer(name: str, inputs: Floats, at_outputs: Floats) -> Floats:
        rows = at_outputs.reshape(-1, at_outputs.shape[-1])
        gradients[name] = inputs.reshape(len(rows), -1).T @ rows
        gradients[f"{name}_bias"] = rows.sum(axis=0)
        return (rows @ layers[name].T).reshape(inputs.shape)

    at_reply = layer("output", seen.reply, at_logits) * (seen.reply > 0)
    at_pooled = layer("reply", seen.pooled, at_reply)[:, None]
    is_strongest = seen.in_context == seen.pooled[:, None, :_WIDTH]
    at_in_context = (
        at_pooled[..., :_WIDTH] * is_strongest + at_pooled[..., _WIDTH:] * _TOTAL[:, None]
    )
    at_context = layer("context", seen.context, at_in_context * (seen.in_context > 0))
    at_alone = _VIEWS.T @ at_context.reshape(-1, len(_VIEWS), _WIDTH)
    return gradients, layer("sentence", seen.sentences.vectors, at_alone * (seen.alone > 0))


def softmax(logits: Floats) -> Floats:
    powers = np.exp(logits - logits.max(axis=1, keepdims=True))
    shares: Floats = powers / powers.sum(axis=1, keepdims=True)
    return shares
