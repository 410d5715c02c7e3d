"""Fits the linear model that is blended with the network.

It learns from whole real and written replies alone, so it errs in other places than the network.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from refusals.detect.interface import Example
from refusals.detect.learned import network
from refusals.detect.learned.features import SLOTS, extract
from refusals.detect.learned.weights import Weights
from refusals.outcomes import Outcome

LINEAR_SHARE = 0.5
_BATCH = 256
_INVERSE_PENALTY = 3
# Early sentences count most. The prompt does not count: its topic says what models usually do.
_SLOT_WEIGHTS = np.array([0, *(slot**-0.5 for slot in range(1, SLOTS))], np.float32)


def blend_with_linear_model(weights: Weights, examples: Sequence[Example]) -> Weights:
    counts = _counts(weights, examples)
    declined = np.array([example.label != Outcome.ANSWERED for example in examples])
    # An n-gram that leans to one side is penalised less.
    freedom = 0.3 + 0.6 * np.abs(np.log(_share(counts[declined]) / _share(counts[~declined])))
    freedom[0] = 0  # the row of all unknown n-grams
    model = LogisticRegression(C=_INVERSE_PENALTY, solver="liblinear", random_state=0)
    model.fit(counts @ sparse.diags(freedom), declined)

    leanings = model.coef_[0] * freedom
    step = float(np.abs(leanings).max()) / 127
    vectors = weights.vectors.copy()
    vectors[:, 0] = np.rint(leanings / step)
    layers = {name: weights.layers[name] * (1 - LINEAR_SHARE) for name in ("output", "output_bias")}
    layers["linear_bias"] = (LINEAR_SHARE * model.intercept_).astype(np.float32)
    layers["linear"] = _SLOT_WEIGHTS * (LINEAR_SHARE * step / weights.scale)
    return replace(weights, vectors=vectors, layers=weights.layers | layers)


def _share(counts: Any) -> Any:
    """For each n-gram, the share of replies that hold it."""
    return (np.bincount(counts.indices, minlength=counts.shape[1]) + 1) / counts.shape[0]


def _counts(weights: Weights, examples: Sequence[Example]) -> Any:
    """A row for each reply and a column for each vector, weighted as the detector weights them."""
    index, blocks = weights.row_index(), []
    for start in range(0, len(examples), _BATCH):
        found = extract([example.exchange for example in examples[start : start + _BATCH]])
        lengths, kinds = network.token_counts(found), len(found.hashes)
        slots, owners = np.divmod(found.slots, found.exchanges)
        values = (network.damping(lengths)[:, 0] * _SLOT_WEIGHTS[slots]).repeat(lengths)
        places = np.tile(owners.repeat(lengths), kinds), index[found.hashes].ravel()
        shape = found.exchanges, len(weights.vectors)
        blocks.append(sparse.csr_matrix((np.tile(values, kinds), places), shape))
    counts = sparse.vstack(blocks, "csr")
    counts.eliminate_zeros()
    return counts
