"""Trains weights from nothing."""

import numpy as np

from refusals.detect.learned.fit import Trainer, count_ngrams, with_ngrams
from refusals.detect.learned.network import LAYER_SHAPES, VECTOR_SIZE
from refusals.detect.learned.weights import Weights
from training.corpus import WRITTEN, Row


def train(rows: list[Row], seed: int) -> Weights:
    random = np.random.default_rng(seed)
    layers = {
        name: (random.normal(size=shape) * (shape[0] ** -0.5 if shape[1:] else 0.01)).astype(np.float32)
        for name, shape in LAYER_SHAPES.items()
    }
    blank = Weights(np.zeros(0, np.uint32), np.zeros(0, np.int32), np.zeros((1, VECTOR_SIZE), np.int8), 1, layers)
    examples = [r.example for r in rows] + [r.example for r in rows if r.source == WRITTEN] * 3
    trainer = Trainer(with_ngrams(blank, (count_ngrams(examples) >= 8).nonzero()[0].astype(np.uint32)), seed)
    for pace in (1, 0.7, 0.3):
        trainer.train(examples, pace, pace)
    return trainer.weights()
