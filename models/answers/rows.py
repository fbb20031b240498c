"""One candidate answer to one question, as the shared task lays it out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import exp, fsum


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


def shares(logits: Sequence[float]) -> list[float]:
    """The probabilities of rival options, or of a lone answer against its being wrong."""
    rivals = logits if len(logits) > 1 else [*logits, 0.0]
    odds = [exp(logit - max(rivals)) for logit in rivals]
    return [each / fsum(odds) for each in odds[: len(logits)]]


def label_best(options: Sequence[Row], probabilities: list[float]) -> dict[Row, Prediction]:
    """Of rivals the likeliest is right; a lone answer must be likelier than not."""
    best = (
        probabilities.index(max(probabilities)) if options[1:] or probabilities[0] > 0.5 else None
    )
    return {
        row: Prediction(int(place == best), probability)
        for place, (row, probability) in enumerate(zip(options, probabilities, strict=True))
    }
