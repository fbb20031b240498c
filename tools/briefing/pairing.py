"""Which conclusion answers which issue. Courts state each several times, and far apart.

Each candidate pair scores the weighted sum of its signs. The best is the case's main holding, and
the others follow for as long as they are both likely and new.
"""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tools.briefing.opinion import Flags, Opinion
from tools.briefing.signs import Signs, conclusion_signs, issue_signs, may_conclude

Rows = NDArray[np.intp]
Scores = NDArray[np.float64]

# Log odds, set on the labelled pairs in eval/briefs.
ISSUE = {
    "tagged": 1.6,
    "asks": 1.0,
    "contends": 0.5,
    "in turn": 0.5,
    "frames the case": -0.5,
    "raises nothing": -1.5,
    "general law": -1.0,
    "looks back": -0.8,
    "another's": -1.0,
    "answers": -1.5,
    "formula": -1.5,
    "readable": 0.5,
    "leans back": -0.5,
}
CONCLUSION = {
    "tagged": 1.2,
    "reasoned": 0.3,
    "salient": 4.5,
    "holds": 1.2,
    "in own name": 0.3,
    "sums up": 1.3,
    "closes": 0.8,
    "decree": -2.0,
    "formula": -1.5,
    "carried on": -1.0,
    "readable": 0.6,
    "leans back": -0.5,
}
LINK = {
    "alike": 9.5,
    "backwards": -1.3,
    "adjacent": 0.6,
    "same paragraph": 0.8,
    "same section": 1.4,
    "has a better issue": -7.0,
    "passes issues": -0.9,
    "passes headings": -0.9,
}
MAIN = {
    "early": 1.0,
    "asks at the outset": 3.0,
    "in turn": -0.8,
    "central": 2.0,
    "holds at the outset": 2.0,
    "one of several": -1.0,
    "contends": -0.5,
    "listed later": -4.0,
}
FURTHER = {
    "listed": 4.0,
    "closes": -1.0,
    "known conclusion": -3.5,
    "same subject": -2.0,
    "overlaps": -2.5,
    "restates the case": -1.0,
    "unsignalled": -1.0,
}
FURTHER_SCORE = 3.3
CONFIDENT_SCORE = 4.5
CLEAR_LEAD = 0.5  # over the next best conclusion, unless the court says "we hold"
MOST_ISSUES, MOST_CONCLUSIONS = 24, 80  # candidates
SAME_SUBJECT = 0.62  # a cosine
SAME_HOLDING = 0.7
SURELY_HELD, FULL_SENTENCE = 0.6, 14
RIVAL_LEAD = 0.2  # how much more like another issue a conclusion may be, and still be trusted
RESTATES = 0.6  # the likeness at which two sentences put one point in different words


@dataclass(frozen=True)
class Pair:
    issue: int
    conclusion: int
    confident: bool


def pair_up(opinion: Opinion) -> list[Pair]:
    """The main holding first. None, where the court only states its order."""
    table = Candidates(opinion)
    links = table.links()
    alone = (
        _weigh(table.asking, ISSUE)[table.issues, None]
        + _weigh(table.answering, CONCLUSION)[table.conclusions]
        + _weigh(links, LINK)
    )
    is_plain = table.is_plain() & (alone >= CONFIDENT_SCORE) & (links["rival's lead"] < RIVAL_LEAD)
    pairs: list[Pair] = []
    is_open = table.issues[:, None] != table.conclusions
    scores = alone + _weigh(table.weight(), MAIN)
    while is_open.any():
        row, column = np.unravel_index(np.where(is_open, scores, -np.inf).argmax(), scores.shape)
        issue, conclusion = int(table.issues[row]), int(table.conclusions[column])
        is_clear = bool(pairs) or table.stands_out(scores[row], int(column))
        pairs.append(Pair(issue, conclusion, confident=bool(is_plain[row, column] and is_clear)))
        scores = alone + _weigh(table.novelty(pairs), FURTHER)
        is_open &= is_plain & table.is_new(pairs) & (scores >= FURTHER_SCORE)
    return pairs


def other_holdings(opinion: Opinion, taken: list[int]) -> list[int]:
    """What else the court says that it holds, on issues that it never states."""
    signs = conclusion_signs(opinion)
    decides = opinion.chance("conclusion") + opinion.chance("reason") > 0.4
    is_holding = (signs["holds"] & decides) | signs["reviews"]
    is_holding |= (opinion.chance("conclusion") > SURELY_HELD) & (opinion.words > FULL_SENTENCE)
    is_holding &= may_conclude(opinion) & (signs["formula"] == 0) & ~signs["decree"]
    is_holding &= ~opinion.leans_back & ~opinion.points_back
    rows: list[int] = []
    for row in _best(_weigh(signs, CONCLUSION), is_holding & (opinion.readability > 0.3), 20):
        if opinion.closeness([row])[0, taken + rows].max(initial=0) < SAME_HOLDING:
            rows.append(int(row))
    return rows


