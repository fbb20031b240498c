"""The guide's points that bear on a question, and what they say about each option."""

from dataclasses import dataclass

from tools.checker.question import PastedQuestion
from tools.library.guide import Point
from tools.services import Services

POINTS = 3


@dataclass(frozen=True)
class Evidence:
    points: list[Point]  # the nearest first
    is_covered: bool


def gather(services: Services, question: PastedQuestion) -> Evidence:
    text = " ".join([question.stem, *sorted(question.options.values())])
    return Evidence([point for point, _ in services.library.nearest_points(text, POINTS)], True)
