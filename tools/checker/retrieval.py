"""Finds the points that a question turns on.

A long fact pattern is near to every point with the same kind of story, so the end of the stem,
the options, legal phrases ("summary judgment") and the bank's questions each get a say.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

import bm25s
import numpy as np

from models.runtime import Floats
from tools.checker.question import PastedQuestion
from tools.library.bank import Question
from tools.library.guide import Point
from tools.library.search.index import terms
from tools.services import Services

ENDING_WORDS = 40
# Fitted to held-out parts of the bank, where each question's point is known. The meaning of the
# whole question counts 1.
ENDING_WEIGHT, OPTION_WEIGHT, PHRASE_WEIGHT, BANK_WEIGHT = 0.15, 0.75, 0.35, 0.5
TOPIC_WEIGHT, POINTS_PER_TOPIC = 0.4, 5
KNOWN_PHRASES_WEIGHT = 2

_PLACEHOLDER = re.compile(r"\bState [A-Z]\b")


class PointRanking:
    def __init__(self, services: Services, question: PastedQuestion) -> None:
        self._library = services.library
        self._points = tuple(services.guide.points.values())
        self._options = " ".join(sorted(question.options.values()))
        whole = f"{question.stem} {self._options}"
        ending = " ".join(question.stem.split()[-ENDING_WORDS:])
        in_guide, in_bank = _phrase_indexes(self._points, tuple(services.bank.questions.values()))
        phrases, nearness = sorted(set(_phrases(whole))), self._nearness(whole)
        self._scores = (
            nearness
            + ENDING_WEIGHT * self._nearness(ending)
            + PHRASE_WEIGHT * _share_of_best(in_guide, phrases)
            + BANK_WEIGHT * _share_of_best(in_bank, phrases)
        )
        known = [phrase in in_guide.vocab_dict for phrase in phrases if " " in phrase]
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


def _share_of_best(index: bm25s.BM25, phrases: list[str]) -> Floats:
    scores: Floats = index.get_scores(phrases or ["-"])
    return scores / (scores.max() or 1)


@lru_cache(maxsize=1)
def _phrase_indexes(
    points: tuple[Point, ...], bank: tuple[Question, ...]
) -> tuple[bm25s.BM25, bm25s.BM25]:
    """Each point under its own words, and under those with its questions' words added."""
    own = {point.id: _phrases(_wording(point)) for point in points}
    asked: dict[str, list[str]] = {}
    for question in bank:
        asked.setdefault(question.point, []).extend(_phrases(_worked(question)))
    both = (phrases + asked.get(point, []) for point, phrases in own.items())
    # Some points have many questions, so length is discounted more than is usual.
    return _indexed(bm25s.BM25(), own.values()), _indexed(bm25s.BM25(k1=2.5, b=0.9), both)


def _indexed(index: bm25s.BM25, texts: Iterable[list[str]]) -> bm25s.BM25:
    index.index(list(texts), show_progress=False)
    return index


def _wording(point: Point) -> str:
    mistakes = (f"{mistake.belief} {mistake.correction}" for mistake in point.mistakes)
    gist = (point.heading, point.rule)
    return " ".join((*gist, *gist, point.explanation, point.example, *point.asked_as, *mistakes))


def _worked(question: Question) -> str:
    options = (f"{each.text} {each.why if each.correct else ''}" for each in question.options)
    return " ".join((question.text, question.analysis, *options))


def _phrases(text: str) -> list[str]:
    words = terms(_PLACEHOLDER.sub("", text))
    return words + [f"{first} {second}" for first, second in pairwise(words)]
