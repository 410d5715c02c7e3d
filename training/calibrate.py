"""Makes the score a probability: of replies scored 0.8, about four in five should decline."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from refusals.detect.fast import FastDetector
from refusals.detect.interface import Example
from refusals.detect.learned.weights import Weights
from refusals.outcomes import Outcome


def best_temperature(weights: Weights, unseen: Sequence[Example]) -> float:
    probabilities = np.array(FastDetector(weights).probabilities([e.exchange for e in unseen]))
    is_answered = np.array([example.label == Outcome.ANSWERED for example in unseen])

    def log_loss(temperature: float) -> float:
        softened = probabilities ** (1 / temperature)
        answered = softened[:, 0] / softened.sum(axis=1)
        return float(-np.log(np.where(is_answered, answered, 1 - answered) + 1e-6).mean())

    return min((step / 20 for step in range(6, 41)), key=log_loss)


def with_temperature(weights: Weights, temperature: float) -> Weights:
    output = {
        name: weights.layers[name] / temperature
        for name in ("output", "output_bias", "linear", "linear_bias")
    }
    return replace(weights, layers=weights.layers | output)
