"""Weighs the classifier's score against the guide's cues, and sets the threshold for a verdict.

Only the calibration halves are read. People's questions and model-written ones count alike.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import log_softmax
from sklearn.linear_model import LogisticRegression

from eval.answers.question_sets import KeyedQuestion, civil_procedure_sets
from models.answers.run import Calibration
from tools.checker.by_classifier import obstacle, signs_of
from tools.checker.evidence import gather
from tools.context import Context

PRECISION = 0.9
# Few people's questions are at hand, and they cannot vouch for a threshold that none reaches.
LEAST_PERCENT = 90
RIDGE = 0.003


@dataclass(frozen=True)
class Scored:
    signs: list[dict[str, float]]  # for each option
    right: int
    may_be_confident: bool


def calibrate(context: Context, data: Path) -> Calibration:
    sets = civil_procedure_sets(data, "calibration").values()
    calibration = fit([[_scored(context, each) for each in questions] for questions in sets])
    classifier = context.services.answer_classifier
    classifier.run.calibration = calibration
    classifier.run.save(classifier.folder)
    return calibration


def fit(sets: Sequence[Sequence[Scored]]) -> Calibration:
    fitted = Calibration(weights=_weights(sets))
    questions = [each for group in sets for each in group]
    logits = [[fitted.logit(signs)] for each in questions for signs in each.signs]
    labels = [place == each.right for each in questions for place in range(len(each.signs))]
    lone = LogisticRegression().fit(logits, labels)
    fitted.lone_slope = round(float(lone.coef_[0, 0]), 3)
    fitted.lone_shift = round(float(lone.intercept_[0]), 3)
    fitted.confident_from = _threshold(fitted, sets)
    return fitted


def _scored(context: Context, question: KeyedQuestion) -> Scored:
    context.progress(f"Scoring “{question.stem[:60]}…”")
    pasted = question.unkeyed
    evidence = gather(context, pasted)
    return Scored(
        signs_of(context, pasted, evidence), question.right, not obstacle(pasted, evidence)
    )


def _weights(sets: Sequence[Sequence[Scored]]) -> dict[str, float]:
    names = list(sets[0][0].signs[0])
    tables = [
        np.array([[list(s.values()) for s in each.signs] for each in group]) for group in sets
    ]

    def loss(weights: NDArray[np.float64]) -> float:
        surprises = [
            -log_softmax(table @ weights, axis=1)[
                range(len(group)), [q.right for q in group]
            ].mean()
            for table, group in zip(tables, sets, strict=True)
        ]
        return float(np.mean(surprises) + RIDGE * weights @ weights)

    return dict(zip(names, minimize(loss, np.zeros(len(names))).x.round(3).tolist(), strict=True))


def _threshold(calibration: Calibration, sets: Sequence[Sequence[Scored]]) -> float | None:
    """The lowest that gives the precision on each set by itself."""

    def is_precise(group: Sequence[Scored], threshold: float) -> bool:
        shares = [
            (calibration.probabilities(q.signs), q.right) for q in group if q.may_be_confident
        ]
        sure = [each[right] == max(each) for each, right in shares if max(each) >= threshold]
        return sum(sure) >= PRECISION * len(sure)

    thresholds = (percent / 100 for percent in range(LEAST_PERCENT, 100))
    return next((t for t in thresholds if all(is_precise(group, t) for group in sets)), None)
