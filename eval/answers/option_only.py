"""The baseline that never sees the question. Above chance, the options' style gives them away."""

from collections.abc import Sequence

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold
from sklearn.pipeline import Pipeline, make_pipeline

from eval.answers.question_sets import KeyedQuestion
from tools.library.bank import Question

FOLDS = 5


def right_on_bank(bank: Sequence[Question]) -> int:
    """How many it gets right, each when trained on the questions of other points."""
    folds = GroupKFold(FOLDS).split(np.zeros(len(bank)), groups=[each.point for each in bank])
    return sum(
        right_on([KeyedQuestion.of(bank[row]) for row in held], [bank[row] for row in rest])
        for rest, held in folds
    )


def right_on(questions: Sequence[KeyedQuestion], bank: Sequence[Question]) -> int:
    model = _fit(bank)
    return sum(int(model.decision_function(q.options).argmax() == q.right) for q in questions)


def _fit(bank: Sequence[Question]) -> Pipeline:
    options = [option for question in bank for option in question.options]
    model = make_pipeline(TfidfVectorizer(ngram_range=(1, 2)), LogisticRegression())
    return model.fit([each.text for each in options], [each.correct for each in options])
