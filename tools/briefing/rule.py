"""The rule behind the holdings."""

from collections.abc import Sequence
from itertools import cycle, islice

import numpy as np

from tools.briefing.analysis import ANALYSIS_WORDS, bearing_on, merit_of, next_best
from tools.briefing.candidates import Pair
from tools.briefing.opinion import Opinion
from tools.briefing.speakers import Speaker
from tools.phrases import any_of

MOST_RULES = 3
LEAST_CHANCE = 0.15

# Weights in a sentence's log odds.
ON_POINT = 12.0
STATES_TEST, TAGGED = 3.0, 5.0
ELABORATES = 4.0
PARTICULAR = 5.0
WEAKEST = 10.0  # how far below the best rule another may fall

# What the law once was may be just what the court goes on to change.
_NARRATES = any_of(
    r"^.{,80}\b(?:was|were|had)\b",
    r"^.{,80}\b(?<!have )(?<!has )(?<!we )(?:said|assumed|declared|enacted|thought)\b",
    r"\bsaid:|\bbeen thought\b",
    r"\b(?:[Ii]n|of) 1[6-8]\d\d\b|\b[Ii]n 19\d\d\b",
)
_THIS_CASE = any_of(
    r"\b(?:here|this case)\b",
    r"\b(?:petitioner|respondent|appellant|appellee)s?\b",
    ignore_case=True,
)
_STATES_TEST = any_of(
    r"\b(?:must|may not|requires?|only (?:if|when|where|so long)|unless)\b",
    r"\b(?:test|standard|general rule)\b(?! is not)",
    r"^(?:When|Where|To|A|An)\b",
    r"\(1\).*\(2\)",
)
_ELABORATES = any_of(r"(?:Similarly|Likewise|Moreover|In addition|Also|Nor)\b", r"\w+ing\b")
_SETTLED = any_of(r"\b[Ww]e have\b", r"\b(?:[Tt]his|Supreme) Court has\b")


def choose_rule(opinion: Opinion, pairs: Sequence[Pair], taken: Sequence[int]) -> list[int]:
    """What the court takes the law to be. Another's test may be the very one that it rejects."""
    is_law = opinion.spoken_by(Speaker.COURT, Speaker.UNMARKED)
    is_law |= opinion.spoken_by(Speaker.OTHER_COURT) & opinion.where(_SETTLED.search)
    chance = opinion.chance("rule")
    is_law &= (chance > LEAST_CHANCE) & ~opinion.leans_back & ~opinion.where(_NARRATES.search)
    merit = merit_of(opinion, chance, is_law & (opinion.words > 11))
    merit += TAGGED * chance + STATES_TEST * opinion.where(_STATES_TEST.search)
    merit -= PARTICULAR * (opinion.where(_THIS_CASE.search) | opinion.points_back)
    merit -= ELABORATES * opinion.where(_ELABORATES.match)
    bearing = bearing_on(opinion, pairs, ON_POINT)
    bearing[bearing < np.quantile(bearing, 0.4, axis=1, keepdims=True)] = -np.inf
    merit[list(taken)] = -np.inf
    ranked = merit + bearing
    ranked[ranked < ranked.max(axis=1, keepdims=True) - WEAKEST] = -np.inf
    ranked = ranked[np.argsort(-ranked.max(axis=1), kind="stable")]  # there may be room for one
    rows: list[int] = []
    # A rule may echo the issue and the conclusion, but not another rule.
    for scores in islice(cycle(ranked), MOST_RULES):
        room = ANALYSIS_WORDS - opinion.words[[*taken, *rows]].sum() if rows else np.inf
        rows += next_best(opinion, scores, rows, room)
    return rows
