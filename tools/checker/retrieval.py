"""Finds the points that a question turns on.

A long fact pattern is near to every point with the same kind of story, so the end of the stem,
the options and legal phrases ("summary judgment") each get a say of their own.
"""

import re
from functools import lru_cache
from itertools import pairwise

import bm25s
import numpy as np

from models.runtime import Floats
from tools.checker.question import PastedQuestion
from tools.library.guide import Point
from tools.library.search.index import terms
from tools.services import Services

ENDING_WORDS = 40
# Fitted to the bank, where each question's point is known. The whole question counts 1.
ENDING_WEIGHT, OPTION_WEIGHT, PHRASE_WEIGHT, TOPIC_WEIGHT = 0.3, 0.5, 0.65, 0.4
POINTS_PER_TOPIC = 5
KNOWN_PHRASES_WEIGHT = 2

_PLACEHOLDER = re.compile(r"\bState [A-Z]\b")


class PointRanking:
    def __init__(self, services: Services, question: PastedQuestion) -> None:
        self._library = services.library
        self._points = tuple(services.guide.points.values())
        self._options = " ".join(sorted(question.options.values()))
        whole = f"{question.stem} {self._options}"
        ending = " ".join(question.stem.split()[-ENDING_WORDS:])
        index, phrases = _phrase_index(self._points), sorted(set(_phrases(whole)))
        wording, nearness = index.get_scores(phrases or ["-"]), self._nearness(whole)
        self._scores = (
            nearness
            + ENDING_WEIGHT * self._nearness(ending)
            + PHRASE_WEIGHT * wording / (wording.max() or 1)
        )
        known = [phrase in index.vocab_dict for phrase in phrases if " " in phrase]
        margin = self._library.guide_index.scope.margin(self._library.query(whole), nearness.max())
        # About 0 for torts or contracts, and about 1 for civil procedure.
        self.belonging = margin + KNOWN_PHRASES_WEIGHT * sum(known) / max(len(known), 1)

    def best(self, count: int, option: str | None = None) -> list[Point]:
        """For one option, or for the question as a whole."""
        scores = self._scores + OPTION_WEIGHT * self._nearness(option or self._options)
        topics = np.array([point.topic for point in self._points])
        for rows in (topics == topic for topic in set(topics)):
            scores[rows] += TOPIC_WEIGHT * np.sort(scores[rows])[-POINTS_PER_TOPIC:].mean()
        return [self._points[row] for row in np.argsort(-scores)[:count]]

    def _nearness(self, text: str) -> Floats:
        ranked = self._library.nearest_points(text, len(self._points))
        scores = {point.id: score for point, score in ranked}
        return np.array([scores[point.id] for point in self._points], dtype=np.float32)


@lru_cache(maxsize=1)
def _phrase_index(points: tuple[Point, ...]) -> bm25s.BM25:
    index = bm25s.BM25()
    index.index([_phrases(_wording(point)) for point in points], show_progress=False)
    return index


def _wording(point: Point) -> str:
    mistakes = (f"{mistake.belief} {mistake.correction}" for mistake in point.mistakes)
    gist = (point.heading, point.rule)
    return " ".join((*gist, *gist, point.explanation, point.example, *point.asked_as, *mistakes))


def _phrases(text: str) -> list[str]:
    words = terms(_PLACEHOLDER.sub("", text))
    return words + [f"{first} {second}" for first, second in pairwise(words)]
