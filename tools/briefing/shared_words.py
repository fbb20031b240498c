"""TF-IDF within one opinion. scikit-learn's would take longer to import than a brief takes."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from models.runtime import Floats

STEM_LETTERS = 6


class SharedWords:
    def __init__(self, sentences: Sequence[str]) -> None:
        self._stems = [
            sorted({word[:STEM_LETTERS] for word in re.findall(r"\w{3,}", sentence.lower())})
            for sentence in sentences
        ]
        holders = defaultdict(list)
        for row, stems in enumerate(self._stems):
            for stem in stems:
                holders[stem].append(row)
        self._holders = {stem: np.array(rows) for stem, rows in holders.items()}
        self._weights = {
            stem: float(np.log((len(sentences) + 1) / len(rows))) ** 2
            for stem, rows in holders.items()
        }
        squares = [sum(self._weights[stem] for stem in stems) or 1 for stems in self._stems]
        self._lengths = np.sqrt(squares, dtype=np.float32)

    def cosines(self, rows: Iterable[int]) -> Floats:
        """Of each of the rows with every sentence."""
        rows = list(rows)
        shared = np.zeros((len(rows), len(self._stems)), dtype=np.float32)
        for products, row in zip(shared, rows, strict=True):
            for stem in self._stems[row]:
                products[self._holders[stem]] += self._weights[stem]
        return np.asarray(shared / self._lengths[rows, None] / self._lengths)
