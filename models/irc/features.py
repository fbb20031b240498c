"""What the tagger sees of a sentence: its meaning, its wording and its place in the opinion."""

import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from models.irc.cues import CUE_OF_WORD, CUES
from models.runtime import Floats

Hashes = NDArray[np.uint32]
Indexes = NDArray[np.int64]

TOKEN = re.compile(r"[a-z]+|\d+|[?:;§(“\"]")
OPENING_WORDS = 5
# Likeness is measured to this many sentences at each end, where courts sum up.
SUMMING_UP = 8
VECTOR_SCALE = 8
MIXER = np.uint32(0x9E3779B1)


@dataclass(frozen=True)
class Features:
    vectors: Floats  # the encoder's, less the opinion's mean, which is mostly its topic
    dense: Floats
    grams: Hashes  # every n-gram of the opinion, sentence by sentence
    owners: Indexes  # the sentence that each n-gram is in

    def known_grams(self, vocabulary: Hashes) -> tuple[Indexes, Indexes]:
        """The places in a sorted vocabulary of the n-grams that it holds, and their sentences."""
        places = np.searchsorted(vocabulary, self.grams).clip(max=len(vocabulary) - 1)
        known = vocabulary[places] == self.grams
        return places[known], self.owners[known]


def describe(sentences: Sequence[str], paragraphs: Sequence[int], vectors: Floats) -> Features:
    words = [
        ["0" if token.isdigit() else token for token in TOKEN.findall(sentence.lower())]
        for sentence in sentences
    ]
    grams = [_grams(["^", *each, "$"]) for each in words]
    dense = np.column_stack(
        [
            _place(np.asarray(paragraphs)),
            _likeness(vectors),
            *(_repetition([each[size] for each in grams]) for size in range(3)),
            [_shape(sentence) for sentence in sentences],
            [_cues(each) for each in words],
        ]
    )
    distinct = [np.unique(np.concatenate(each)) for each in grams]
    return Features(
        VECTOR_SCALE * (vectors - vectors.mean(axis=0)),
        dense.astype(np.float32),
        np.concatenate(distinct),
        _owners(distinct),
    )


def _grams(words: list[str]) -> tuple[Hashes, Hashes, Hashes]:
    single = np.array([zlib.crc32(word.encode()) for word in words], dtype=np.uint32)
    pairs = single[:-1] * MIXER + single[1:]
    return single, pairs, pairs[:-1] * MIXER + single[2:]


def _owners(grams: list[Hashes]) -> Indexes:
    return np.repeat(np.arange(len(grams)), [len(each) for each in grams])


def _place(paragraphs: Indexes) -> NDArray[np.float64]:
    count = len(paragraphs)
    before = np.arange(count)
    opens = np.r_[True, paragraphs[1:] != paragraphs[:-1]]
    paragraph = np.cumsum(opens) - 1
    distances = (before, before[::-1], 3 * paragraph, 3 * (paragraph[-1] - paragraph))
    return np.column_stack(
        [
            2 * (before + 0.5) / count - 1,
            *(2 * np.exp(-distance / reach) for distance in distances for reach in (2, 8, 32)),
            opens,
            np.r_[opens[1:], True],
            np.log(np.bincount(paragraph)[paragraph]).clip(max=3) / 2,
            np.full(count, np.log(count / 100).clip(-2, 2) / 2),
        ]
    )


def _likeness(vectors: Floats) -> NDArray[np.float64]:
    """Cosines with the whole opinion, the neighbours, the opening and the close."""
    neighbours = (vectors[1:] * vectors[:-1]).sum(axis=1)
    columns = [vectors @ vectors.mean(axis=0), np.r_[0, neighbours], np.r_[neighbours, 0]]
    for end in (vectors[:SUMMING_UP], vectors[-SUMMING_UP:]):
        cosines = vectors @ end.T
        columns.append(np.where(cosines > 0.99, 0, cosines).max(axis=1))
    likeness = np.column_stack(columns)
    return np.asarray(5 * (likeness - likeness.mean(axis=0)))


def _repetition(grams: list[Hashes]) -> NDArray[np.float64]:
    """How much of each sentence's wording recurs: what matters, a court says more than once."""
    owners = _owners(grams)
    _, which, counts = np.unique(np.concatenate(grams), return_inverse=True, return_counts=True)
    sizes = np.bincount(owners, minlength=len(grams)) + 2
    shares = [np.bincount(owners, counts[which] > times, len(grams)) / sizes for times in (1, 4)]
    return 3 * np.column_stack(shares)


def _shape(sentence: str) -> list[float]:
    size = len(sentence) + 1
    return [
        np.log(size / 100),
        size < 40,
        min(2, 10 * sum(map(str.isdigit, sentence)) / size),
        min(2, 5 * sum(map(str.isupper, sentence)) / size),
        min(2, 15 * sentence.count(".") / size),
        sentence.startswith(("“", '"')),
        sentence.endswith(("”", '"')),
        sentence[-1:].isalnum(),
    ]


def _cues(words: list[str]) -> Floats:
    """Which kinds of cue word the sentence has, and which it opens with."""
    found = np.zeros((2, len(CUES)), dtype=np.float32)
    for place, word in enumerate(words):
        if word in CUE_OF_WORD:
            found[: 2 if place < OPENING_WORDS else 1, CUE_OF_WORD[word]] = 1
    return found.ravel()
