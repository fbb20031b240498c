"""The table of every likely issue against every likely conclusion, and what links the two."""

from dataclasses import dataclass

import numpy as np

from tools.briefing.conclusions import CONCLUSION, conclusion_signs, may_conclude
from tools.briefing.issues import ISSUE, issue_signs
from tools.briefing.opinion import Flags, Opinion
from tools.briefing.signs import Rows, Signs, best_rows, weigh

# Log odds, set on the labelled pairs in eval/briefs.
LINK = {
    "alike": 9.5,
    "backwards": -1.3,
    "adjacent": 0.6,
    "same paragraph": 0.8,
    "same section": 1.4,
    "has a better issue": -7.0,
    "passes issues": -0.9,
    "passes headings": -0.9,
    "passes an answer": -1.5,
}
MOST_ISSUES, MOST_CONCLUSIONS = 24, 80


@dataclass(frozen=True)
class Pair:
    issue: int
    conclusion: int
    confident: bool


class Candidates:
    """Likely issues down the side of a table, and likely conclusions along its top."""

    def __init__(self, opinion: Opinion) -> None:
        self.opinion = opinion
        self.asking, self.answering = issue_signs(opinion), conclusion_signs(opinion)
        self.issues = best_rows(weigh(self.asking, ISSUE), opinion.is_prose, MOST_ISSUES)
        self._likeness = opinion.likeness(self.issues)
        on_point = LINK["alike"] * self._likeness[:3].max(axis=0, initial=0)
        fitness = weigh(self.answering, CONCLUSION) + on_point
        self.conclusions = best_rows(
            fitness, opinion.is_prose & may_conclude(opinion), MOST_CONCLUSIONS
        )
        self.links = self._links()
        self.scores = (
            weigh(self.asking, ISSUE)[self.issues, None]
            + weigh(self.answering, CONCLUSION)[self.conclusions]
            + weigh(self.links, LINK)
        )

    def _links(self) -> Signs:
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
        is_one_of_several = (self.asking["in turn"] | ~self.asking["early"])[self.issues, None]
        alike = self._likeness[:, self.conclusions]
        is_sure = self.answering["sure"] & self.answering["in own name"]
        answered = self._between(is_sure) - is_sure[self.conclusions] > 0
        answered &= ~self.answering["holds"][self.conclusions]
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
            "passes an answer": answered & is_near & is_one_of_several,
            "passes headings": np.log1p(np.abs(headings)) * is_near,
        }

    def _between(self, flags: Flags) -> Rows:
        """How many flagged sentences follow each issue, up to each conclusion."""
        count = np.cumsum(flags)
        return np.asarray(count[self.conclusions] - count[self.issues, None])
