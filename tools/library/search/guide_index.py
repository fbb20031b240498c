"""The study guide, indexed under each of the ways that a student might ask about it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from models.encoder import Encoder
from tools.library.guide import MODEL_WRITTEN, TOPICS, CaseNote, Guide, Point
from tools.library.search.encoding import encode_cached
from tools.library.search.index import Index, Query
from tools.library.search.phrases import OTHER_FIELDS, WAYS_TO_ASK, read_lines, read_phrases
from tools.library.search.scope import Scope
from tools.library.search.spelling import Speller

PROFESSOR_BONUS = 0.08


@dataclass(frozen=True)
class Steps:
    topic: str
    steps: tuple[str, ...]


@dataclass(frozen=True)
class Card:
    """One thing that a question may be about. A signpost has no subject: it only points."""

    subject: Point | CaseNote | Steps | None
    authorities: tuple[str, ...]
    facets: tuple[str, ...]  # each is encoded by itself
    words: str = ""  # more text, for BM25 alone


class GuideIndex:
    def __init__(self, guide: Guide, encoder: Encoder, cache: Path) -> None:
        self.cards = list(_cards(guide))
        facets = [facet for card in self.cards for facet in card.facets]
        others = read_lines(*OTHER_FIELDS)
        vectors = encode_cached(encoder, facets + others, cache)
        self._facets = vectors[: len(facets)]
        self.scope = Scope(self._facets, others, vectors[len(facets) :])
        self._starts = np.cumsum([0] + [len(card.facets) for card in self.cards[:-1]])
        centres = np.add.reduceat(self._facets, self._starts)
        centres /= np.linalg.norm(centres, axis=1, keepdims=True)
        texts = [" ".join((*card.facets, card.words)) for card in self.cards]
        self._index = Index.build(texts, centres)
        self.speller = Speller(texts + others, encoder.name, read_phrases("abbreviations.txt"))
        self._bonus = PROFESSOR_BONUS * np.array([_is_professors(card) for card in self.cards])

    def ranked(self, query: Query) -> Iterator[tuple[Card, float]]:
        whole = self._index.score(query, range(len(self.cards)))
        facet = np.maximum.reduceat(self._facets @ query.vector, self._starts)
        scores = whole.scores + (facet - whole.meaning) / 2 + self._bonus
        return ((self.cards[row], float(scores[row])) for row in np.argsort(-scores))


def _cards(guide: Guide) -> Iterator[Card]:
    phrasings = read_phrases(*WAYS_TO_ASK)
    for point in guide.points.values():
        facets = (
            f"{point.heading}. {point.rule}",
            point.explanation,
            point.example,
            *point.asked_as,
            point.heading,  # so that a point on a subject beats one that only mentions it
            *phrasings.get(point.id, ()),
        )
        words = (*(mistake.correction for mistake in point.mistakes), *point.authorities)
        yield Card(point, point.authorities, facets, " ".join(words))
    for note in guide.cases.values():
        facets = (note.facts, note.issue, note.conclusion)
        yield Card(note, (note.citation,), facets, f"{note.citation} {note.reason}")
    for topic, steps in guide.steps.items():
        uses = Counter(point.authorities[0] for point in guide.points_on(topic))
        cited = tuple(authority for authority, _ in uses.most_common(3))
        asked = (
            "order of analysis for {}",
            "how to analyze {} on an exam, step by step",
            "{} checklist",
        )
        yield Card(Steps(topic, steps), cited, tuple(each.format(TOPICS[topic]) for each in asked))
    for authority, phrases in read_phrases("signposts.txt").items():
        yield Card(None, (authority,), phrases)


def _is_professors(card: Card) -> bool:
    return isinstance(card.subject, Point | CaseNote) and card.subject.credit != MODEL_WRITTEN
