"""Which conclusion answers which issue. Courts state each several times, and far apart.

Each candidate pair scores the weighted sum of its signs. The best is the case's main holding, and
the others follow for as long as they are both likely and new.
"""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tools.briefing.opinion import Opinion
from tools.briefing.signs import Signs, conclusion_signs, issue_signs, may_conclude

Rows = NDArray[np.intp]
Scores = NDArray[np.float64]

# Log odds, set on the labelled pairs in eval/briefs.
ISSUE = {
    "tagged": 1.9,
    "asks": 1.0,
    "frames the case": -0.8,
    "contends": 0.6,
    "raises nothing": -1.2,
    "in turn": 0.7,
    "another's": -0.4,
    "answers": -1.1,
    "formula": -1.2,
    "readable": 0.2,
    "leans back": -0.7,
}
CONCLUSION = {
    "tagged": 1.5,
    "reasoned": 0.3,
    "salient": 3.3,
    "holds": 0.7,
    "in own name": 0.8,
    "sums up": 1.0,
    "decree": -2.5,
    "closes": 0.5,
    "follows heading": 0.3,
    "formula": -1.1,
    "readable": 0.9,
}
LINK = {
    "alike": 7.7,
    "backwards": -1.4,
    "adjacent": 0.8,
    "same paragraph": 1.2,
    "same section": 1.6,
    "passes issues": -0.9,
    "passes headings": -0.5,
}
MAIN = {"early": 1.0, "asks at the outset": 1.4, "in turn": -0.6, "central": 1.3}
FURTHER = {
    "known conclusion": -3.6,
    "overlaps": -2.0,
    "same subject": -1.1,
    "restates the case": -0.2,
    "unsignalled": -1.0,
}
FURTHER_SCORE = 2.6
CONFIDENT_SCORE = 5
MOST_ISSUES, MOST_CONCLUSIONS = 24, 80  # candidates
RESTATES = 0.6  # the likeness at which two sentences put one point in different words


@dataclass(frozen=True)
class Pair:
    issue: int
    conclusion: int
    confident: bool


def pair_up(opinion: Opinion) -> list[Pair]:
    """The main holding first. None, where the court only states its order."""
    table = Candidates(opinion)
    alone = (
        _weigh(table.asking, ISSUE)[table.issues, None]
        + _weigh(table.answering, CONCLUSION)[table.conclusions]
        + _weigh(table.links(), LINK)
    )
    pairs: list[Pair] = []
    while (is_open := table.open_to(pairs)).any():
        given = _weigh(table.novelty(pairs), FURTHER) if pairs else _weigh(table.weight(), MAIN)
        scores = np.where(is_open, alone + given, -np.inf)
        row, column = np.unravel_index(scores.argmax(), scores.shape)
        if pairs and scores[row, column] < FURTHER_SCORE:
            break
        confident = bool(alone[row, column] >= CONFIDENT_SCORE)
        pairs.append(Pair(int(table.issues[row]), int(table.conclusions[column]), confident))
    return pairs


class Candidates:
    """Likely issues down the side of a table, and likely conclusions along its top."""

    def __init__(self, opinion: Opinion) -> None:
        self.opinion = opinion
        self.asking, self.answering = issue_signs(opinion), conclusion_signs(opinion)
        is_prose = opinion.readability > 0
        self.issues = _best(_weigh(self.asking, ISSUE), is_prose, MOST_ISSUES)
        self._likeness = opinion.likeness(self.issues)
        on_point = LINK["alike"] * self._likeness[:3].max(axis=0, initial=0)
        fitness = _weigh(self.answering, CONCLUSION) + on_point
        self.conclusions = _best(fitness, is_prose & may_conclude(opinion), MOST_CONCLUSIONS)

    def links(self) -> Signs:
        opinion = self.opinion
        follows = self.conclusions > self.issues[:, None]
        is_raised = self.asking["contends"] | self.asking["asks"]
        raised = self._between(is_raised & (opinion.chance("issue") >= 0.5))
        new_paragraph = np.diff(opinion.paragraphs, prepend=0) > 0
        # An issue stated at the outset may be answered anywhere; a later one, before the next.
        is_local = ~self.asking["frames the case"][self.issues, None]
        headings = self._between(opinion.is_heading & ~np.r_[False, opinion.is_heading[:-1]])
        return {
            "alike": self._likeness[:, self.conclusions],
            "backwards": ~follows,
            "adjacent": follows & (self._between(opinion.words > 1) <= 1),
            "same paragraph": follows & (self._between(new_paragraph) == 0),
            "same section": follows & (headings == 0),
            "passes issues": np.log1p(np.abs(raised)) * is_local,
            "passes headings": np.log1p(np.abs(headings)) * is_local,
            "frames and closes": ~is_local * self.answering["closes"][self.conclusions],
        }

    def weight(self) -> Signs:
        """Signs of the case's main question."""
        central = self.asking["central"]
        return {
            "early": self.asking["early"][self.issues, None],
            "asks at the outset": (self.asking["frames the case"] & self.asking["asks"])[
                self.issues, None
            ],
            "in turn": self.asking["in turn"][self.issues, None],
            "central": central[self.issues, None] + central[self.conclusions],
        }

    def novelty(self, pairs: list[Pair]) -> Signs:
        """Signs that a pair is, or is not, one more issue."""
        taken = [row for pair in pairs for row in (pair.issue, pair.conclusion)]
        like, vectors = self.opinion.likeness(taken), self.opinion.tagging.vectors
        issues, conclusions = self.issues[:, None], self.conclusions
        spans = [
            (issues <= pair.conclusion) & (conclusions >= pair.issue)
            for pair in pairs
            if not self.asking["frames the case"][pair.issue]
        ]
        return {
            "known issue": like.max(axis=0)[issues],
            "known conclusion": like.max(axis=0)[conclusions],
            "overlaps": np.any(spans, axis=0),
            "same subject": (vectors[issues] @ vectors[taken].T).max(axis=2),
            "restates the case": (self.asking["frames the case"] & ~self.asking["in turn"])[issues],
            "unsignalled": ~(self.asking["in turn"] | self.asking["contends"])[issues],
        }

    def open_to(self, pairs: list[Pair]) -> NDArray[np.bool_]:
        taken = [row for pair in pairs for row in (pair.issue, pair.conclusion)]
        is_new = self.opinion.likeness(taken).max(axis=0, initial=0) < RESTATES
        is_new[taken] = False
        issues = self.issues[:, None]
        return np.asarray(is_new[issues] & is_new[self.conclusions] & (issues != self.conclusions))

    def _between(self, flags: NDArray[np.bool_]) -> Rows:
        """How many flagged sentences follow each issue, up to each conclusion."""
        count = np.cumsum(flags)
        return np.asarray(count[self.conclusions] - count[self.issues, None])


def _weigh(signs: Signs, weights: Mapping[str, float]) -> Scores:
    return np.asarray(sum(weight * signs[name] for name, weight in weights.items()))


def _best(scores: Scores, allowed: NDArray[np.bool_], count: int) -> Rows:
    rows = np.argsort(-scores, kind="stable")
    return rows[allowed[rows]][:count]
