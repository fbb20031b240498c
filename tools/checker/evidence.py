"""What bears on a question: the guide's points, their say on each option, and the rules' result."""

from dataclasses import dataclass
from operator import itemgetter

from tools.checker.by_rules import Ruling, work_by_rules
from tools.checker.question import PastedQuestion
from tools.checker.retrieval import PointRanking
from tools.checker.wording import wording_cues
from tools.context import Context
from tools.documents.sentences import split_sentences
from tools.library.guide import Mistake, Point

POINTS, FINDINGS = 4, 3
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


@dataclass(frozen=True)
class Evidence:
    points: list[Point]  # the nearest first
    statements: list[Statement]  # of those points' sentences, the nearest to each option
    options: dict[str, OptionEvidence]  # by label
    belonging: float
    ruling: Ruling | None

    @property
    def findings(self) -> str:
        """The end of the rules' working, which tells apart options with the same result."""
        steps = self.ruling.steps[-FINDINGS:] if self.ruling else ()
        return " ".join(step.finding for step in steps)

    @property
    def is_covered(self) -> bool:
        return self.belonging >= COVERED

    @property
    def is_well_covered(self) -> bool:
        return self.belonging >= WELL_COVERED


def gather(context: Context, question: PastedQuestion) -> Evidence:
    services = context.services
    ranking = PointRanking(services, question)
    overall, guide = ranking.best(POINTS), tuple(services.guide.points.values())
    points = {label: ranking.best(POINTS, text) for label, text in question.options.items()}
    statements = {point: _statements(point) for point in set(overall).union(*points.values())}
    said = {each.sounds_like for group in statements.values() for each in group}
    texts = sorted(said | set(question.options.values()))
    vectors = dict(zip(texts, services.encoder.encode(texts), strict=True))

    def nearest_option(statement: Statement) -> str:
        vector = vectors[statement.sounds_like]
        return max(question.options.values(), key=lambda text: float(vectors[text] @ vector))

    def ranked(option: str, near: list[Point]) -> list[tuple[float, Statement]]:
        scored = (
            (float(vectors[each.sounds_like] @ vectors[option]) - RANK_PENALTY * rank, each)
            for rank, point in enumerate(near)
            for each in statements[point]
        )
        return sorted(scored, key=itemgetter(0), reverse=True)

    def weigh(option: str, near: list[Point]) -> OptionEvidence:
        scored = ranked(option, near)
        alike = (each for likeness, each in scored if likeness >= SAME_CLAIM)
        echoes = next((each for each in alike if nearest_option(each) == option), None)
        cues = wording_cues(option, overall[0], guide)
        return OptionEvidence(near, [each for _, each in scored], echoes, cues)

    options = {label: weigh(text, points[label]) for label, text in question.options.items()}
    best = [
        each for text in sorted(question.options.values()) for each in ranked(text, overall)[:1]
    ]
    best.sort(key=itemgetter(0), reverse=True)
    nearest = {each.text: each for _, each in best}
    ruling = work_by_rules(context, question)
    return Evidence(overall, list(nearest.values()), options, ranking.belonging, ruling)


def _statements(point: Point) -> list[Statement]:
    sentences = [point.explanation[start:end] for start, end in split_sentences(point.explanation)]
    sentences += [mistake.correction for mistake in point.mistakes]
    corrections = [Statement(point, mistake.correction, mistake) for mistake in point.mistakes]
    return [Statement(point, sentence) for sentence in sentences] + corrections
