"""The paper's measures: precision, recall and F1 for each role, and the mean of the three F1s."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, computed_field

from models.irc.examples import ROLES, Role


class RoleScore(BaseModel):
    precision: float
    recall: float
    f1: float


class Scores(BaseModel):
    issue: RoleScore
    reason: RoleScore
    conclusion: RoleScore
    sentences: int

    @computed_field  # type: ignore[prop-decorator]
    @property
    def mean_f1(self) -> float:
        return (self.issue.f1 + self.reason.f1 + self.conclusion.f1) / 3


def score(gold: Sequence[Role], predicted: Sequence[Role]) -> Scores:
    truth, guess = np.array(gold), np.array(predicted)
    issue, reason, conclusion = (role_score(truth == role, guess == role) for role in ROLES[:3])
    return Scores(issue=issue, reason=reason, conclusion=conclusion, sentences=len(gold))


def role_score(truth: NDArray[np.bool], guess: NDArray[np.bool]) -> RoleScore:
    right, real, marked = (int(each.sum()) for each in (truth & guess, truth, guess))
    return RoleScore(
        precision=right / max(marked, 1),
        recall=right / max(real, 1),
        f1=2 * right / max(real + marked, 1),
    )
