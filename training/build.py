"""Rebuilds the built-in weights: `python -m training.build`."""

from refusals.detect.learned.weights import BUILT_IN
from training.corpus import HERE, public_rows, written_rows
from training.recipe import train

if __name__ == "__main__":
    rows = [*public_rows(HERE.parents[1] / "shared/labelled"), *written_rows()]
    train(rows, seed=0).save(BUILT_IN)
