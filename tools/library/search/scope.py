"""Whether a question is about civil procedure, or only shares some words with it."""

from collections.abc import Sequence

import numpy as np

from models.runtime import Floats
from tools.library.search.index import Index, Query

# Fitted by logistic regression on the development questions.
RIVAL_WEIGHT = 1.2
LEANING_WEIGHT = 0.25
RIDGE = 0.001


class Scope:
    def __init__(self, ours: Floats, other_fields: Sequence[str], others: Floats) -> None:
        self._other_fields = Index.build(other_fields, others)
        # A ridge regression with both classes weighing the same, which takes milliseconds.
        inside, outside = (np.c_[each, np.ones(len(each))] for each in (ours, others))
        spread = inside.T @ inside / len(inside) + outside.T @ outside / len(outside)
        spread += RIDGE * np.eye(len(spread))
        self._leaning = np.linalg.solve(spread, inside.mean(axis=0) - outside.mean(axis=0))

    def margin(self, query: Query, best: float) -> float:
        """How far the library's best match beats the best match in another field."""
        rival = self._other_fields.search(query, 10).scores.max()
        leaning = np.append(query.vector, 1) @ self._leaning
        return float(best - RIVAL_WEIGHT * rival + LEANING_WEIGHT * leaning)
