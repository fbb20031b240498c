"""How much of an option's wording comes from the governing point, and from which part of it.

These cues compare an option with the law. None looks at its style, such as its length, since
what gives away one writer's answers misleads on another's.
"""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from math import fsum, log

from tools.library.guide import Point
from tools.library.search.index import terms

VERDICT_TERMS = frozenset(terms("yes no because"))
SHORT_OPTION = 5.0  # added to an option's weight, so that one shared word is not a full match


def wording_cues(option: str, point: Point, guide: tuple[Point, ...]) -> dict[str, float]:
    counts = _points_with_term(guide)
    said = set(terms(option)) - VERDICT_TERMS

    def weight(words: Iterable[str]) -> float:
        return fsum(log((1 + len(guide)) / (1 + counts[word])) for word in words)

    rule = set(terms(f"{point.heading} {point.rule}"))
    parts = {
        "rule": rule,
        "point": _true_terms(point),
        "example": set(terms(point.example)),
        "mistakes": {term for each in point.mistakes for term in terms(each.belief)} - rule,
    }
    return {
        name: weight(said & part) / (weight(said) + SHORT_OPTION) for name, part in parts.items()
    }


@lru_cache(maxsize=1)
def _points_with_term(guide: tuple[Point, ...]) -> Counter[str]:
    return Counter(term for point in guide for term in _true_terms(point))


def _true_terms(point: Point) -> set[str]:
    corrections = (mistake.correction for mistake in point.mistakes)
    return set(terms(" ".join((point.heading, point.rule, point.explanation, *corrections))))
