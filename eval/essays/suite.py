"""Scores the essay matching: one decision for each answer and rubric item."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from pydantic import BaseModel
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics import f1_score, precision_recall_fscore_support

from eval.essays.answers import DECOYS, STUDENTS, Answer
from tools.library.bank import Essay
from tools.services import Services
from tools.study.coverage import closest_sentences

Matcher = Callable[[Essay, list[str]], list[bool]]


class Score(BaseModel):
    """An item is a positive if the answer raises it, rightly or not."""

    decisions: int
    precision: float
    recall: float
    f1: float
    strict_f1: float  # only an item that is rightly made is a positive
    matched: dict[str, float]  # the share of items, by kind of answer


def matchers(services: Services, dev: list[Answer]) -> dict[str, Matcher]:
    def pennoyer(essay: Essay, sentences: list[str]) -> list[bool]:
        found = closest_sentences(services.encoder, services.guide, essay, sentences)
        return [sentence is not None for sentence in found]

    def items_alone(essay: Essay, sentences: list[str]) -> list[bool]:
        rubric = tuple(replace(item, sounds_like=()) for item in essay.rubric)
        return pennoyer(replace(essay, rubric=rubric), sentences)

    return {
        "pennoyer": pennoyer,
        "pennoyer, no Sounds like": items_alone,
        "tf-idf": _tf_idf(services, dev),
        "mark everything": lambda essay, _: [True] * len(essay.rubric),
    }


def score(match: Matcher, answers: list[Answer]) -> Score:
    found = np.concatenate([match(answer.essay, answer.sentences()) for answer in answers])
    kinds = np.array([answer.kind for answer in answers for _ in answer.essay.rubric])
    made = np.concatenate([answer.made for answer in answers])
    graded = np.isin(kinds, STUDENTS)
    precision, recall, f1, _ = precision_recall_fscore_support(
        _raised(answers)[graded], found[graded], average="binary"
    )
    return Score(
        decisions=graded.sum(),
        precision=precision,
        recall=recall,
        f1=f1,
        strict_f1=f1_score(made[graded], found[graded]),
        matched={kind: found[kinds == kind].mean() for kind in STUDENTS + DECOYS},
    )


def _raised(answers: list[Answer]) -> np.ndarray:
    return np.concatenate([np.logical_or(answer.made, answer.wrong) for answer in answers])


def _tf_idf(services: Services, dev: list[Answer]) -> Matcher:
    """An item's best cosine with any sentence, at the threshold with the best F1 on dev."""
    rules = [point.rule for point in services.guide.points.values()]
    facts = [essay.facts for essay in services.bank.essays.values()]
    vectorizer = TfidfVectorizer(stop_words="english", sublinear_tf=True).fit(rules + facts)

    def cosines(essay: Essay, sentences: list[str]) -> list[float]:
        items = vectorizer.transform(" ".join((i.text, *i.sounds_like)) for i in essay.rubric)
        return list((items @ vectorizer.transform(sentences).T).toarray().max(axis=1))

    students = [answer for answer in dev if answer.kind in STUDENTS]
    seen = np.concatenate([cosines(answer.essay, answer.sentences()) for answer in students])
    threshold = max(np.arange(0, 1, 0.01), key=lambda at: f1_score(_raised(students), seen >= at))
    return lambda essay, sentences: [each >= threshold for each in cosines(essay, sentences)]
