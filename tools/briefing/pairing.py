"""Which conclusion answers which issue. Courts state each several times, and far apart.

Each candidate pair scores the weighted sum of its signs. The best is the case's main holding, and
the others follow for as long as they are both likely and new.
"""

import numpy as np

from tools.briefing.candidates import Candidates, Pair
from tools.briefing.opinion import Flags, Opinion
from tools.briefing.signs import Scores, Signs, weigh
from tools.briefing.unstated import unstated_issue

# Log odds, set on the labelled pairs in eval/briefs.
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
LIKELY_SCORE = 4.5
# The likeness to its issue that a conclusion needs: "we hold", "we think", or neither.
ALIKE_IF_HELD, ALIKE_IF_CLAIMED, ALIKE_OTHERWISE = 0.12, 0.2, 0.3
CLEAR_LEAD = 0.5  # over the next best conclusion, unless the court says "we hold"
SAME_SUBJECT = 0.62  # a cosine
# How much more like another issue a conclusion is, to be doubted and to be left to that issue.
DOUBTFUL_LEAD, RIVAL_LEAD = 0.12, 0.2
RESTATES = 0.6  # the likeness at which two sentences put one point in different words


def pair_up(opinion: Opinion) -> list[Pair]:
    """The main holding first. None, where the court only states its order."""
    table = Candidates(opinion)
    is_plain, is_trusted = _is_plain(table), _is_trusted(table)
    pairs: list[Pair] = []
    is_open = table.issues[:, None] != table.conclusions
    scores = table.scores + weigh(_prominence(table), MAIN)
    while is_open.any():
        row, column = np.unravel_index(np.where(is_open, scores, -np.inf).argmax(), scores.shape)
        issue, conclusion = int(table.issues[row]), int(table.conclusions[column])
        # "We also conclude" gives only a part of the main answer.
        is_whole = bool(pairs) or not table.answering["one of several"][conclusion]
        is_clear = table.answering["holds"][conclusion] or _leads(scores[row], int(column))
        is_sound = is_plain[row, column] and is_trusted[row, column]
        pairs.append(Pair(issue, conclusion, confident=bool(is_sound and is_clear and is_whole)))
        scores = table.scores + weigh(_novelty(table, pairs), FURTHER)
        is_open &= is_plain & _is_new(table, pairs) & (scores >= FURTHER_SCORE)
    return pairs + unstated_issue(table, pairs)


def _prominence(table: Candidates) -> Signs:
    """Signs of the case's main question."""
    central = table.asking["central"]
    frames = table.asking["frames the case"] * table.asking["asks"] * (table.asking["formula"] == 0)
    return {
        "early": table.asking["early"][table.issues, None],
        "asks at the outset": frames[table.issues, None],
        "in turn": table.asking["in turn"][table.issues, None],
        "listed later": table.asking["listed later"][table.issues, None],
        "contends": table.asking["contends"][table.issues, None],
        "holds at the outset": table.answering["at the outset"][table.conclusions],
        "one of several": table.answering["one of several"][table.conclusions],
        "central": central[table.issues, None] + central[table.conclusions],
    }


def _novelty(table: Candidates, pairs: list[Pair]) -> Signs:
    """Signs that a pair is, or is not, one more issue."""
    taken = [row for pair in pairs for row in (pair.issue, pair.conclusion)]
    issues, conclusions = table.issues[:, None], table.conclusions
    spans = [
        (issues <= pair.conclusion) & (conclusions >= pair.issue)
        for pair in pairs
        if not (table.asking["frames the case"] | table.asking["listed"])[pair.issue]
    ]
    return {
        "closes": table.answering["closes"][conclusions] * table.answering["holds"][conclusions],
        "listed": table.asking["listed"][issues],
        "known conclusion": table.opinion.likeness(taken).max(axis=0)[conclusions],
        "overlaps": np.any(spans, axis=0),
        "same subject": table.opinion.closeness(taken).max(axis=0)[issues],
        "restates the case": (table.asking["frames the case"] & ~table.asking["in turn"])[issues],
        "unsignalled": ~(table.asking["in turn"] | table.asking["contends"])[issues],
    }


def _is_plain(table: Candidates) -> Flags:
    """Whether the issue is worded as one, the conclusion as one, and no other issue claims it."""
    asks = table.asking["states it"] & ~table.asking["general law"] & ~table.asking["answers"]
    answers = (table.answering["chance"] > 0.35) | table.answering["holds"]
    is_likely = (table.scores >= LIKELY_SCORE) & (table.links["rival's lead"] < RIVAL_LEAD)
    return np.asarray(asks[table.issues, None] & answers[table.conclusions] & is_likely)


def _is_trusted(table: Candidates) -> Flags:
    """Whether more than their places ties the two. Courts reach many conclusions on the way."""
    asking, answering = table.asking, table.answering
    is_raised = asking["asks"] | asking["contends"] | (asking["chance"] > 0.2)
    is_raised &= asking["chance"] > 0.3 * asking["looks back"]
    is_claimed = answering["in own name"] | answering["sums up"]
    least = np.select(
        [answering["holds"], is_claimed], [ALIKE_IF_HELD, ALIKE_IF_CLAIMED], ALIKE_OTHERWISE
    )[table.conclusions]
    is_tied = (table.links["alike"] >= least) | answering["at the outset"][table.conclusions]
    is_tied &= table.links["rival's lead"] < DOUBTFUL_LEAD
    is_tied &= ~answering["by place alone"][table.conclusions]
    return np.asarray(is_raised[table.issues, None] & is_tied)


def _leads(scores: Scores, column: int) -> bool:
    return bool(scores[column] - np.delete(scores, column).max(initial=-np.inf) >= CLEAR_LEAD)


def _is_new(table: Candidates, pairs: list[Pair]) -> Flags:
    """A question that the court does not bring in as another is often the first over again."""
    taken = [row for pair in pairs for row in (pair.issue, pair.conclusion)]
    is_fresh = table.opinion.likeness(taken).max(axis=0) < RESTATES
    is_fresh[taken] = False
    is_apart = table.opinion.closeness(taken).max(axis=0) < SAME_SUBJECT
    is_signalled = table.asking["in turn"] | table.asking["contends"]
    is_another = is_fresh & (is_signalled | (is_apart & ~table.asking["takes the case"]))
    is_another |= _is_listed(table, taken)
    return np.asarray(is_another[table.issues, None] & is_fresh[table.conclusions])


def _is_listed(table: Candidates, taken: list[int]) -> Flags:
    """Questions that the court numbers are distinct, however like each other they sound."""
    return np.asarray(table.asking["listed"] & ~np.isin(np.arange(len(table.opinion)), taken))
