"""One candidate answer to one question, as the shared task lays it out."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    question: str
    answer: str
    explanation: str = ""
    label: int | None = None
    analysis: str = ""
    complete_analysis: str = ""
    idx: str = ""
    # Questions that share a group, such as those on one point, stay in one fold.
    group: str = ""


@dataclass(frozen=True)
class Prediction:
    label: int
    probability: float  # that the answer is right


def by_question(rows: Iterable[Row]) -> list[list[Row]]:
    """Each question's rows, in an order that does not depend on the order given."""
    questions: dict[str, list[Row]] = {}
    for row in sorted(rows, key=lambda row: (row.question, row.answer, row.explanation, row.idx)):
        questions.setdefault(row.question, []).append(row)
    return list(questions.values())
