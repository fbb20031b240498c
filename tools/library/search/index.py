"""Texts searched by meaning (FAISS) and by their words (BM25), on scales that compare."""

import math
import re
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from pathlib import Path

import bm25s
import faiss
import numpy as np
import Stemmer
from numpy.typing import NDArray

from models.runtime import Floats

Rows = NDArray[np.int64]

WORDING_WEIGHT = 0.9

# "not" and "4(k)(1)(A)" are terms, unlike in the stock tokenizer.
_TERM = re.compile(r"\d+(?:\.\d+)?(?:\(\w{1,4}\)){0,6}|[^\W\d_]+")
_STOPWORDS = frozenset(
    re.findall(
        r"\w+",
        """a about am an and any are as at be been but by can could did do does for from get got
        had has have he her him his how i if in into is it its just me mean means my of on or our
        s she should so t than that the their them then there these they this those to us was we
        were what when where which who whom why will with would you your explain tell please""",
    )
)
_stemmer = Stemmer.Stemmer("english")
_stemming = threading.Lock()  # a Stemmer is not thread-safe


def terms(text: str) -> list[str]:
    """Stems. "12(b)(6)" also counts as "12(b)" and "12"."""
    words = (word for word in _TERM.findall(text.lower()) if word not in _STOPWORDS)
    return [term for word in words for term in _terms_of(word)]


@lru_cache(maxsize=100_000)
def _terms_of(word: str) -> tuple[str, ...]:
    with _stemming:
        return tuple(accumulate(re.split(r"(?=\()", _stemmer.stemWord(word))))


@dataclass(frozen=True)
class Query:
    terms: list[str]
    vector: Floats


@dataclass(frozen=True)
class Matches:
    rows: Rows
    meaning: Floats  # cosine
    wording: Floats  # BM25, as a share of the most that the query could score

    @property
    def scores(self) -> Floats:
        return self.meaning + WORDING_WEIGHT * self.wording

    def best(self, count: int) -> dict[int, float]:
        """Scores by row, the highest first."""
        scores = self.scores
        return {int(self.rows[n]): float(scores[n]) for n in np.argsort(-scores)[:count]}


class Index:
    def __init__(self, vectors: faiss.Index, words: bm25s.BM25) -> None:
        self._vectors = vectors
        self._words = words

    @classmethod
    def build(cls, texts: Sequence[str], vectors: Floats) -> "Index":
        flat = faiss.IndexFlatIP(vectors.shape[1])
        flat.add(vectors)
        words = bm25s.BM25(k1=1.2, b=0.4)
        words.index([terms(text) or ["-"] for text in texts], show_progress=False)
        return cls(flat, words)

    @classmethod
    def load(cls, folder: Path) -> "Index":
        flat = faiss.deserialize_index(np.fromfile(folder / "vectors.faiss", dtype=np.uint8))
        return cls(flat, bm25s.BM25.load(folder, show_progress=False))

    def save(self, folder: Path) -> None:
        self._words.save(folder, show_progress=False)
        (folder / "vectors.faiss").write_bytes(faiss.serialize_index(self._vectors).data)

    def search(self, query: Query, count: int) -> Matches:
        """The best by meaning and the best by wording, each with both scores."""
        count = min(count, self._vectors.ntotal)
        wording = self._wording(query)
        nearest = self._vectors.search(query.vector[None], count)[1][0]
        rows = np.union1d(nearest, np.argpartition(-wording, count - 1)[:count])
        return Matches(rows, self._vectors.reconstruct_batch(rows) @ query.vector, wording[rows])

    def score(self, query: Query, chosen: Sequence[int]) -> Matches:
        rows = np.array(chosen, dtype=np.int64)
        meaning = self._vectors.reconstruct_batch(rows) @ query.vector
        return Matches(rows, meaning, self._wording(query)[rows])

    def knows(self, word: str) -> bool:
        return all(term in self._words.vocab_dict for term in terms(word))

    def _wording(self, query: Query) -> Floats:
        size = self._vectors.ntotal
        vocabulary, starts = self._words.vocab_dict, self._words.scores["indptr"]
        known = [vocabulary[term] for term in query.terms if term in vocabulary]
        if not known:
            return np.zeros(size, dtype=np.float32)
        counts = [starts[term + 1] - starts[term] for term in known]
        counts += [1] * (len(query.terms) - len(known))  # a word that no text has is a rare one
        most = sum(math.log(1 + (size - count + 0.5) / (count + 0.5)) for count in counts)
        return np.asarray(self._words.get_scores_from_ids(known) / most, dtype=np.float32)
