"""Scores the deadline tool on questions.tsv, whose `working` column shows how each key follows."""

import csv
from collections import defaultdict
from importlib.resources import files

from pydantic import BaseModel

from tools.compute_deadline import asks_for_deadline, compute_deadline
from tools.context import Context


class Question(BaseModel):
    batch: str
    question: str
    due: str  # empty when the facts allow no date
    timely: str  # "yes", "no", or empty when that is not asked


class Score(BaseModel):
    """A question that the router would send elsewhere counts as declined."""

    right: int = 0
    declined: list[str] = []
    wrong: list[str] = []

    @property
    def questions(self) -> int:
        return self.right + len(self.declined) + len(self.wrong)


def read_questions() -> list[Question]:
    lines = files(__package__).joinpath("questions.tsv").read_text("utf-8").splitlines()
    rows = csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
    return [Question.model_validate(row) for row in rows]


def score_batches(context: Context, questions: list[Question]) -> dict[str, Score]:
    scores: dict[str, Score] = defaultdict(Score)
    for each in questions:
        result = compute_deadline(context, each.question)
        due, timely = str(result.due or ""), {True: "yes", False: "no", None: ""}[result.timely]
        score = scores[each.batch]
        if due not in ("", each.due) or (each.timely and timely not in ("", each.timely)):
            score.wrong.append(each.question)
        elif due == each.due and each.timely in ("", timely) and asks_for_deadline(each.question):
            score.right += 1
        else:
            score.declined.append(each.question)
    return dict(scores)
