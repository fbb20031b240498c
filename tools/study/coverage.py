"""Finds the sentence of an essay answer that speaks to each item of its rubric."""

from collections.abc import Sequence

import numpy as np

from models.encoder import Encoder
from tools.documents.sentences import split_sentences
from tools.library.bank import Essay

COVERED = 0.62


def closest_sentences(encoder: Encoder, essay: Essay, sentences: Sequence[str]) -> list[str | None]:
    facts = encoder.encode([essay.facts[a:b] for a, b in split_sentences(essay.facts)])
    said = encoder.encode(sentences)
    repeats = (said @ facts.T).max(axis=1)
    found: list[str | None] = []
    for item in essay.rubric:
        scores = (said @ encoder.encode([item.text, *item.sounds_like]).T).max(axis=1)
        scores -= np.maximum(repeats - scores, 0)
        found.append(sentences[int(scores.argmax())] if scores.max() >= COVERED else None)
    return found
