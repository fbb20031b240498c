"""Finds the sentence of an essay answer that speaks to each item of its rubric.

A stretch of the answer scores for being near the item in meaning and for using the item's rare
words that the facts do not supply. It loses for being near the facts, which anyone can retell.
"""

import math
import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from models.encoder import Encoder
from models.runtime import Floats
from tools.documents.sentences import split_sentences
from tools.library.bank import Essay
from tools.library.guide import Guide

# Chosen on the dev split of `pennoyer eval essays`.
RAISED = 0.70
NEAR_THE_FACTS = 0.65  # applying a rule comes this near, so only the excess counts
STEM_LETTERS = 5


def closest_sentences(
    encoder: Encoder, guide: Guide, essay: Essay, sentences: Sequence[str]
) -> list[str | None]:
    """For each item, the sentence that raises it, or None."""
    stretches = _stretches(len(sentences))
    meanings = _meanings(encoder, sentences)
    facts = _meanings(encoder, [essay.facts[a:b] for a, b in split_sentences(essay.facts)])
    retelling = (meanings @ facts.T - NEAR_THE_FACTS).max(axis=1, initial=0)
    words = [_stems(*(sentences[n] for n in stretch)) for stretch in stretches]
    rules_using = Counter(stem for point in guide.points.values() for stem in _stems(point.rule))

    found: list[str | None] = []
    for item in essay.rubric:
        # The rule says it in general terms, as students do. A rubric may have no other wording.
        wordings = [item.text, *item.sounds_like, guide.points[item.point].rule]
        rarity = {
            stem: math.log((len(guide.points) + 1) / (rules_using[stem] + 1))
            for stem in _stems(*wordings) - _stems(essay.facts)
        }
        shared = np.array([sum(rarity.get(stem, 0) for stem in used) for used in words])
        scores = (
            meanings @ _blend(encoder.encode(wordings))
            + shared / (sum(rarity.values()) or 1)
            - retelling
        )
        closest = max(stretches[scores.argmax()], key=lambda n: scores[n])
        found.append(sentences[closest] if scores.max() >= RAISED else None)
    return found


def _stretches(count: int) -> list[list[int]]:
    """Each sentence, then each adjacent pair: a rule and its application often take two."""
    return [[n] for n in range(count)] + [list(pair) for pair in pairwise(range(count))]


def _meanings(encoder: Encoder, sentences: Sequence[str]) -> Floats:
    vectors = encoder.encode(sentences)
    blends = [_blend(vectors[stretch]) for stretch in _stretches(len(sentences))]
    return np.array(blends, dtype=np.float32).reshape(-1, encoder.dimensions)


def _blend(vectors: Floats) -> Floats:
    total: Floats = vectors.sum(axis=0)
    return total / math.hypot(*total)


def _stems(*texts: str) -> set[str]:
    return {word[:STEM_LETTERS] for word in re.findall(r"[a-z]{2,}|\d+", " ".join(texts).lower())}
