"""The guide's points that bear on a question, and what they say about each option."""

from dataclasses import dataclass

import numpy as np

from tools.checker.question import PastedQuestion
from tools.checker.retrieval import PointRanking
from tools.checker.wording import wording_cues
from tools.documents.sentences import split_sentences
from tools.library.guide import Mistake, Point
from tools.services import Services

POINTS = 4
RULES_READ = 3
SENTENCES_READ = 3
RANK_PENALTY = 0.04  # of cosine, for each place that a sentence's point is from the first
# Below the first a question is declined, and below the second the classifier gives no verdict.
COVERED, WELL_COVERED = 0.25, 0.7
SAME_CLAIM = 0.55  # the cosine at which an option is taken to speak of the same thing


@dataclass(frozen=True)
class Statement:
    """A true sentence of the guide."""

    point: Point
    text: str
    mistake: Mistake | None = None  # the one that it corrects

    @property
    def sounds_like(self) -> str:
        """What an option sounds like if this sentence bears on it."""
        return self.mistake.belief if self.mistake else self.text


@dataclass(frozen=True)
class OptionEvidence:
    points: list[Point]  # the nearest first
    statements: list[Statement]  # likewise
    echoes: Statement | None  # one that is close to this option, and closer than to the others
    cues: dict[str, float]  # how its wording compares with the governing point's

    @property
    def summary(self) -> str:
        """The points as summarised for this option, which is what the classifier reads."""
        rules = [point.rule for point in reversed(self.points[:RULES_READ])]
        sentences = list(dict.fromkeys(each.text for each in self.statements))
        return " ".join(rules + sentences[:SENTENCES_READ])


@dataclass(frozen=True)
class Evidence:
    points: list[Point]
    options: dict[str, OptionEvidence]  # by label
    belonging: float

    @property
    def is_covered(self) -> bool:
        return self.belonging >= COVERED

    @property
    def is_well_covered(self) -> bool:
        return self.belonging >= WELL_COVERED


def gather(services: Services, question: PastedQuestion) -> Evidence:
    ranking = PointRanking(services, question)
    overall, guide = ranking.best(POINTS), tuple(services.guide.points.values())
    points = {label: ranking.best(POINTS, text) for label, text in question.options.items()}
    statements = {point: _statements(point) for near in points.values() for point in near}
    said = {each.sounds_like for group in statements.values() for each in group}
    texts = sorted(said | set(question.options.values()))
    vectors = dict(zip(texts, services.encoder.encode(texts), strict=True))

    def nearest_option(statement: Statement) -> str:
        vector = vectors[statement.sounds_like]
        return max(question.options.values(), key=lambda text: float(vectors[text] @ vector))

    def weigh(option: str, near: list[Point]) -> OptionEvidence:
        candidates = [each for point in near for each in statements[point]]
        ranks = np.array([near.index(each.point) for each in candidates])
        likeness = np.array([vectors[each.sounds_like] @ vectors[option] for each in candidates])
        likeness -= RANK_PENALTY * ranks
        order = np.argsort(-likeness)
        alike = (candidates[row] for row in order if likeness[row] >= SAME_CLAIM)
        echoes = next((each for each in alike if nearest_option(each) == option), None)
        cues = wording_cues(option, overall[0], guide)
        return OptionEvidence(near, [candidates[row] for row in order], echoes, cues)

    options = {label: weigh(text, points[label]) for label, text in question.options.items()}
    return Evidence(overall, options, ranking.belonging)


def _statements(point: Point) -> list[Statement]:
    sentences = [point.explanation[start:end] for start, end in split_sentences(point.explanation)]
    sentences += [mistake.correction for mistake in point.mistakes]
    corrections = [Statement(point, mistake.correction, mistake) for mistake in point.mistakes]
    return [Statement(point, sentence) for sentence in sentences] + corrections
