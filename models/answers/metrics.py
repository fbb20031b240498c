"""The shared task's two measures."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Labels = Sequence[int] | NDArray[np.int64]


def accuracy(gold: Labels, predicted: Labels) -> float:
    return float(np.equal(gold, predicted).mean())


def macro_f1(gold: Labels, predicted: Labels) -> float:
    """The mean F1 of the labels that occur, as scikit-learn has it."""
    truths = [(np.equal(gold, label), np.equal(predicted, label)) for label in (0, 1)]
    scores = [2 * (a & b).sum() / (a.sum() + b.sum()) for a, b in truths if (a | b).any()]
    return float(np.mean(scores))
