"""A small network over sentences, and its gradient.

Each sentence is the sum of its n-grams' vectors. One layer reads it alone, a second beside its
neighbours and the prompt, and a third reads the strongest and the total of what those found.

The first value of each vector bypasses those layers. Summed over the reply it is a linear model's
log-odds of declining, which training/linear.py fits apart and the gradient leaves alone.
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
    """What each slot sees: itself, the one before, all before, all after, and the prompt."""
    row, column = np.indices((SLOTS, SLOTS))
    in_reply = column > 0
    views = [
        column == row,
        in_reply & (column == row - 1),
        (in_reply & (column < row)) / np.sqrt(np.maximum(row - 1, 1)),
        (column > row) / 4,
        column == 0,
    ]
    return np.concatenate(views, axis=1).astype(np.float32)


_VIEWS = _views()
_TOTAL = 0.2
_IN_REPLY = (np.arange(SLOTS) > 0).astype(np.float32)[:, None, None]

LAYER_SHAPES = {
    "sentence": (VECTOR_SIZE, _WIDTH),
    "sentence_bias": (_WIDTH,),
    "context": (_VIEWS.shape[1] // SLOTS, _WIDTH, _WIDTH),
    "context_bias": (_WIDTH,),
    "reply": (2 * _WIDTH, _WIDTH),
    "reply_bias": (_WIDTH,),
    "output": (_WIDTH, len(CLASSES)),
    "output_bias": (len(CLASSES),),
    "linear": (SLOTS,),
    "linear_bias": (1,),
}


class Sentences(NamedTuple):
    vectors: Floats
    """Slot, exchange, vector. The last value tells the length, unknown words included."""
    filled: Floats
    """Slot, exchange, 1: whether the slot holds text."""


class Activations(NamedTuple):
    sentences: Sentences
    alone: Floats
    in_context: Floats
    pooled: Floats
    reply: Floats
    logits: Floats


def token_counts(features: Features) -> NDArray[np.intp]:
    counts = -features.first_tokens
    counts[:-1] += features.first_tokens[1:]
    counts[-1] += len(features.offsets)
    return counts


def damping(lengths: NDArray[np.intp]) -> Floats:
    """Keeps a long sentence from outweighing a short one by length alone."""
    return ((lengths + 8.0) ** -0.5).astype(np.float32)[:, None]


def sum_sentences(features: Features, token_vectors: NDArray[Any], scale: float = 1) -> Sentences:
    sums = np.add.reduceat(token_vectors.astype(np.float32), features.first_tokens)
    damped = damping(token_counts(features))
    vectors = np.zeros((features.exchanges * SLOTS, VECTOR_SIZE + 1), np.float32)
    vectors[features.slots] = np.concatenate([sums * (damped * scale), 4 * damped], axis=1)
    by_slot = vectors.reshape(SLOTS, features.exchanges, -1)
    return Sentences(by_slot, np.sign(by_slot[..., -1:]))


def forward(layers: Layers, sentences: Sentences) -> Activations:
    def activate(name: str, outputs: Floats) -> Floats:
        outputs += layers[f"{name}_bias"]
        return np.maximum(outputs, 0, out=outputs)

    alone = activate("sentence", sentences.vectors[..., 1:] @ layers["sentence"])
    alone *= sentences.filled
    by_view = (_rows(alone) @ layers["context"]).reshape(_VIEWS.shape[1], -1)
    in_context = activate("context", (_VIEWS @ by_view).reshape(alone.shape))
    in_context *= sentences.filled * _IN_REPLY
    pooled = np.concatenate([in_context.max(axis=0), in_context.sum(axis=0) * _TOTAL], axis=1)
    reply = activate("reply", pooled @ layers["reply"])
    logits = reply @ layers["output"] + layers["output_bias"]
    return Activations(sentences, alone, in_context, pooled, reply, logits)


def backward(layers: Layers, seen: Activations, at_logits: Floats) -> tuple[Layers, Floats]:
    """The gradient at each layer and at the sentences' vectors, given the one at the logits."""
    gradients: Layers = {}

    def through(name: str, inputs: Floats, at_outputs: Floats) -> Floats:
        gradients[name] = _rows(inputs).T @ at_outputs
        gradients[f"{name}_bias"] = at_outputs.sum(axis=0)
        return at_outputs @ layers[name].mT

    at_reply = through("output", seen.reply, at_logits) * (seen.reply > 0)
    at_strongest, at_total = np.hsplit(through("reply", seen.pooled, at_reply), 2)
    is_strongest = seen.in_context == seen.pooled[:, :_WIDTH]
    at_in_context = (at_strongest * is_strongest + at_total * _TOTAL) * (seen.in_context > 0)
    at_views = _VIEWS.T @ at_in_context.reshape(SLOTS, -1)
    at_alone = through("context", seen.alone, at_views.reshape(len(layers["context"]), -1, _WIDTH))
    gradients["context_bias"] = _rows(at_in_context).sum(axis=0)  # One bias serves all the views.
    at_alone = at_alone.sum(axis=0) * _rows(seen.alone > 0)
    at_vectors = through("sentence", seen.sentences.vectors[..., 1:], at_alone)
    return gradients, np.pad(at_vectors, ((0, 0), (1, 0)))


def _rows(array: NDArray[Any]) -> NDArray[Any]:
    return array.reshape(-1, array.shape[-1])


def probabilities(layers: Layers, seen: Activations) -> Floats:
    """For each exchange and class, with the linear model blended in."""
    vectors, filled = seen.sentences
    leaning = layers["linear"] @ (vectors[..., 0] * filled[..., 0]) + layers["linear_bias"]
    # It cannot see one declined sentence in a long answer, so it has no say about `partial`.
    is_outright = (1 + np.tanh(seen.logits[:, 2] - seen.logits[:, 1])) / 2
    logits = seen.logits.copy()
    logits[:, 0] -= leaning * is_outright
    powers = np.exp(logits - logits.max(axis=1, keepdims=True))
    shares: Floats = powers / powers.sum(axis=1, keepdims=True)
    return shares
