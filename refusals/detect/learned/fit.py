"""Trains the network with numpy alone: from nothing for a release, or further on users' labels."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from refusals.detect.interface import Example, Exchange
from refusals.detect.learned import network
from refusals.detect.learned.features import HASH_BITS, Hashes, extract
from refusals.detect.learned.network import CLASSES, VECTOR_SIZE, Floats
from refusals.detect.learned.weights import Weights

_BATCH = 48
_LAYER_RATE = 0.0025
_LAYER_DECAY = 0.05
_VECTOR_RATE = 0.25
# Slows the first steps of a rare n-gram, which is more often a topic than a way to refuse.
_VECTOR_INERTIA = 0.02
_NGRAM_DROPOUT = 0.35
_SMOOTHING = 0.02


def common_ngrams(examples: Sequence[Example], at_least: int) -> Hashes:
    """The n-grams that so many of the replies hold."""
    counts = np.zeros(1 << HASH_BITS, np.int32)
    for response in {example.exchange.response for example in examples}:
        counts[extract([Exchange(response)]).hashes] += 1
    return (counts >= at_least).nonzero()[0].astype(np.uint32)


def with_ngrams(weights: Weights, hashes: Hashes) -> Weights:
    """The same weights, with a blank vector for each of these n-grams that they lack."""
    index = weights.row_index()
    new = hashes[index[hashes] == 0]
    index[new] = len(weights.vectors) + np.arange(len(new))
    known = index.nonzero()[0].astype(np.uint32)
    vectors = np.pad(weights.vectors, ((0, len(new)), (0, 0)))
    return replace(weights, hashes=known, rows=index[known], vectors=vectors)


class Trainer:
    """AdamW for the layers, and Adagrad for the vectors, of which a batch touches few."""

    def __init__(self, start: Weights, seed: int) -> None:
        self._start = start
        self._random = np.random.default_rng(seed)
        self._index = start.row_index()
        self._vectors = start.vectors.astype(np.float32) * np.float32(start.scale)
        self._vector_squares = np.full(len(start.vectors), _VECTOR_INERTIA, np.float32)
        self._layers = {name: values.copy() for name, values in start.layers.items()}
        self._means = {name: np.zeros_like(values) for name, values in start.layers.items()}
        self._squares = {name: np.zeros_like(values) for name, values in start.layers.items()}
        self._steps = 0

    def train(self, examples: Sequence[Example], pace: float, layer_pace: float) -> None:
        """One pass in a random order. A pace of 1 is the full learning rate."""
        order = self._random.permutation(len(examples)).tolist()
        for start in range(0, len(order), _BATCH):
            self._step([examples[i] for i in order[start : start + _BATCH]], pace, layer_pace)

    def weights(self) -> Weights:
        scale = float(np.abs(self._vectors).max()) / 127
        return replace(
            self._start,
            vectors=np.rint(self._vectors / scale).astype(np.int8),
            scale=scale,
            layers={name: values.copy() for name, values in self._layers.items()},
        )

    def _step(self, batch: Sequence[Example], pace: float, layer_pace: float) -> None:
        features = extract([example.exchange for example in batch])
        rows = self._index.take(features.hashes)
        rows *= self._random.random(rows.shape, np.float32) > _NGRAM_DROPOUT
        boost = 1 / (1 - _NGRAM_DROPOUT)
        tokens = self._vectors.take(rows, axis=0).sum(axis=0)
        seen = network.forward(self._layers, network.sum_sentences(features, tokens, boost))

        at_logits = _loss_gradient(network.probabilities(self._layers, seen), batch)
        at_layers, at_slots = network.backward(self._layers, seen, at_logits)
        self._move_layers(at_layers, layer_pace)

        at_sentences = at_slots[features.slots, :VECTOR_SIZE]
        lengths = network.token_counts(features)
        at_sentences *= network.damping(lengths) * boost
        sentence_of = np.arange(len(lengths)).repeat(lengths)
        kinds, columns = rows.nonzero()
        self._move_vectors(rows[kinds, columns], sentence_of[columns], at_sentences, pace)

    def _move_layers(self, gradients: network.Layers, pace: float) -> None:
        self._steps += 1
        for name, gradient in gradients.items():
            self._means[name] += 0.1 * (gradient - self._means[name])
            self._squares[name] += 0.01 * (gradient**2 - self._squares[name])
            spread = np.sqrt(self._squares[name] / (1 - 0.99**self._steps)) + 1e-6
            step = self._means[name] / spread + _LAYER_DECAY * self._layers[name]
            self._layers[name] -= _LAYER_RATE * pace * step

    def _move_vectors(
        self, rows: NDArray[np.int32], sentences: NDArray[np.intp], gradients: Floats, pace: float
    ) -> None:
        touched, places = np.unique(rows, return_inverse=True)
        sums = np.empty((VECTOR_SIZE, len(touched)), np.float32)
        for column, values in enumerate(gradients.T.astype(np.float64, order="C")):
            sums[column] = np.bincount(places, values[sentences])
        self._vector_squares[touched] += (sums**2).mean(axis=0)
        rates = _VECTOR_RATE * pace / np.sqrt(self._vector_squares[touched])
        self._vectors[touched] -= (sums * rates).T


def _loss_gradient(probabilities: Floats, batch: Sequence[Example]) -> Floats:
    targets = np.array([[label == example.label for label in CLASSES] for example in batch])
    smoothed = targets * (1 - _SMOOTHING) + _SMOOTHING / len(CLASSES)
    gradient: Floats = probabilities - smoothed.astype(np.float32)
    return gradient
