"""An issue that the court argues at length and never plainly puts."""

import numpy as np

from tools.briefing.candidates import LINK, Candidates, Pair
from tools.briefing.conclusions import CONCLUSION
from tools.briefing.signs import best_rows, weigh

PASSED_OVER = 0.5  # a share of the reasoning
UNDER_REVIEW = 0.2  # the chance that a step in the history is what the parties dispute
MOST_DISPUTED = 40


def unstated_issue(table: Candidates, pairs: list[Pair]) -> list[Pair]:
    """The likeliest pair, if most of the reasoning comes before all those that were found."""
    opinion = table.opinion
    first = min((min(pair.issue, pair.conclusion) for pair in pairs), default=0)
    if not pairs or opinion.progress[first] < PASSED_OVER:
        return []
    is_earlier = np.arange(len(opinion)) < first
    disputed = opinion.chance("issue") + UNDER_REVIEW * opinion.chance("history")
    is_disputed = is_earlier & opinion.is_whole & (disputed > UNDER_REVIEW / 2)
    issues = best_rows(disputed, is_disputed, MOST_DISPUTED)
    answers = table.conclusions[is_earlier[table.conclusions]]
    answers = answers[table.answering["in own name"][answers]]
    scores = np.log(disputed[issues, None]) + weigh(table.answering, CONCLUSION)[answers]
    scores += LINK["alike"] * opinion.likeness(issues)[:, answers]
    scores[issues[:, None] >= answers] = -np.inf
    if not np.isfinite(scores).any():
        return []
    row, column = np.unravel_index(scores.argmax(), scores.shape)
    return [Pair(int(issues[row]), int(answers[column]), confident=False)]
