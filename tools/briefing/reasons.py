"""The two to four best reasons for each conclusion."""

import re
from collections.abc import Sequence

import numpy as np

from tools.briefing.analysis import (
    ANALYSIS_WORDS,
    ELSEWHERE,
    SHORT_DISCUSSION,
    bearing_on,
    merit_of,
    next_best,
)
from tools.briefing.candidates import Pair
from tools.briefing.opinion import Opinion
from tools.briefing.orders import is_decree
from tools.briefing.speakers import Speaker

FEWEST_REASONS, MOST_REASONS = 2, 4
RULE_WORDS = 40  # kept for the rule, however many reasons there are
BARE_WORDS, SHORT_WORDS = 15, 25

# Weights in a sentence's log odds, set on the Supreme Court's terms of 2008 to 2011.
ON_POINT = 20.0
ENUMERATED = 6.0
DOUBTFUL = 5.0
SPELLS_OUT = 15.0
WEAKEST = 20.0  # how far below the best reason a third or a fourth may fall

_ENUMERATED = re.compile(r"(?:First|Second|Third|Fourth), ")


def choose_reasons(opinion: Opinion, pairs: Sequence[Pair], used: Sequence[int]) -> list[list[int]]:
    """Each pair has its turn until the words run out."""
    own = opinion.spoken_by(Speaker.COURT, Speaker.UNMARKED, Speaker.CARRIED_ON)
    chance = opinion.chance("reason") + 0.3 * opinion.chance("conclusion")
    for pair in pairs:
        # What the court says in the few sentences between an issue and its answer is the reason.
        if pair.conclusion - pair.issue <= SHORT_DISCUSSION and not opinion.in_opening[pair.issue]:
            between = slice(pair.issue + 1, pair.conclusion)
            chance[between] = np.maximum(
                chance[between], 0.3 * (opinion.chance("rule")[between] < 0.5)
            )
    merit = merit_of(opinion, chance, own & ~opinion.where(is_decree))
    merit -= DOUBTFUL * (chance < 0.3)
    # With many issues to fit on the page, each reason has to be short.
    share = (ANALYSIS_WORDS - opinion.words[list(used)].sum()) / (FEWEST_REASONS * len(pairs))
    merit -= (opinion.words - max(share, SHORT_WORDS)).clip(min=0) / 4
    merit += ENUMERATED * (opinion.where(_ENUMERATED.match) & (chance > 0.5))
    scores = merit + bearing_on(opinion, pairs, ON_POINT)
    for each, pair in zip(scores, pairs, strict=True):
        # A court that answers in a few words explains itself in the next sentence.
        if opinion.words[pair.conclusion] < BARE_WORDS:
            each[pair.conclusion + 1 : pair.conclusion + 2] += SPELLS_OUT
    taken = list(used)
    reasons: list[list[int]] = [[] for _ in pairs]
    for turn in range(MOST_REASONS):
        for chosen, each in zip(reasons, scores, strict=True):
            room = ANALYSIS_WORDS - RULE_WORDS - opinion.words[taken].sum()
            # One reason is better than a second that belongs to another issue.
            margin, room = (ELSEWHERE / 2, np.inf) if turn < FEWEST_REASONS else (WEAKEST, room)
            is_weak = bool(chosen) & (each < each.max() - margin)
            rows = next_best(opinion, np.where(is_weak, -np.inf, each), taken, room)
            chosen += rows
            taken += rows
    return reasons
