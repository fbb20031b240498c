"""The verdict of the trained classifier, which reads the guide's nearest points."""

import numpy as np

from tools.checker.evidence import Evidence
from tools.checker.judgement import Judgement
from tools.checker.question import PastedQuestion
from tools.context import Context


def judge_by_classifier(
    context: Context, question: PastedQuestion, evidence: Evidence
) -> Judgement:
    classifier = context.services.answer_classifier
    rules = " ".join(point.rule for point in evidence.points[:2])
    pairs = [(f"{rules} {question.stem}", option) for option in question.options.values()]
    odds = np.exp(classifier.score(pairs, context.progress) / 4)
    shares = odds / (odds.sum() + (len(pairs) == 1))
    probabilities = dict(zip(question.options, shares.tolist(), strict=True))
    return Judgement("classifier", probabilities, "No option stands out enough.")
