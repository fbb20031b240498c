"""A sign is a number or a flag for each sentence. These serve issues and conclusions alike."""

import re
from collections.abc import Mapping
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tools.briefing.opinion import Flags, Opinion
from tools.phrases import any_of

Signs = Mapping[str, NDArray[Any]]
Rows = NDArray[np.intp]
Scores = NDArray[np.float64]

# Words that any case could use, and that so tell nothing of this one.
_FORMULA = any_of(
    r"\w{1,3}|with|without|this|that|these|they|does|must|among|part|further|following",
    r"accordingly|therefore|thus|foregoing|reasons?|stated|above|below|\w+th",
    r"courts?|appeals?|district|trial|circuits?|united|states|supreme",
    r"judgments?|case|cause|proceedings|(?:in)?consistent|opinion|order\w*|decision|motion",
    r"hereby|summarily|(?:affirm|revers|vacat|remand|grant|den[iy])\w*",
    r"(?:dis)?agree\w*|hold|conclude|reject|decline|think|view|answer|contrary",
    r"argument|contention|invitation|merit|lacks",
    r"certiorari|question|issue|presented|resolve|conflict|division|split",
    ignore_case=True,
)
_WORD = re.compile(r"\w+")
TELLING_WORDS = 4  # a sentence with this many is no mere formula


def common_signs(opinion: Opinion) -> Signs:
    telling = np.array([_telling_words(text) for text in opinion.texts])
    centrality = (opinion.tagging.vectors * opinion.tagging.vectors.mean(axis=0)).sum(axis=1)
    return {
        "formula": 1 - telling / TELLING_WORDS,
        "central": centrality / centrality.max(),
        "readable": np.log(opinion.readability + 0.01),
        "leans back": opinion.leans_back,
    }


def weigh(signs: Signs, weights: Mapping[str, float]) -> Scores:
    return np.asarray(sum(weight * signs[name] for name, weight in weights.items()))


def best_rows(scores: NDArray[Any], allowed: Flags, count: int) -> Rows:
    rows = np.argsort(-scores, kind="stable")
    return rows[allowed[rows]][:count]


def _telling_words(text: str) -> int:
    """Counted up to enough. "We disagree" and "The judgment is affirmed" have none."""
    telling = (word for word in _WORD.finditer(text) if not _FORMULA.fullmatch(word[0]))
    return len([*islice(telling, TELLING_WORDS)])