class Candidates:
    """Likely issues down the side of a table, and likely conclusions along its top."""

    def __init__(self, opinion: Opinion) -> None:
        self.opinion = opinion
        self.asking, self.answering = issue_signs(opinion), conclusion_signs(opinion)
        self.issues = _best(_weigh(self.asking, ISSUE), opinion.is_prose, MOST_ISSUES)
        self._likeness = opinion.likeness(self.issues)
        on_point = LINK["alike"] * self._likeness[:3].max(axis=0, initial=0)
        fitness = _weigh(self.answering, CONCLUSION) + on_point
        self.conclusions = _best(
            fitness, opinion.is_prose & may_conclude(opinion), MOST_CONCLUSIONS
        )

    def links(self) -> Signs:
        opinion = self.opinion
        follows = self.conclusions > self.issues[:, None]
        answers = follows & (opinion.chance("conclusion")[self.conclusions] > 0.1)
        is_raised = self.asking["contends"] | self.asking["asks"]
        raised = self._between(is_raised & (opinion.chance("issue") >= 0.5))
        new_paragraph = np.diff(opinion.paragraphs, prepend=0) > 0
        # An issue stated at the outset may be answered anywhere; a later one, before the next.
        is_local = ~self.asking["frames the case"][self.issues, None]
        headings = self._between(opinion.is_heading & ~np.r_[False, opinion.is_heading[:-1]])
        # Nor does its place tie the holding that is announced at the outset to any one issue.
        is_announced = self.answering["at the outset"][self.conclusions]
        is_near = is_local & ~is_announced
        is_narrow = is_local | self.asking["listed"][self.issues, None]
        alike = self._likeness[:, self.conclusions]
        is_rival = is_raised[self.issues] & (opinion.chance("issue")[self.issues] > 0.7)
        rival = np.where(is_rival[:, None] & follows, alike, 0).max(axis=0, initial=0)
        return {
            "alike": alike,
            "rival's lead": rival - alike,
            "has a better issue": (rival - alike).clip(min=0) * is_narrow,
            "backwards": ~follows & ~is_announced,
            "adjacent": answers & (self._between(opinion.words > 1) <= 1),
            "same paragraph": answers & (self._between(new_paragraph) == 0),
            "same section": follows & (headings == 0),
            "passes issues": np.log1p(np.abs(raised)) * is_near,
            "passes headings": np.log1p(np.abs(headings)) * is_near,
        }

    def weight(self) -> Signs:
        """Signs of the case's main question."""
        central = self.asking["central"]
        frames = (
            self.asking["frames the case"] * self.asking["asks"] * (self.asking["formula"] == 0)
        )
        return {
            "early": self.asking["early"][self.issues, None],
            "asks at the outset": frames[self.issues, None],
            "in turn": self.asking["in turn"][self.issues, None],
            "listed later": self.asking["listed later"][self.issues, None],
            "contends": self.asking["contends"][self.issues, None],
            "holds at the outset": self.answering["at the outset"][self.conclusions],
            "one of several": self.answering["one of several"][self.conclusions],
            "central": central[self.issues, None] + central[self.conclusions],
        }

    def novelty(self, pairs: list[Pair]) -> Signs:
        """Signs that a pair is, or is not, one more issue."""
        taken = [row for pair in pairs for row in (pair.issue, pair.conclusion)]
        issues, conclusions = self.issues[:, None], self.conclusions
        spans = [
            (issues <= pair.conclusion) & (conclusions >= pair.issue)
            for pair in pairs
            if not (self.asking["frames the case"] | self.asking["listed"])[pair.issue]
        ]
        return {
            "closes": self.answering["closes"][conclusions] * self.answering["holds"][conclusions],
            "listed": self.asking["listed"][issues],
            "known conclusion": self.opinion.likeness(taken).max(axis=0)[conclusions],
            "overlaps": np.any(spans, axis=0),
            "same subject": self.opinion.closeness(taken).max(axis=0)[issues],
            "restates the case": (self.asking["frames the case"] & ~self.asking["in turn"])[issues],
            "unsignalled": ~(self.asking["in turn"] | self.asking["contends"])[issues],
        }

    def is_plain(self) -> Flags:
        """Whether the issue is worded as one, and the conclusion as one."""
        asks = self.asking["states it"] & ~self.asking["general law"] & ~self.asking["answers"]
        answers = (self.answering["chance"] > 0.35) | self.answering["holds"]
        return np.asarray(asks[self.issues, None] & answers[self.conclusions])

    def stands_out(self, scores: Scores, column: int) -> bool:
        """Whether a conclusion is the whole answer. "We also conclude" gives only a part."""
        row = self.conclusions[column]
        leads = scores[column] - np.delete(scores, column).max(initial=-np.inf) >= CLEAR_LEAD
        is_best = leads or self.answering["holds"][row]
        return bool(is_best and not self.answering["one of several"][row])

    def is_new(self, pairs: list[Pair]) -> Flags:
        """A question that the court does not bring in as another is often the first over again."""
        taken = [row for pair in pairs for row in (pair.issue, pair.conclusion)]
        is_fresh = self.opinion.likeness(taken).max(axis=0) < RESTATES
        is_fresh[taken] = False
        is_apart = self.opinion.closeness(taken).max(axis=0) < SAME_SUBJECT
        is_signalled = self.asking["in turn"] | self.asking["contends"]
        is_another = is_fresh & (is_signalled | (is_apart & ~self.asking["takes the case"]))
        is_another |= self._is_listed(taken)
        return np.asarray(is_another[self.issues, None] & is_fresh[self.conclusions])

    def _is_listed(self, taken: list[int]) -> Flags:
        """Questions that the court numbers are distinct, however like each other they sound."""
        return np.asarray(self.asking["listed"] & ~np.isin(np.arange(len(self.opinion)), taken))

    def _between(self, flags: Flags) -> Rows:
        """How many flagged sentences follow each issue, up to each conclusion."""
        count = np.cumsum(flags)
        return np.asarray(count[self.conclusions] - count[self.issues, None])


def _weigh(signs: Signs, weights: Mapping[str, float]) -> Scores:
    return np.asarray(sum(weight * signs[name] for name, weight in weights.items()))


def _best(scores: Scores, allowed: Flags, count: int) -> Rows:
    rows = np.argsort(-scores, kind="stable")
    return rows[allowed[rows]][:count]
